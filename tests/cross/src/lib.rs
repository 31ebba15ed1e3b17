//! Drives the cross tools: Cargo for other targets, CMake, the C compilers, QEMU and simavr.

pub mod archive;
pub mod build;
pub mod header;
pub mod image;
pub mod inputs;
mod qemu;
pub mod rig;
mod simavr;

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};
use test_support::root;

pub const HOST: &str = "host";
pub const CORTEX_M0: &str = "thumbv6m-none-eabi";
pub const CORTEX_M4F: &str = "thumbv7em-none-eabihf";
pub const CORTEX_M33: &str = "thumbv8m.main-none-eabihf";
pub const RV32IMAC: &str = "riscv32imac-unknown-none-elf";
/// Rust has one target for every AVR, so these name the chip instead.
pub const ATMEGA1284P: &str = "atmega1284p";
pub const ATMEGA328P: &str = "atmega328p";

pub fn is_avr(chip: &str) -> bool {
    chip.starts_with("atmega")
}

/// A command to run in the top folder. `words` is split at spaces.
pub fn command(words: &str) -> Command {
    let mut words = words.split_whitespace();
    let mut command = Command::new(words.next().unwrap());
    command.args(words).current_dir(root()).stdin(Stdio::null());
    command
}

/// Returns the command's standard output. Panics if it is missing or fails.
pub fn run(command: &mut Command) -> String {
    outcome(command).unwrap_or_else(|printed| panic!("{command:?} failed:\n{printed}"))
}

/// Returns the command's standard output, or all that it printed if it failed.
pub fn outcome(command: &mut Command) -> Result<String, String> {
    let output = command.output();
    let output = output.unwrap_or_else(|error| panic!("{command:?}: {error}; run .ci/setup"));
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    match output.status.success() {
        true => Ok(stdout),
        false => Err(stdout + &stderr),
    }
}

/// A folder for build products, from the top folder.
pub fn scratch(name: &str) -> String {
    let folder = format!("tests/cross/target/{name}");
    fs::create_dir_all(root().join(&folder)).unwrap();
    folder
}

/// A file beside `image`, so that tests of different images can run at once.
fn beside(image: &str, extension: &str) -> PathBuf {
    root().join(format!("{image}.{extension}"))
}
