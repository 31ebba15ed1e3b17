# Provides tinyrank::tinyrank, built by Cargo for TINYRANK_RUST_TARGET. See README.md.
cmake_minimum_required(VERSION 3.20)
project(tinyrank C)

if(NOT TINYRANK_RUST_TARGET)
    message(FATAL_ERROR "Set TINYRANK_RUST_TARGET before add_subdirectory, for example to "
        "thumbv6m-none-eabi. ${PROJECT_SOURCE_DIR}/README.md lists the targets.")
endif()
find_program(TINYRANK_CARGO cargo REQUIRED NO_CMAKE_FIND_ROOT_PATH)

set(whole_archive "${PROJECT_BINARY_DIR}/cargo/${TINYRANK_RUST_TARGET}/release/libtinyrank.a")
add_custom_target(tinyrank_cargo
    COMMAND "${TINYRANK_CARGO}" rustc --quiet --locked --package tinyrank-ffi --release
        --target ${TINYRANK_RUST_TARGET} --target-dir "${PROJECT_BINARY_DIR}/cargo"
        --crate-type staticlib --features panic-handler
    BYPRODUCTS "${whole_archive}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)

# GNU's RISC-V linker assumes 64 bits.
if(TINYRANK_RUST_TARGET MATCHES "^riscv32")
    set(emulation -m elf32lriscv)
endif()

# Bare-metal GCC writes no such note, and its linker warns if only some objects have one.
if(TINYRANK_RUST_TARGET MATCHES "-none-")
    set(stack_note -R .note.GNU-stack)
endif()

# Cargo's archive also defines memcpy, memset and division, which would silently replace the
# firmware's own. So take the little that tinyrank needs, and hide every name but its own.
add_custom_command(OUTPUT tinyrank.o
    COMMAND "${CMAKE_LINKER}" ${emulation} -r --gc-sections --gc-keep-exported
        -u tinyrank_message "${whole_archive}" -o tinyrank.o
    COMMAND "${CMAKE_OBJCOPY}" --wildcard -G "tinyrank_*" -R ".llvm*" ${stack_note} tinyrank.o
    DEPENDS tinyrank_cargo "${whole_archive}"
    VERBATIM)

add_library(tinyrank STATIC "${PROJECT_BINARY_DIR}/tinyrank.o")
set_target_properties(tinyrank PROPERTIES LINKER_LANGUAGE C)
target_include_directories(tinyrank INTERFACE include)
add_library(tinyrank::tinyrank ALIAS tinyrank)
