# Provides tinyrank::tinyrank, built by Cargo. README.md lists the TINYRANK_* settings.
cmake_minimum_required(VERSION 3.20)
project(tinyrank C)

if(NOT DEFINED TINYRANK_MAX_NUMBERS)
    set(TINYRANK_MAX_NUMBERS 777)
endif()
if(NOT DEFINED TINYRANK_MAX_RANKS)
    set(TINYRANK_MAX_RANKS 100)
endif()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/tinyrank.h Cargo.toml)
include(cmake/read_copy.cmake)
# project() is not given the version, since a parent that has none would take it for its own.
string(REGEX REPLACE ".*\nversion = \"([^\"]+)\".*" "\\1" version "${manifest}")
string(REGEX REPLACE ".*\nrust-version = \"([^\"]+)\".*" "\\1" oldest_rust "${manifest}")

include(cmake/toolchain.cmake)
include(cmake/cargo.cmake)
include(cmake/header.cmake)
include(cmake/object.cmake)

add_library(tinyrank STATIC "${PROJECT_BINARY_DIR}/tinyrank.o")
add_library(tinyrank::tinyrank ALIAS tinyrank)
# The archive needs no library, so it drops those that a parent's link_libraries() gave it.
set_target_properties(tinyrank PROPERTIES LINKER_LANGUAGE C LINK_LIBRARIES "" INTERFACE_LINK_LIBRARIES "")
target_include_directories(tinyrank INTERFACE "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/configured>")
if(is_avr)
    target_link_options(tinyrank INTERFACE -Wl,--gc-sections)
endif()

include(cmake/package.cmake)
