//! Links the rig, and lists the C functions for `whole_api`.

#[path = "../src/header.rs"]
mod header;

use std::{env, fs};

fn main() {
    let rig = env::var("CARGO_MANIFEST_DIR").unwrap() + "/rig";
    println!("cargo::rerun-if-changed=rig");
    println!("cargo::rustc-link-search={rig}");
    match env::var("CARGO_CFG_TARGET_ARCH").unwrap().as_str() {
        "avr" => println!("cargo::rustc-link-arg={rig}/avr.s"),
        "arm" => println!("cargo::rustc-link-arg=-Tarm.ld"),
        _ => println!("cargo::rustc-link-arg=-Triscv.ld"),
    }

    let mut functions = header::declared_names();
    functions.retain(|&name| name != "tinyrank_contest_prizes");
    let file = env::var("OUT_DIR").unwrap() + "/c_functions.rs";
    fs::write(file, format!("keep!({})", functions.join(", "))).unwrap();
}
