# Firmware as a user would build it. tests/c_projects.rs tries it with each toolchain file.
cmake_minimum_required(VERSION 3.20)
if(CMAKE_TOOLCHAIN_FILE)
    set(CMAKE_SYSTEM_NAME Generic)
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
else()
    set(RIG host.c)
endif()
project(firmware C ASM)

# As in ESP-IDF, every target from here on inherits a library of the project's own.
add_library(board INTERFACE)
link_libraries(board)

if(tinyrank_ROOT)
    find_package(tinyrank 0.1 REQUIRED)
else()
    include(FetchContent)
    # A user names a GIT_REPOSITORY here.
    FetchContent_Declare(tinyrank SOURCE_DIR "${PROJECT_SOURCE_DIR}/../../.." SOURCE_SUBDIR core/ffi)
    FetchContent_MakeAvailable(tinyrank)
endif()

# A project may read the header while it configures.
include(CheckTypeSize)
get_target_property(CMAKE_REQUIRED_INCLUDES tinyrank::tinyrank INTERFACE_INCLUDE_DIRECTORIES)
set(CMAKE_EXTRA_INCLUDE_FILES tinyrank.h)
check_type_size(tinyrank_sort_job JOB_SIZE)

# Options that replace the toolchain file's core with another.
add_compile_options(${CORE})
add_link_options(${CORE})
foreach(job sort prizes integers)
    string(REGEX REPLACE "sort|prizes" text_job source ${job})
    string(TOUPPER ${job} macro)
    add_executable(${job} ../probes/c/${source}.c ../probes/rig/${RIG})
    set_target_properties(${job} PROPERTIES SUFFIX "" C_STANDARD 99)
    target_compile_options(${job} PRIVATE "$<$<COMPILE_LANGUAGE:C>:-Os;-Wall;-Wextra;-Werror;-D${macro}>")
    target_link_options(${job} PRIVATE -Wl,--gc-sections,--fatal-warnings)
    target_link_directories(${job} PRIVATE ../probes/rig)
    target_link_libraries(${job} PRIVATE tinyrank::tinyrank)
endforeach()

add_library(exported STATIC ../probes/c/integers.c)
target_link_libraries(exported PRIVATE tinyrank::tinyrank)
install(TARGETS exported board EXPORT firmware)
install(EXPORT firmware DESTINATION lib/cmake/firmware)
export(EXPORT firmware)
