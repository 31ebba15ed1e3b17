//! A user's CMake project, built with each kind of toolchain and capacity, and then run.

use cross::{
    ATMEGA328P, CORTEX_M0, CORTEX_M4F, CORTEX_M33, HOST, RV32IMAC, archive,
    build::{FOR_M4F, archive_in, c_probe, capacities, project},
    command, inputs, rig,
};
use std::fs::{self, File};
use test_support::root;

const OVER_CAPACITY: u8 = 7;

/// What CMake falls back on where Rust has no tools of its own.
const SYSTEM_TOOLS: &str = "-DTINYRANK_LLD:STRING=ld.lld -DTINYRANK_OBJCOPY:STRING=llvm-objcopy";
const RELAXED: &str = "-DCMAKE_EXE_LINKER_FLAGS=-mrelax";
/// Its board boots from the secure alias of its code.
const FOR_M33: &str = "-DCORE=-mcpu=cortex-m33;-mfloat-abi=hard;-Wl,--defsym=boot=0x10000000";

/// Each row is a toolchain file, its chip, its capacities for numbers and ranks, and more options.
/// Rows with the same file share a build folder, so a change of setting must rebuild, and the first
/// three run one archive.
const PROJECTS: [(&str, &str, u32, u32, &str); 13] = [
    ("gcc", CORTEX_M0, 777, 100, ""),
    ("gcc", CORTEX_M4F, 777, 100, FOR_M4F),
    ("gcc", CORTEX_M33, 777, 100, FOR_M33),
    ("gcc", CORTEX_M0, 32, 8, ""),
    ("cubemx", CORTEX_M4F, 777, 100, ""),
    ("clang", CORTEX_M0, 777, 100, SYSTEM_TOOLS),
    ("clang-riscv", RV32IMAC, 777, 100, ""),
    ("avr", ATMEGA328P, 256, 100, SYSTEM_TOOLS),
    ("avr", ATMEGA328P, 256, 100, RELAXED),
    (HOST, HOST, 777, 100, SYSTEM_TOOLS),
    (HOST, HOST, 777, 100, ""),
    (HOST, HOST, 1, 1, ""),
    (HOST, HOST, 2000, 1003, ""),
];

#[test]
fn each_project_answers_at_its_capacity_and_refuses_one_more() {
    for (toolchain, chip, numbers, ranks, more) in PROJECTS {
        let options = format!("{} {more}", capacities(numbers, ranks));
        println!("{toolchain} {options}");
        // An earlier run's header would hide one that is written too late.
        let build = cross::scratch(&format!("project-{toolchain}")) + "/_deps/tinyrank-build";
        cross::run(&mut command(&format!("rm -rf {build}/configured")));
        let folder = project(toolchain, toolchain, &options);
        let folder = folder.unwrap_or_else(|printed| panic!("{printed}"));
        let cache = fs::read_to_string(root().join(&folder).join("CMakeCache.txt")).unwrap();
        assert!(cache.contains("HAVE_JOB_SIZE:INTERNAL=TRUE"));

        let integers = run(&format!("{folder}/integers"), chip, "");
        assert_eq!(integers.as_deref(), Ok("ok"));
        for (job, capacity, line_of_count) in [("sort", numbers, 11), ("prizes", ranks, 1)] {
            let run = |input| run(&format!("{folder}/{job}"), chip, input);
            let [fitting, too_long] = [capacity, capacity + 1].map(|n| inputs::ascending(job, n));
            assert_eq!(run(&fitting), Ok(inputs::answer(job, &fitting)));
            assert_eq!(run(&too_long), Err((OVER_CAPACITY, line_of_count)));
        }

        archive::assert_defines_only_declared_names(&archive_in(&folder));
        // The host's has the C library to call, and an AVR's has avr-gcc's own routines.
        if ![HOST, ATMEGA328P].contains(&chip) {
            archive::assert_needs_nothing(&archive_in(&folder));
        }
        let install = format!("cmake --install {folder} --prefix {folder}/installed");
        let installed = cross::run(&mut command(&install));
        assert!(installed.contains("libexported.a") && !installed.contains("/libtinyrank.a"));

        cross::run(&mut command(&format!("{install} --component tinyrank")));
        let package = format!("{folder}/installed/lib/cmake/tinyrank/tinyrankConfig.cmake");
        let package = fs::read_to_string(root().join(package)).unwrap();
        assert!(!package.contains("LINK_LIBRARIES"), "{package}");
    }
}

