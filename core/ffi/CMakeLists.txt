# Provides tinyrank::tinyrank, built by Cargo. README.md lists the TINYRANK_* settings.
cmake_minimum_required(VERSION 3.20)
project(tinyrank C)

find_program(TINYRANK_CARGO cargo REQUIRED NO_CMAKE_FIND_ROOT_PATH)
get_filename_component(cargo_folder "${TINYRANK_CARGO}" DIRECTORY)
find_program(TINYRANK_RUSTC rustc HINTS "${cargo_folder}" REQUIRED NO_CMAKE_FIND_ROOT_PATH)
execute_process(COMMAND "${TINYRANK_RUSTC}" --print host-tuple --print sysroot
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "([^\n]+)\n([^\n]+)" printed "${printed}")
set(host "${CMAKE_MATCH_1}")
set(rust_libraries "${CMAKE_MATCH_2}/lib")
set(rust_tools "${rust_libraries}/rustlib/${host}/bin")

# Rust's own tools read every target. CMAKE_LINKER may be a compiler, or lack the options needed.
find_program(TINYRANK_LLD NAMES rust-lld ld.lld HINTS "${rust_tools}"
    REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(TINYRANK_OBJCOPY NAMES rust-objcopy llvm-objcopy HINTS "${rust_tools}"
    REQUIRED NO_CMAKE_FIND_ROOT_PATH)

if(NOT TINYRANK_RUST_TARGET AND CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "Set TINYRANK_RUST_TARGET before you add tinyrank, for example to "
        "thumbv6m-none-eabi. ${PROJECT_SOURCE_DIR}/README.md lists the targets.")
elseif(NOT TINYRANK_RUST_TARGET)
    set(TINYRANK_RUST_TARGET ${host})
endif()

if(NOT DEFINED TINYRANK_MAX_NUMBERS)
    set(TINYRANK_MAX_NUMBERS 777)
endif()
if(NOT DEFINED TINYRANK_MAX_RANKS)
    set(TINYRANK_MAX_RANKS 100)
endif()
set(capacities TINYRANK_MAX_NUMBERS=${TINYRANK_MAX_NUMBERS} TINYRANK_MAX_RANKS=${TINYRANK_MAX_RANKS})

set(avr_options "")
set(avr_environment "")
set(drop_unused --gc-sections)
if(TINYRANK_RUST_TARGET STREQUAL "avr-none")
    if(NOT TINYRANK_AVR_MCU)
        message(FATAL_ERROR "Set TINYRANK_AVR_MCU to the value of -mmcu, such as atmega328p.")
    endif()
    # Rust has no prebuilt `core` for AVR.
    set(avr_options -Zbuild-std=core)
    set(avr_environment RUSTFLAGS=-Ctarget-cpu=${TINYRANK_AVR_MCU})
    # lld would drop the request for __do_copy_data too, and the constants would never reach RAM.
    set(drop_unused "")
endif()

set(whole_archive "${PROJECT_BINARY_DIR}/cargo/${TINYRANK_RUST_TARGET}/release/libtinyrank.a")
add_custom_target(tinyrank_cargo
    COMMAND "${CMAKE_COMMAND}" -E env ${capacities} ${avr_environment}
        "${TINYRANK_CARGO}" rustc --quiet --locked --package tinyrank-ffi --release ${avr_options}
        --target ${TINYRANK_RUST_TARGET} --target-dir "${PROJECT_BINARY_DIR}/cargo"
        --crate-type staticlib --features panic-handler
    BYPRODUCTS "${whole_archive}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)

# Bare-metal GCC writes no such note, and its linker warns if only some objects have one.
set(stack_note "")
if(TINYRANK_RUST_TARGET MATCHES "-none")
    set(stack_note -R .note.GNU-stack)
endif()

# What the linker must keep: each name that the header declares, and each init function's name at
# other capacities. It ignores those that the archive lacks.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/tinyrank.h)
file(READ include/tinyrank.h header)
string(REGEX MATCHALL "tinyrank_[a-z_]+" kept "${header}")
list(REMOVE_DUPLICATES kept)
list(TRANSFORM kept PREPEND --undefined=)
list(TRANSFORM kept APPEND _for_${TINYRANK_MAX_NUMBERS}_numbers_${TINYRANK_MAX_RANKS}_ranks
    REGEX "_init$" OUTPUT_VARIABLE resized)
list(FILTER resized INCLUDE REGEX _init_for_)

# Cargo's archive also defines memcpy, memset and division, which would silently replace the
# firmware's own. So take the little that tinyrank needs, and hide every name but its own.
add_custom_command(OUTPUT tinyrank.o
    COMMAND "${TINYRANK_LLD}" -flavor gnu -r ${drop_unused} ${kept} ${resized} "${whole_archive}"
        -o tinyrank.o
    # On Linux, rust-objcopy does not find Rust's copy of LLVM by itself.
    COMMAND "${CMAKE_COMMAND}" -E env "LD_LIBRARY_PATH=${rust_libraries}"
        "${TINYRANK_OBJCOPY}" --wildcard -G "tinyrank_*" -R ".llvm*" ${stack_note} tinyrank.o
    DEPENDS tinyrank_cargo "${whole_archive}"
    VERBATIM)

add_library(tinyrank STATIC "${PROJECT_BINARY_DIR}/tinyrank.o")
set_target_properties(tinyrank PROPERTIES LINKER_LANGUAGE C)
target_include_directories(tinyrank INTERFACE include)
target_compile_definitions(tinyrank INTERFACE ${capacities})
if(NOT drop_unused)
    target_link_options(tinyrank INTERFACE -Wl,--gc-sections)
endif()
add_library(tinyrank::tinyrank ALIAS tinyrank)
