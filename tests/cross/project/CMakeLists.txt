# Firmware as a user would build it. tests/c_projects.rs tries it with each toolchain file.
cmake_minimum_required(VERSION 3.20)
project(firmware C ASM)

include(FetchContent)
# A user names a GIT_REPOSITORY here.
FetchContent_Declare(tinyrank SOURCE_DIR "${PROJECT_SOURCE_DIR}/../../.." SOURCE_SUBDIR core/ffi)
FetchContent_MakeAvailable(tinyrank)

if(NOT CMAKE_CROSSCOMPILING)
    set(RIG host.c)
endif()
foreach(job SORT PRIZES)
    add_executable(${job} ../probes/c/text_job.c ../probes/rig/${RIG})
    set_target_properties(${job} PROPERTIES SUFFIX "" C_STANDARD 99)
    target_compile_options(${job} PRIVATE "$<$<COMPILE_LANGUAGE:C>:-Os;-Wall;-Wextra;-Werror;-D${job}>")
    target_link_options(${job} PRIVATE -Wl,--gc-sections,--fatal-warnings)
    target_link_directories(${job} PRIVATE ../probes/rig)
    target_link_libraries(${job} PRIVATE tinyrank::tinyrank)
endforeach()
