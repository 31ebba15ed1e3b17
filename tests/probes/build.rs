//! Picks the rig's linker script, and lists the C functions for `whole_api`.

use std::{env, fs};

fn main() {
    let is_riscv = env::var("TARGET").unwrap().starts_with("riscv");
    let machine = if is_riscv { "riscv" } else { "arm" };
    println!("cargo::rerun-if-changed=rig");
    println!(
        "cargo::rustc-link-search={}/rig",
        env!("CARGO_MANIFEST_DIR")
    );
    println!("cargo::rustc-link-arg=-T{machine}.ld");

    let header = include_str!("../../core/ffi/include/tinyrank.h");
    let names = (header.lines().filter(|line| !line.starts_with("//")))
        .filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next())
        .filter(|name| name.starts_with("tinyrank_"));
    let names = Vec::from_iter(names).join(", ");
    let file = env::var("OUT_DIR").unwrap() + "/c_functions.rs";
    fs::write(file, format!("keep!({names})")).unwrap();
}
