//! Gives the linker the board's memory map. A `RUSTFLAGS` variable would override these flags if
//! they were in `.cargo/config.toml`.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=memory");
    let (board, scripts) = match env::var("TARGET").unwrap().as_str() {
        // cortex-m-rt's link.x includes memory.x itself, and riscv-rt's does not.
        "thumbv6m-none-eabi" => ("microbit", ["link.x"].as_slice()),
        "riscv32imac-unknown-none-elf" => ("hifive1", ["memory.x", "link.x"].as_slice()),
        _ => return,
    };
    let folder = env::var("CARGO_MANIFEST_DIR").unwrap();
    println!("cargo::rustc-link-search={folder}/memory/{board}");
    for script in scripts {
        println!("cargo::rustc-link-arg-examples=-T{script}");
    }
}
