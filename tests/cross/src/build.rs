//! Builds images and archives. Each function returns a path from the top folder.

use crate::{command, is_avr, outcome, run, scratch};
use std::fmt::Display;

const PROBES: &str = "tests/cross/probes";

/// Builds an image from `probes/src/bin`, with a profile from this workspace's `Cargo.toml`.
pub fn rust_probe(name: &str, chip: &str, profile: &str) -> String {
    let folder = scratch("probes");
    let mut cargo = command(&format!(
        "cargo build --locked --manifest-path {PROBES}/Cargo.toml --profile {profile}
         --bin {name} --target-dir {folder}"
    ));
    if !is_avr(chip) {
        run(cargo.args(["--target", chip]));
        return format!("{folder}/{chip}/{profile}/{name}");
    }
    cargo.args(["--target=avr-none", "-Zbuild-std=core"]);
    // This lets stable Rust take the nightly option.
    cargo.env("RUSTC_BOOTSTRAP", "1");
    run(cargo.env("RUSTFLAGS", format!("-Ctarget-cpu={chip}")));
    format!("{folder}/avr-none/{profile}/{name}.elf")
}

/// Builds an image from `probes/c`, for an AVR or else the Cortex-M0.
pub fn c_probe(name: &str, job: &str, chip: &str, more: &str) -> Result<String, String> {
    let image = format!("{}/{name}-{job}-{chip}", scratch("c-probes"));
    let compiler = match is_avr(chip) {
        true => format!("avr-gcc -mmcu={chip} {PROBES}/rig/avr.s"),
        false => format!(
            "arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -nostartfiles --specs=nano.specs
             --specs=nosys.specs -L{PROBES}/rig -Tarm.ld {PROBES}/rig/arm.s"
        ),
    };
    outcome(&mut command(&format!(
        "{compiler} -std=c99 -Os -Wall -Wextra -Werror -Wl,--gc-sections -D{}
         -Icore/ffi/include {PROBES}/c/{name}.c {more} -o {image}",
        job.to_uppercase()
    )))?;
    Ok(image)
}

/// Configures and builds a CMake project, and returns its build folder.
pub fn cmake(source: &str, name: &str, options: &str) -> Result<String, String> {
    let folder = scratch(name);
    for step in [
        format!("-S {source} -B {folder} {options}"),
        format!("--build {folder}"),
    ] {
        // As in `rust_probe`, for AVR.
        let bootstrap = options.contains("avr").then_some(("RUSTC_BOOTSTRAP", "1"));
        outcome(command(&format!("cmake {step}")).envs(bootstrap))?;
    }
    Ok(folder)
}

/// Builds `project`, a user's firmware, with one of its toolchain files or else for the host.
pub fn project(
    name: &str,
    toolchain: Option<&str>,
    numbers: impl Display,
    ranks: impl Display,
) -> Result<String, String> {
    let toolchain = toolchain.map_or(String::new(), |file| format!("--toolchain {file}.cmake"));
    let options =
        format!("{toolchain} -DTINYRANK_MAX_NUMBERS={numbers} -DTINYRANK_MAX_RANKS={ranks}");
    cmake("tests/cross/project", name, &options)
}

pub fn archive_in(project: &str) -> String {
    format!("{project}/_deps/tinyrank-build/libtinyrank.a")
}
