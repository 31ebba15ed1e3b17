# Has Cargo build `whole_archive`, with none of the flags or the profile of the build around it.

# On the command line, these outrank the environment and every Cargo config.
set(options opt-level='s' lto=true codegen-units=1 panic='abort' overflow-checks=false
    debug-assertions=false debug=false split-debuginfo='off' strip=false rpath=false)
list(TRANSFORM options PREPEND --config=profile.release.)

# A config can still set the profile of a single package, and only a flag outranks that.
set(flags -Copt-level=s -Ccodegen-units=1 -Coverflow-checks=off -Cdebug-assertions=off -Cdebuginfo=0)

set(capacities TINYRANK_MAX_NUMBERS=${TINYRANK_MAX_NUMBERS} TINYRANK_MAX_RANKS=${TINYRANK_MAX_RANKS})
# RUSTUP_TOOLCHAIN holds rustup's `cargo` to the same toolchain as `rustc`. A wrapper could add flags.
set(environment ${capacities} CARGO_INCREMENTAL=0 RUSTC_WRAPPER= RUSTC_WORKSPACE_WRAPPER=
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

set(cargo_dir "${PROJECT_BINARY_DIR}/cargo")
set(cargo_config "${cargo_dir}/config.toml")
file(CONFIGURE OUTPUT "${cargo_config}" CONTENT [[
# --target-dir does not override this, and two copies of tinyrank in one folder would share their code.
# The path starts one folder above this file's. In an absolute one, Cargo would read braces as a template.
build.build-dir = "cargo"
# A quiet Cargo would not say that a patch went unused.
term.quiet = false
]])

# Cargo goes by file dates, so after a copy is replaced only a clean is sure to renew the archive.
# The header must be renewed with it, and losing the file above makes CMake run again.
set_property(DIRECTORY APPEND PROPERTY ADDITIONAL_CLEAN_FILES "${cargo_dir}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${cargo_config}")

set(cargo_archive "${cargo_dir}/${TINYRANK_RUST_TARGET}/release/libtinyrank.a")
set(whole_archive "${PROJECT_BINARY_DIR}/whole.a")
add_custom_target(tinyrank_cargo
    # Not --locked: Cargo records even an unused [patch] in the lock file.
    COMMAND "${CMAKE_COMMAND}" -E env ${environment} "CARGO_ENCODED_RUSTFLAGS=${flags}"
        "${TINYRANK_CARGO}" rustc --package tinyrank-ffi --release ${options}
        --target ${TINYRANK_RUST_TARGET} --target-dir "${cargo_dir}" --config "${cargo_config}"
        --crate-type staticlib --features panic-handler
    # When flags or a patch are undone, Cargo puts back an earlier archive with its old date.
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${cargo_archive}" "${whole_archive}"
    BYPRODUCTS "${whole_archive}"
    COMMENT "Running Cargo for tinyrank"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    # Otherwise Ninja would not show that Cargo is waiting for a lock.
    USES_TERMINAL
    VERBATIM)
