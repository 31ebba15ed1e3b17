//! Builds images and archives. Each function returns a path from the top folder.

use crate::{HOST, command, is_avr, outcome, run, scratch};

const FIRMWARE: &str = "core/firmware";
const PROBES: &str = "tests/cross/probes";

/// Makes `project` a program for a hard-float Cortex-M4, whatever its toolchain file says.
pub const FOR_M4F: &str = "-DCORE=-mcpu=cortex-m4;-mfloat-abi=hard";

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

/// Builds the release image of one of the console's boards.
pub fn board(name: &str, chip: &str) -> String {
    run(&mut command(&format!(
        "cargo build --locked --manifest-path {FIRMWARE}/Cargo.toml --release
         --example {name} --target {chip} --target-dir {FIRMWARE}/target"
    )));
    format!("{FIRMWARE}/target/{chip}/release/examples/{name}")
}

/// Builds an image from `probes/c`, for an AVR or else the Cortex-M0.
pub fn c_probe(name: &str, job: &str, chip: &str, more: &str) -> Result<String, String> {
    let image = format!("{}/{name}-{job}-{chip}", scratch("c-probes"));
    let compiler = match is_avr(chip) {
        true => format!("avr-gcc -mmcu={chip} {PROBES}/rig/avr.s"),
        false => format!(
            "arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -nostartfiles --specs=nano.specs
             --specs=nosys.specs -L{PROBES}/rig -Tarm.ld -Tno_unwind.ld {PROBES}/rig/arm.s"
        ),
    };
    outcome(&mut command(&format!(
        "{compiler} -std=c99 -Os -Wall -Wextra -Werror -Wl,--gc-sections,--fatal-warnings -D{}
         -Icore/ffi/include {PROBES}/c/{name}.c {more} -o {image}",
        job.to_uppercase()
    )))?;
    Ok(image)
}

/// Configures and builds a CMake project, and returns its build folder.
pub fn cmake(source: &str, name: &str, options: &str) -> Result<String, String> {
    let folder = scratch(name);
    // `-U` forgets the settings of the folder's last build.
    let forget = "-UTINYRANK_* -UCORE -U*JOB_SIZE -UCMAKE_EXE_LINKER_FLAGS";
    let configure = format!("cmake -S {source} -B {folder} {forget} {options}");
    outcome(&mut command(&configure))?;
    outcome(&mut command(&format!("cmake --build {folder}")))?;
    Ok(folder)
}

/// Builds `project`, a user's firmware, with one of its toolchain files or else for the host.
pub fn project(name: &str, toolchain: &str, options: &str) -> Result<String, String> {
    let options = match toolchain {
        HOST => options.into(),
        file => format!("--toolchain {file}.cmake {options}"),
    };
    cmake("tests/cross/project", &format!("project-{name}"), &options)
}

/// Options for CMake or for a C compiler.
pub fn capacities(numbers: u32, ranks: u32) -> String {
    format!("-DTINYRANK_MAX_NUMBERS={numbers} -DTINYRANK_MAX_RANKS={ranks}")
}

pub fn archive_in(project: &str) -> String {
    format!("{project}/_deps/tinyrank-build/libtinyrank.a")
}
