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

# Cargo goes by file dates, so a clean must remove its folder. The config is kept apart: only CMake
# can write it, and running CMake again may move the other libraries that the parent fetches.
set(cargo_dir "${PROJECT_BINARY_DIR}/tinyrank-cargo")
set(config_dir "${PROJECT_BINARY_DIR}/tinyrank-config")
set_property(DIRECTORY APPEND PROPERTY ADDITIONAL_CLEAN_FILES "${cargo_dir}")
# Ninja ignores this folder's list if its build type differs from the top folder's.
set_property(DIRECTORY "${CMAKE_SOURCE_DIR}" APPEND PROPERTY ADDITIONAL_CLEAN_FILES "${cargo_dir}")

# Cargo would take a copy with older dates for the one that it built before, even in another folder.
# A new flag for rustc would not do, since flags do not reach build.rs.
if(NOT EXISTS "${config_dir}/${copy_id}")
    file(REMOVE_RECURSE "${cargo_dir}" "${config_dir}")
    file(WRITE "${config_dir}/${copy_id}" "")
endif()

set(cargo_config "${config_dir}/config.toml")
file(CONFIGURE OUTPUT "${cargo_config}" CONTENT [[
# --target-dir does not override this, and two copies of tinyrank in one folder would share their code.
# The path starts one folder above this file's. In an absolute one, Cargo would read braces as a template.
build.build-dir = "tinyrank-cargo"
# A quiet Cargo would not say that a patch went unused.
term.quiet = false
]])

set(cargo_archive "${cargo_dir}/${TINYRANK_RUST_TARGET}/release/libtinyrank.a")
set(whole_archive "${PROJECT_BINARY_DIR}/tinyrank-whole.a")
add_custom_target(tinyrank_cargo
    COMMAND "${CMAKE_COMMAND}" "-Dconfig_dir=${config_dir}" "-Dbuild_dir=${CMAKE_BINARY_DIR}"
        -P "${CMAKE_CURRENT_LIST_DIR}/check_copy.cmake"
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
