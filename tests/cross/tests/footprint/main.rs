//! Measures each row of the footprint tables. `tests/README.md` has the method.

mod table;

use cross::{
    ATMEGA328P, ATMEGA1284P, CORTEX_M0, CORTEX_M4F, RV32IMAC,
    build::{archive_in, c_probe, project, rust_probe},
    inputs::{self, ORDER},
    is_avr,
    rig::{self, Cost},
};
use table::Table;
use test_support::oracle;

/// `UPDATE_EXPECT=1` writes the measured figures into the manual.
#[test]
fn every_figure_is_within_five_percent_of_the_manuals() {
    let mut table = Table::from_manual();
    for (job, capacity) in [("sort", 777), ("prizes", 100)] {
        rust_rows(&mut table, job);
        shape_rows(&mut table, job, capacity);
        baseline_rows(&mut table, job);
    }
    array_rows(&mut table);
    c_rows(&mut table);
    table.finish();
}

/// Panics unless the image gives `answer`.
fn measure(image: &str, chip: &str, input: &str, answer: String) -> Cost {
    let (reply, cost) = rig::run(image, chip, input.as_bytes());
    assert!(reply == Ok(answer), "{image}: wrong answer");
    cost
}

fn measure_job(image: &str, chip: &str, job: &str, input: &str) -> Cost {
    measure(image, chip, input, inputs::answer(job, input))
}

fn figures(cost: &Cost, chip: &str) -> Vec<u64> {
    let mut figures = vec![cost.flash, cost.ram, cost.stack, cost.work];
    match is_avr(chip) {
        true => figures.extend([cost.pause_in, cost.pause_out]),
        false => figures.push(cost.pause()),
    }
    figures
}

fn rust_rows(table: &mut Table, job: &str) {
    for (name, chip, profile) in [
        ("**Cortex-M0**", CORTEX_M0, "size"),
        ("**Cortex-M4F**", CORTEX_M4F, "size"),
        ("**RV32IMAC**", RV32IMAC, "size"),
        ("**ATmega1284P**", ATMEGA1284P, "size"),
        (
            "Cortex-M0, Cargo's default release profile",
            CORTEX_M0,
            "release",
        ),
    ] {
        let cost = measure_job(
            &rust_probe(job, chip, profile),
            chip,
            job,
            &inputs::full(job),
        );
        assert!(is_avr(chip) || cost.data == 0, "a new job must be all zero");
        table.check(job, name, &figures(&cost, chip));
    }
}

fn shape_rows(table: &mut Table, job: &str, capacity: u32) {
    let (image, mut pause) = (rust_probe(job, CORTEX_M0, "size"), 0);
    for (shape, input) in inputs::shaped(job, capacity) {
        let cost = measure_job(&image, CORTEX_M0, job, &input);
        pause = pause.max(cost.pause());
        table.check(
            job,
            &format!("Cortex-M0, {shape} input"),
            &figures(&cost, CORTEX_M0),
        );
    }

    let image = rust_probe(&format!("{job}_tenfold"), CORTEX_M0, "size");
    let inputs = inputs::shaped(job, 10 * capacity).into_iter();
    let costs = inputs.map(|(_, input)| measure_job(&image, CORTEX_M0, job, &input));
    let worst = costs.max_by_key(Cost::pause).unwrap();
    table.check(
        job,
        "Cortex-M0, tenfold capacity",
        &figures(&worst, CORTEX_M0),
    );
    // A heap grows by whole levels, so the ratio of the logarithms gets the tables' 5% too.
    let growth = 1.05 * f64::from(10 * capacity).log(f64::from(capacity));
    assert!(
        worst.pause() as f64 <= pause as f64 * growth,
        "the pause grows faster than log N"
    );
}

fn baseline_rows(table: &mut Table, job: &str) {
    let libc = |chip| c_probe("libc", job, chip, "").unwrap();
    let ordinary = rust_probe(&format!("{job}_ordinary"), CORTEX_M0, "size");
    for (name, chip, image) in [
        (
            "Cortex-M0, baseline: C with newlib-nano",
            CORTEX_M0,
            libc(CORTEX_M0),
        ),
        ("Cortex-M0, baseline: ordinary Rust", CORTEX_M0, ordinary),
        (
            "ATmega1284P, baseline: C with avr-libc",
            ATMEGA1284P,
            libc(ATMEGA1284P),
        ),
    ] {
        let cost = measure_job(&image, chip, job, &inputs::full(job));
        table.check(job, name, &figures(&cost, chip));
    }
}

fn array_rows(table: &mut Table) {
    let text = inputs::full("sort");
    let numbers = Vec::from_iter(text.split_whitespace().skip(11).map(|n| n.parse().unwrap()));
    let octal = |list: &[u32]| String::from_iter(list.iter().map(|n| format!("{n:011o}")));
    for (name, probe) in [
        ("**Cortex-M0, `DigitOrder::sort`**", "slice"),
        (
            "Cortex-M0, baseline: `sort_unstable_by(compare)`",
            "slice_ordinary",
        ),
    ] {
        let (image, sorted) = (
            rust_probe(probe, CORTEX_M0, "size"),
            oracle::sorted(&ORDER, &numbers),
        );
        let cost = measure(&image, CORTEX_M0, &octal(&numbers), octal(&sorted));
        table.check("array", name, &figures(&cost, CORTEX_M0));
    }
}

fn c_rows(table: &mut Table) {
    for (name, toolchain, chip, numbers, ranks) in [
        (
            "ATmega328P, through C, for 256 numbers or 100 ranks",
            "avr",
            ATMEGA328P,
            256,
            100,
        ),
        (
            "Cortex-M0, through C, for 32 numbers or 8 ranks",
            "gcc",
            CORTEX_M0,
            32,
            8,
        ),
        ("Cortex-M0, through C", "gcc", CORTEX_M0, 777, 100),
    ] {
        let folder = project(
            &format!("project-{toolchain}"),
            Some(toolchain),
            numbers,
            ranks,
        )
        .unwrap();
        for (job, count) in [("sort", numbers), ("prizes", ranks)] {
            let input = match (job, count) {
                ("sort", 777) | ("prizes", 100) => inputs::full(job),
                _ => inputs::shaped(job, count).remove(0).1,
            };
            let cost = measure_job(
                &format!("{folder}/{}", job.to_uppercase()),
                chip,
                job,
                &input,
            );
            table.check(job, name, &figures(&cost, chip));
        }
    }

    let archive = archive_in(&project("project-gcc", Some("gcc"), 777, 100).unwrap());
    let image = c_probe("integers", "both", CORTEX_M0, &archive).unwrap();
    let Cost {
        flash, ram, stack, ..
    } = measure(&image, CORTEX_M0, "", "ok".into());
    // A few calls and no input say nothing about speed.
    table.check(
        "both",
        "Cortex-M0, all other C functions",
        &[flash, ram, stack, 0, 0],
    );
}
