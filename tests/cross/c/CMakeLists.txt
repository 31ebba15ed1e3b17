cmake_minimum_required(VERSION 3.20)
project(c_test C)

add_executable(c_test main.c text_jobs.c integers.c)
target_compile_options(c_test PRIVATE -std=c99 -g -pedantic -Wall -Wextra -Werror)

add_subdirectory(../../../core/ffi tinyrank)
target_link_libraries(c_test PRIVATE tinyrank::tinyrank)
