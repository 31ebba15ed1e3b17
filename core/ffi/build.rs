//! Reads the two capacity settings from the environment, and checks them.

use std::env;

fn main() {
    let bits: u32 = env::var("CARGO_CFG_TARGET_POINTER_WIDTH")
        .unwrap()
        .parse()
        .unwrap();
    // A job is whole words of 8 bytes, and must be smaller than half of the address space.
    let largest_job = (1 << (bits - 1)) - 8;
    // It has up to 80 bytes beside its list.
    let room = largest_job - 80;
    let numbers = setting("TINYRANK_MAX_NUMBERS", 777, (room / 4).min(999_999_999));
    let ranks = setting("TINYRANK_MAX_RANKS", 100, (room / 2).min(65_535));

    // The header renames the init functions in the same way, so a mismatch cannot link.
    let suffix = match (numbers, ranks) {
        (777, 100) => String::new(),
        _ => format!("_for_{numbers}_numbers_{ranks}_ranks"),
    };
    println!("cargo::rustc-env=INIT_SUFFIX={suffix}");
}

fn setting(name: &str, default: u64, most: u64) -> u64 {
    println!("cargo::rerun-if-env-changed={name}");
    let text = env::var_os(name).unwrap_or(default.to_string().into());
    let value = text.to_str().and_then(|text| text.parse().ok());
    let value = value.filter(|value| (1..=most).contains(value));
    let value = value.unwrap_or_else(|| {
        println!("cargo::error={name} must be a whole number from 1 to {most}, not {text:?}");
        default
    });
    println!("cargo::rustc-env={name}={value}");
    value
}
