# Finds Rust and its tools, and says now what they cannot build.

# An IDE's PATH often lacks Cargo's home.
find_program(TINYRANK_CARGO cargo
    PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
    REQUIRED NO_CMAKE_FIND_ROOT_PATH)
get_filename_component(cargo_folder "${TINYRANK_CARGO}" DIRECTORY)
find_program(TINYRANK_RUSTC rustc HINTS "${cargo_folder}" REQUIRED NO_CMAKE_FIND_ROOT_PATH)

function(ask_rustc answer)
    execute_process(COMMAND "${TINYRANK_RUSTC}" ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        OUTPUT_VARIABLE printed OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${answer} "${printed}" PARENT_SCOPE)
endfunction()

ask_rustc(versions --version --verbose)
if(versions MATCHES "release: ([0-9.]+)" AND CMAKE_MATCH_1 VERSION_LESS oldest_rust)
    set(found "${TINYRANK_RUSTC} is ${CMAKE_MATCH_1}")
    # So that the next run looks again, and finds the newer Rust.
    unset(TINYRANK_CARGO CACHE)
    unset(TINYRANK_RUSTC CACHE)
    message(FATAL_ERROR "tinyrank needs Rust ${oldest_rust} or later, but ${found}. Install a newer "
        "one with rustup. If that is not first on PATH, set TINYRANK_CARGO to its cargo.")
endif()
ask_rustc(host --print host-tuple)
ask_rustc(sysroot --print sysroot)

# rustup's `rustc` chooses a toolchain on every call, so remember the one that it chose now.
if(EXISTS "${sysroot}/bin/rustc" OR EXISTS "${sysroot}/bin/rustc.exe")
    set(TINYRANK_RUSTC "${sysroot}/bin/rustc")
    # There is no cache entry if the project around this one set a plain variable.
    if(DEFINED CACHE{TINYRANK_RUSTC})
        set_property(CACHE TINYRANK_RUSTC PROPERTY VALUE "${TINYRANK_RUSTC}")
    endif()
endif()

if(NOT TINYRANK_RUST_TARGET AND CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "Set TINYRANK_RUST_TARGET before you add tinyrank, for example to "
        "thumbv6m-none-eabi. ${PROJECT_SOURCE_DIR}/README.md lists the targets.")
elseif(NOT TINYRANK_RUST_TARGET)
    set(TINYRANK_RUST_TARGET ${host})
endif()

if(TINYRANK_RUST_TARGET MATCHES "-apple-|-windows-")
    message(FATAL_ERROR "tinyrank cannot be built for ${TINYRANK_RUST_TARGET}: its archive is made "
        "from ELF objects, which macOS and Windows do not use. Build for a microcontroller or for Linux.")
endif()

string(COMPARE EQUAL "${TINYRANK_RUST_TARGET}" avr-none is_avr)
if(is_avr AND NOT TINYRANK_AVR_MCU)
    message(FATAL_ERROR "Set TINYRANK_AVR_MCU to the value of -mmcu, such as atmega328p.")
endif()

# Rust's own tools read every target. CMAKE_LINKER may be a compiler, or lack the options needed.
set(rust_tools "${sysroot}/lib/rustlib/${host}/bin")
find_program(TINYRANK_LLD NAMES rust-lld ld.lld HINTS "${rust_tools}"
    REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(TINYRANK_OBJCOPY NAMES rust-objcopy llvm-objcopy HINTS "${rust_tools}"
    REQUIRED NO_CMAKE_FIND_ROOT_PATH)