fn run(image: &str, chip: &str, input: &str) -> rig::Reply {
    if chip != HOST {
        return rig::run(image, chip, input.as_bytes());
    }
    let input = File::open(rig::write_input(image, input.as_bytes())).unwrap();
    let output = command(&format!("timeout 60 {image}"))
        .stdin(input)
        .output();
    rig::reply(&output.unwrap().stdout)
}

#[test]
fn a_header_and_an_archive_with_different_capacities_do_not_link() {
    let settings = [(777, 100), (32, 100), (777, 8), (32, 8)].map(|(n, r)| capacities(n, r));
    for built in [&settings[0], &settings[3]] {
        let archive = archive_in(&project("mismatch", "gcc", built).unwrap());
        for (compiled, job) in settings.iter().flat_map(|c| [(c, "sort"), (c, "prizes")]) {
            match c_probe("text_job", job, CORTEX_M0, &format!("{compiled} {archive}")) {
                Ok(_) => assert_eq!(compiled, built),
                Err(printed) => {
                    assert_ne!(compiled, built, "{printed}");
                    assert!(printed.contains("undefined reference"), "{printed}");
                }
            }
        }
    }
}

#[test]
fn an_archive_is_kept_from_a_core_that_lacks_its_instructions() {
    for (toolchain, core, [built, advised]) in [
        ("cubemx", "-mcpu=cortex-m3", [CORTEX_M4F, CORTEX_M0]),
        ("clang-riscv", "-march=rv32im", [RV32IMAC, "riscv32i-"]),
    ] {
        let folder = format!("small-{toolchain}");
        let printed = project(&folder, toolchain, &format!("-DCORE={core}")).unwrap_err();
        let names_both = |line: &str| line.contains(built) && line.contains(advised);
        assert!(printed.lines().any(names_both), "{printed}");
        assert!(!printed.contains("TINYRANK_RUSTFLAGS"), "{printed}");
    }

    // The last core stands for a 32-bit Arm host.
    let cores = ["m0", "m23", "m3", "m33+nodsp", "m4", "m33", "a7"];
    for (name, too_small) in [("8m.base", 1), ("7m", 2), ("8m.main", 2), ("7em", 4)] {
        let target = format!("thumbv{name}-none-eabi");
        let refused = refused_cores(&target, "arm-none-eabi-gcc -mcpu=cortex-", &cores);
        assert_eq!(refused, cores[..too_small], "{target}");
    }

    // Clang 14 knows neither Zmmul nor Zca, so their macros stand for them.
    let partial = ["ic -D__riscv_zmmul", "im -D__riscv_zca"];
    let cores = ["i", "ic", "im", "imc", partial[0], partial[1]];
    for (name, too_small) in [("i", 0), ("e", 0), ("im", 2), ("emc", 3), ("imac", 3)] {
        let target = format!("riscv32{name}-unknown-none-elf");
        let refused = refused_cores(&target, "clang --target=riscv32 -march=rv32", &cores);
        assert_eq!(refused, cores[..too_small], "{target}");
    }
}

/// Compiles the target's header for the host, and for each core, whose name completes `compiler`.
fn refused_cores<'a>(target: &str, compiler: &str, cores: &[&'a str]) -> Vec<&'a str> {
    let folder = cross::scratch("headers");
    let configure = format!("cmake -S core/ffi -B {folder} -DTINYRANK_RUST_TARGET={target}");
    cross::run(&mut command(&configure));
    let check = format!("-fsyntax-only -Werror=undef {folder}/configured/tinyrank.h");
    let compile = |compiler: &str| cross::outcome(&mut command(&format!("{compiler} {check}")));
    compile("gcc").unwrap();
    let is_refused = |core: &&str| compile(&format!("{compiler}{core}")).is_err();
    cores.iter().copied().filter(is_refused).collect()
}

#[test]
fn a_setting_that_cannot_work_stops_the_build_and_says_why() {
    let numbers = "TINYRANK_MAX_NUMBERS must be a whole number from 1 to 999999999";
    let ranks = "TINYRANK_MAX_RANKS must be a whole number from 1 to 65535";
    for (setting, message) in [
        ("MAX_NUMBERS=0", numbers),
        ("MAX_NUMBERS=1000000000", numbers),
        ("MAX_NUMBERS=many", numbers),
        ("MAX_RANKS=-1", ranks),
        ("MAX_RANKS=65536", ranks),
        ("RUST_TARGET=aarch64-apple-darwin", "cannot be built"),
        ("RUST_TARGET=x86_64-pc-windows-msvc", "cannot be built"),
    ] {
        let printed = project("refused", HOST, &format!("-DTINYRANK_{setting}")).unwrap_err();
        assert!(printed.contains(message), "{printed}");
    }
}
