//! The header, the archive, the C test and the C example.

use cross::build::{c_probe, cmake};
use cross::{CORTEX_M4F, archive, command, rig, run};
use test_support::{cases, root};

/// `UPDATE_EXPECT=1` rewrites the header.
#[test]
fn the_header_is_what_cbindgen_makes_of_the_source() {
    let ffi = root().join("core/ffi");
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file(ffi.join("cbindgen.toml")).unwrap())
        .with_src(ffi.join("src/lib.rs"))
        .generate()
        .unwrap()
        .write(&mut header);
    let header = String::from_utf8(header).unwrap();
    expect_test::expect_file![ffi.join("include/tinyrank.h")].assert_eq(&header);
}

#[test]
fn the_header_compiles_cleanly_as_c99_and_as_cpp() {
    for compiler in ["gcc", "clang", "arm-none-eabi-gcc", "avr-gcc"] {
        for language in ["c -std=c99", "c++ -std=c++11"] {
            run(&mut command(&format!(
                "{compiler} -x {language} -fsyntax-only -pedantic -Wall -Wextra -Werror
                 core/ffi/include/tinyrank.h"
            )));
        }
    }
}

#[test]
fn the_header_refuses_packed_structs() {
    let output = command("gcc -fpack-struct -fsyntax-only core/ffi/include/tinyrank.h").output();
    assert!(String::from_utf8_lossy(&output.unwrap().stderr).contains("layout_is_wrong"));
}

#[test]
fn the_manuals_commands_for_make_build_a_clean_archive_at_any_capacity() {
    let manual = include_str!("../../../core/ffi/README.md");
    let is_recipe = |block: &&str| block.contains("cargo rustc");
    let script = &manual.split("```").find(is_recipe).unwrap()["sh".len()..];
    for capacity in [None, Some(("TINYRANK_MAX_NUMBERS", "32"))] {
        run(command("sh -ec").arg(script).envs(capacity));
        archive::assert_defines_only_declared_names("target/libtinyrank.a");
        archive::assert_needs_nothing("target/libtinyrank.a");

        let define = capacity.map_or(String::new(), |(name, value)| format!("-D{name}={value}"));
        let options = define + " -mcpu=cortex-m4 -mfloat-abi=hard target/libtinyrank.a";
        let image = c_probe("integers", "make", CORTEX_M4F, &options).unwrap();
        assert_eq!(rig::run(&image, CORTEX_M4F, b"").unwrap(), "ok");
    }
}

#[test]
fn the_c_test_passes_under_valgrind() {
    let folder = cmake("tests/cross/c", "cmake-host", "").unwrap();
    let mut valgrind = command(&format!("valgrind -q --error-exitcode=1 {folder}/c_test"));
    for case in cases::plain() {
        let line = case.expected.clone().err().flatten().unwrap_or(0);
        valgrind.arg(case.job).arg(case.path);
        valgrind.args([case.expected.unwrap_or_default(), line.to_string()]);
    }
    let passed = format!("{} cases passed\n", cases::plain().count());
    assert_eq!(run(&mut valgrind), passed);
}

#[test]
fn the_example_answers_on_a_cortex_m4f_under_qemu() {
    let folder = cmake("core/ffi/example", "cmake-example", "").unwrap();
    let output = run(&mut command(&format!(
        "timeout 60 qemu-system-arm -M mps2-an386 -display none -monitor none -serial stdio
         -no-reboot -kernel {folder}/example"
    )));
    let refusal = "error: line 4: a character is neither a digit nor a separator\n";
    assert_eq!(
        output,
        format!("80\n12\n21\nok\n0\n500\n200\nok\n{refusal}")
    );
}
