//! Links the rig, lists the C functions for `whole_api`, and copies the top README's function.

#[path = "../src/header.rs"]
mod header;

use std::{env, fs};

const README: &str = include_str!("../../../README.md");

fn main() {
    let rig = env::var("CARGO_MANIFEST_DIR").unwrap() + "/rig";
    println!("cargo::rerun-if-changed=rig");
    println!("cargo::rustc-link-search={rig}");
    let arguments = match env::var("CARGO_CFG_TARGET_ARCH").unwrap().as_str() {
        "avr" => vec![format!("{rig}/avr.s")],
        "arm" => vec!["-Tarm.ld".into(), "-Tno_unwind.ld".into()],
        _ => vec!["-Triscv.ld".into(), "-Tno_unwind.ld".into()],
    };
    for argument in arguments {
        println!("cargo::rustc-link-arg={argument}");
    }

    let mut functions = header::declared_names();
    functions.retain(|&name| name != "tinyrank_contest_prizes");
    let file = env::var("OUT_DIR").unwrap() + "/c_functions.rs";
    fs::write(file, format!("keep!({})", functions.join(", "))).unwrap();

    let start = README.find("pub fn sort(").unwrap();
    let (function, _) = README[start..].split_once("```").unwrap();
    fs::write(env::var("OUT_DIR").unwrap() + "/readme_sort.rs", function).unwrap();
}
