//! A user's CMake project, built with each kind of toolchain and capacity, and then run.

use cross::{
    ATMEGA328P, CORTEX_M0, CORTEX_M4F, RV32IMAC, archive,
    build::{archive_in, c_probe, project},
    command, inputs, rig,
};
use std::fs::File;

const HOST: &str = "host";
const OVER_CAPACITY: u8 = 7;

/// Each row is a toolchain file, its chip, and its capacities for numbers and ranks. Rows with the
/// same file share a build folder, so a change of capacity must rebuild.
const PROJECTS: [(&str, &str, u32, u32); 9] = [
    ("gcc", CORTEX_M0, 777, 100),
    ("gcc", CORTEX_M0, 32, 8),
    ("cubemx", CORTEX_M4F, 777, 100),
    ("clang", CORTEX_M0, 777, 100),
    ("clang-riscv", RV32IMAC, 777, 100),
    ("avr", ATMEGA328P, 256, 100),
    (HOST, HOST, 777, 100),
    (HOST, HOST, 1, 1),
    (HOST, HOST, 2000, 1003),
];

#[test]
fn each_project_answers_at_its_capacity_and_refuses_one_more() {
    for (toolchain, chip, numbers, ranks) in PROJECTS {
        println!("{toolchain}, for {numbers} numbers and {ranks} ranks");
        let file = Some(toolchain).filter(|&name| name != HOST);
        let folder = project(&format!("project-{toolchain}"), file, numbers, ranks);
        let folder = folder.unwrap_or_else(|printed| panic!("{printed}"));
        archive::assert_defines_only_declared_names(&archive_in(&folder));
        // The host's has the C library to call, and an AVR's has avr-gcc's own routines.
        if ![HOST, ATMEGA328P].contains(&chip) {
            archive::assert_needs_nothing(&archive_in(&folder));
        }

        for (job, capacity, line_of_count) in [("sort", numbers, 11), ("prizes", ranks, 1)] {
            let image = format!("{folder}/{}", job.to_uppercase());
            let [fitting, too_long] =
                [capacity, capacity + 1].map(|count| inputs::shaped(job, count).remove(0).1);
            assert_eq!(
                run(&image, chip, &fitting),
                Ok(inputs::answer(job, &fitting))
            );
            assert_eq!(
                run(&image, chip, &too_long),
                Err((OVER_CAPACITY, line_of_count))
            );
        }
    }
}

fn run(image: &str, chip: &str, input: &str) -> rig::Reply {
    if chip != HOST {
        return rig::run(image, chip, input.as_bytes()).0;
    }
    let input = File::open(rig::write_input(image, input.as_bytes())).unwrap();
    let output = command(&format!("timeout 60 {image}"))
        .stdin(input)
        .output();
    rig::reply(&output.unwrap().stdout)
}

#[test]
fn a_header_and_an_archive_with_different_capacities_do_not_link() {
    let settings =
        |(numbers, ranks)| format!("-DTINYRANK_MAX_NUMBERS={numbers} -DTINYRANK_MAX_RANKS={ranks}");
    let capacities = [(777, 100), (32, 100), (777, 8), (32, 8)];
    for built in [capacities[0], capacities[3]] {
        let archive = archive_in(&project("mismatch", Some("gcc"), built.0, built.1).unwrap());
        for (compiled, job) in capacities
            .into_iter()
            .flat_map(|c| [(c, "sort"), (c, "prizes")])
        {
            let options = format!("{} {archive}", settings(compiled));
            match c_probe("text_job", job, CORTEX_M0, &options) {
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
fn a_capacity_out_of_range_stops_the_build_with_its_range() {
    let numbers = "TINYRANK_MAX_NUMBERS must be a whole number from 1 to 999999999";
    let ranks = "TINYRANK_MAX_RANKS must be a whole number from 1 to 65535";
    for (settings, message) in [
        (["0", "100"], numbers),
        (["1000000000", "100"], numbers),
        (["many", "100"], numbers),
        (["777", "-1"], ranks),
        (["777", "65536"], ranks),
    ] {
        let printed = project("out-of-range", None, settings[0], settings[1]).unwrap_err();
        assert!(printed.contains(message), "{printed}");
    }
}
