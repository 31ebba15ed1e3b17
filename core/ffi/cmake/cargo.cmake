# Has Cargo build `whole_archive`, with none of the flags or the profile of the build around it.

# On the command line, these outrank the environment and every Cargo config.
set(options opt-level='s' lto=true codegen-units=1 panic='abort' overflow-checks=false
    debug-assertions=false debug=false split-debuginfo='off' strip=false rpath=false)
list(TRANSFORM options PREPEND --config=profile.release.)

# A config can still set the profile of a single package, and only a flag outranks that.
set(flags -Copt-level=s -Ccodegen-units=1 -Coverflow-checks=off -Cdebug-assertions=off)

set(capacities TINYRANK_MAX_NUMBERS=${TINYRANK_MAX_NUMBERS} TINYRANK_MAX_RANKS=${TINYRANK_MAX_RANKS})
# RUSTUP_TOOLCHAIN holds rustup's `cargo` to the same toolchain as `rustc`.
set(environment ${capacities} CARGO_INCREMENTAL=0
    "RUSTC=${TINYRANK_RUSTC}" "RUSTUP_TOOLCHAIN=${sysroot}")

if(is_avr)
    list(APPEND flags -Ctarget-cpu=${TINYRANK_AVR_MCU})
endif()

# Rust has no prebuilt `core` for these. The variable lets stable Rust take the nightly option.
if(is_avr OR TINYRANK_RUST_TARGET MATCHES "^riscv32e")
    list(APPEND options -Zbuild-std=core)
    list(APPEND environment RUSTC_BOOTSTRAP=1)
endif()

# CARGO_ENCODED_RUSTFLAGS replaces every other source of flags.
string(REGEX MATCHALL "[^ ;]+" flags "${flags} ${TINYRANK_RUSTFLAGS}")
string(ASCII 31 unit_separator)
list(JOIN flags "${unit_separator}" flags)

set(cargo_archive "${PROJECT_BINARY_DIR}/cargo/${TINYRANK_RUST_TARGET}/release/libtinyrank.a")
set(whole_archive "${PROJECT_BINARY_DIR}/whole.a")
add_custom_target(tinyrank_cargo
    # Not --locked: Cargo records even an unused [patch] in the lock file.
    COMMAND "${CMAKE_COMMAND}" -E env ${environment} "CARGO_ENCODED_RUSTFLAGS=${flags}"
        "${TINYRANK_CARGO}" rustc --quiet --package tinyrank-ffi --release ${options}
        --target ${TINYRANK_RUST_TARGET} --target-dir "${PROJECT_BINARY_DIR}/cargo"
        --crate-type staticlib --features panic-handler
    # When flags or a patch are undone, Cargo puts back an earlier archive with its old date.
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${cargo_archive}" "${whole_archive}"
    BYPRODUCTS "${whole_archive}"
    COMMENT "Running Cargo for tinyrank"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
