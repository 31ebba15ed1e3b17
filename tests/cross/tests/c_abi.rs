//! The header, the archive, the C test and the C example.

use cross::{cmake, command, cortex_m0_archive, declared_names, run};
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
    for compiler in ["gcc", "arm-none-eabi-gcc"] {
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

/// An undefined name would show here too, so the archive also needs nothing from the firmware.
fn assert_only_declared_names(archive: &str) {
    let names = run(&mut command(&format!("arm-none-eabi-nm -g -j {archive}")));
    let mut names = Vec::from_iter(names.lines());
    names.sort();
    assert_eq!(names, declared_names());
}

#[test]
fn the_archive_has_only_the_headers_names() {
    assert_only_declared_names(&cortex_m0_archive());
}

#[test]
fn the_manuals_plain_commands_make_the_same_kind_of_archive() {
    let manual = include_str!("../../../core/ffi/README.md");
    let section = manual.split_once("## With Make").unwrap().1;
    let script = section
        .split("```")
        .nth(1)
        .unwrap()
        .strip_prefix("sh")
        .unwrap();
    run(command("sh -ec").arg(script));
    assert_only_declared_names("target/libtinyrank.a");
}

#[test]
fn the_c_test_passes_under_valgrind() {
    let host = run(&mut command("rustc --print host-tuple"));
    let folder = cmake(
        "tests/c",
        "cmake-host",
        &format!("-DTINYRANK_RUST_TARGET={host}"),
    );
    let mut valgrind = command(&format!("valgrind -q --error-exitcode=1 {folder}/c_test"));
    for case in cases::ascii() {
        let line = case.expected.clone().err().flatten().unwrap_or(0);
        valgrind.arg(case.job).arg(case.path);
        valgrind.args([case.expected.unwrap_or_default(), line.to_string()]);
    }
    let passed = format!("{} cases passed\n", cases::ascii().count());
    assert_eq!(run(&mut valgrind), passed);
}

#[test]
fn the_example_answers_on_a_cortex_m4f_under_qemu() {
    let folder = cmake("core/ffi/example", "cmake-example", "");
    assert_only_declared_names(&format!("{folder}/tinyrank/libtinyrank.a"));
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
