# Provides tinyrank::tinyrank, built by Cargo. README.md lists the TINYRANK_* settings.
cmake_minimum_required(VERSION 3.20)
project(tinyrank C)

if(NOT DEFINED TINYRANK_MAX_NUMBERS)
    set(TINYRANK_MAX_NUMBERS 777)
endif()
if(NOT DEFINED TINYRANK_MAX_RANKS)
    set(TINYRANK_MAX_RANKS 100)
endif()
set(capacities TINYRANK_MAX_NUMBERS=${TINYRANK_MAX_NUMBERS} TINYRANK_MAX_RANKS=${TINYRANK_MAX_RANKS})

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/tinyrank.h)
file(READ include/tinyrank.h header)

include(cmake/toolchain.cmake)
include(cmake/cargo.cmake)
include(cmake/object.cmake)

add_library(tinyrank STATIC "${PROJECT_BINARY_DIR}/tinyrank.o")
add_library(tinyrank::tinyrank ALIAS tinyrank)
set_target_properties(tinyrank PROPERTIES LINKER_LANGUAGE C)
target_include_directories(tinyrank INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_definitions(tinyrank INTERFACE ${capacities})
if(is_avr)
    target_link_options(tinyrank INTERFACE -Wl,--gc-sections)
endif()

# The installed header needs no -D.
foreach(name TINYRANK_MAX_NUMBERS TINYRANK_MAX_RANKS)
    string(REGEX REPLACE "#define ${name} [0-9]+" "#define ${name} ${${name}}" header "${header}")
endforeach()
file(GENERATE OUTPUT installed/tinyrank.h CONTENT "${header}")

# A project that adds tinyrank installs it only on request. The export set is there in any case,
# or that project could not export a library of its own that links this one.
set(component COMPONENT tinyrank)
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    list(APPEND component EXCLUDE_FROM_ALL)
endif()
install(TARGETS tinyrank EXPORT tinyrank ARCHIVE DESTINATION lib ${component}
    INCLUDES DESTINATION include)
install(FILES "${PROJECT_BINARY_DIR}/installed/tinyrank.h" DESTINATION include ${component})
install(EXPORT tinyrank NAMESPACE tinyrank:: FILE tinyrankConfig.cmake
    DESTINATION lib/cmake/tinyrank ${component})
export(EXPORT tinyrank NAMESPACE tinyrank:: FILE tinyrankConfig.cmake)
