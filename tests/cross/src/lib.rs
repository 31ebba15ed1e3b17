//! Drives the cross tools: Cargo for other targets, CMake, the Arm C compiler and QEMU.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};
use test_support::root;

pub const CORTEX_M0: &str = "thumbv6m-none-eabi";
pub const CORTEX_M4F: &str = "thumbv7em-none-eabihf";
pub const RV32IMAC: &str = "riscv32imac-unknown-none-elf";

/// A command to run in the top folder. `words` is split at spaces.
pub fn command(words: &str) -> Command {
    let mut words = words.split_whitespace();
    let mut command = Command::new(words.next().unwrap());
    command.args(words).current_dir(root()).stdin(Stdio::null());
    command
}

/// Returns the command's standard output. Panics if it is missing or fails.
pub fn run(command: &mut Command) -> String {
    let output = command.output();
    let output = output.unwrap_or_else(|error| panic!("{command:?}: {error}; run .ci/setup"));
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(
        output.status.success(),
        "{command:?}: {}\n{stdout}{stderr}",
        output.status
    );
    stdout
}

/// A folder for build products, from the top folder.
pub fn scratch(name: &str) -> String {
    let folder = format!("tests/target/{name}");
    fs::create_dir_all(root().join(&folder)).unwrap();
    folder
}

/// Builds an image from `tests/probes/src/bin`, with LTO.
pub fn rust_probe(name: &str, target: &str, opt_level: &str) -> PathBuf {
    let folder = scratch(&format!("opt-{opt_level}"));
    run(command(&format!(
        "cargo build --locked --manifest-path tests/probes/Cargo.toml --profile size
         --bin {name} --target {target} --target-dir {folder}"
    ))
    .env("CARGO_PROFILE_SIZE_OPT_LEVEL", opt_level));
    root().join(folder).join(target).join("size").join(name)
}

/// Builds a CMake project, and returns its build folder.
pub fn cmake(source: &str, name: &str, options: &str) -> String {
    let folder = scratch(name);
    run(&mut command(&format!(
        "cmake -S {source} -B {folder} {options}"
    )));
    run(&mut command(&format!("cmake --build {folder}")));
    folder
}

/// Builds `libtinyrank.a` for the Cortex-M0 through its CMake target.
pub fn cortex_m0_archive() -> String {
    let options = format!(
        "-DTINYRANK_RUST_TARGET={CORTEX_M0} -DCMAKE_SYSTEM_NAME=Generic
         -DCMAKE_C_COMPILER=arm-none-eabi-gcc -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY"
    );
    cmake("core/ffi", "cmake-m0", &options) + "/libtinyrank.a"
}

/// The functions and the table that `tinyrank.h` declares, sorted.
pub fn declared_names() -> Vec<String> {
    let header = fs::read_to_string(root().join("core/ffi/include/tinyrank.h")).unwrap();
    let starts = ["tinyrank_result ", "const char *", "extern const uint32_t "];
    let mut names: Vec<_> = (header.lines())
        .filter_map(|line| starts.iter().find_map(|start| line.strip_prefix(start)))
        .map(|rest| rest.split(['(', '[']).next().unwrap().to_owned())
        .collect();
    names.sort();
    assert!(!names.is_empty());
    names
}
