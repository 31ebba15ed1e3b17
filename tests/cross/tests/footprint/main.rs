//! Measures each row of the footprint tables. `README.md` has the method.

mod table;

use cross::{
    ATMEGA328P, ATMEGA1284P, CORTEX_M0, CORTEX_M4F, RV32IMAC,
    build::{FOR_M4F, board, c_probe, capacities, project, rust_probe},
    image,
    inputs::{self, ORDER},
    is_avr,
    rig::{self, Cost},
};
use std::array;
use table::Table;
use test_support::{cases, oracle};

/// `UPDATE_EXPECT=1` writes the measured figures into the manual.
#[test]
fn no_figure_has_grown_past_the_manuals() {
    let mut table = Table::from_manual();
    for (job, capacity) in [("sort", 777), ("prizes", 100)] {
        let cost = byte_row(&mut table, &format!("**tinyrank's {job}**"), job, CORTEX_M0);
        byte_row(&mut table, &format!("{job}, ATmega1284P"), job, ATMEGA1284P);
        hard_rows(&mut table, job, capacity);
        readme_rows(&mut table, job, cost.ram);
    }
    error_text_rows(&mut table);
    array_row(&mut table);
    c_rows(&mut table);
    baseline_rows(&mut table);
    table.finish();
}

/// Panics unless the image gives `answer`.
fn measure(image: &str, chip: &str, input: &str, answer: String) -> Cost {
    let (reply, cost) = rig::measure(image, chip, input.as_bytes());
    assert!(reply == Ok(answer), "{image}: wrong answer");
    cost
}

fn measure_job(image: &str, chip: &str, job: &str, input: &str) -> Cost {
    measure(image, chip, input, inputs::answer(job, input))
}

fn figures(cost: &Cost, chip: &str) -> Vec<u64> {
    if is_avr(chip) {
        return with_both_pauses(cost).into();
    }
    let pause = cost.pause_in.max(cost.pause_out);
    vec![cost.flash, cost.ram, cost.stack, cost.work, pause]
}

fn with_both_pauses(cost: &Cost) -> [u64; 6] {
    [
        cost.flash,
        cost.ram,
        cost.stack,
        cost.work,
        cost.pause_in,
        cost.pause_out,
    ]
}

fn byte_row(table: &mut Table, name: &str, job: &str, chip: &str) -> Cost {
    let image = rust_probe(job, chip, "size");
    let cost = measure_job(&image, chip, job, &inputs::full(job));
    table.check(name, &figures(&cost, chip));
    cost
}

/// The top README promises each `bound` on flash, so no allowance for the compiler applies to it.
/// These rows have no column for RAM, so `ram` holds them to that of the job's first row.
fn readme_rows(table: &mut Table, job: &str, ram: u64) {
    let mut rows = vec![
        ("Cortex-M0", "readme", CORTEX_M0, "size", Some(800)),
        (
            "Cortex-M0, default profile",
            "readme",
            CORTEX_M0,
            "release",
            None,
        ),
        ("Cortex-M4F", "readme", CORTEX_M4F, "size", Some(1024)),
        ("RV32IMAC", "readme", RV32IMAC, "size", Some(1024)),
    ];
    if job == "sort" {
        rows.push(("Cortex-M0, local job", "local", CORTEX_M0, "size", None));
        rows.push(("RV32IMAC, local job", "local", RV32IMAC, "size", None));
    }
    for (name, probe, chip, profile, bound) in rows {
        let name = format!("{job}, {name}");
        let image = rust_probe(&format!("{job}_{probe}"), chip, profile);
        let cost = measure_job(&image, chip, job, &inputs::full(job));
        assert!(cost.data == 0, "a new job must be all zero");
        assert!(cost.ram <= ram, "{name}: {} bytes of RAM", cost.ram);
        let is_kept = bound.is_none_or(|bound| cost.flash < bound);
        assert!(is_kept, "{name}: {} bytes of flash", cost.flash);
        table.check(&name, &[cost.flash, cost.stack, cost.work]);
    }
}

fn hard_rows(table: &mut Table, job: &str, capacity: u32) {
    for (probe, count) in [("", capacity), ("_tenfold", 10 * capacity)] {
        let image = rust_probe(&format!("{job}{probe}"), CORTEX_M0, "size");
        let inputs = inputs::shaped(job, count).into_iter();
        // With no last line feed, `finish` takes a number in just before the first goes out.
        let costs = inputs.map(|input| measure_job(&image, CORTEX_M0, job, input.trim_end()));
        let rows = Vec::from_iter(costs.map(|cost| with_both_pauses(&cost)));
        let worst: [_; 6] =
            array::from_fn(|column| rows.iter().map(|row| row[column]).max().unwrap());
        table.check(&format!("{job}, hard inputs of {count}"), &worst);
    }
}

fn error_text_rows(table: &mut Table) {
    let sort = rust_probe("sort_with_errors", CORTEX_M0, "size");
    let error = "line 1: the digit order repeats a digit\n";
    measure(&sort, CORTEX_M0, "0 0", error.into());
    let cost = measure_job(&sort, CORTEX_M0, "sort", &inputs::full("sort"));
    table.check("sort with `Error::bytes`, Cortex-M0", &[cost.flash]);

    for (name, example, chip) in [
        ("The micro:bit's image", "microbit", CORTEX_M0),
        ("The HiFive1's image", "hifive1", RV32IMAC),
    ] {
        let board = board(example, chip);
        image::assert_links_none_of(&board, &["core::fmt"]);
        table.check(name, &[image::flash(&board)]);
    }
}

fn array_row(table: &mut Table) {
    let text = inputs::full("sort");
    let numbers = Vec::from_iter(text.split_whitespace().skip(11).map(|n| n.parse().unwrap()));
    let octal = |list: &[u32]| String::from_iter(list.iter().map(|n| format!("{n:011o}")));
    let image = rust_probe("slice", CORTEX_M0, "size");
    let sorted = oracle::sorted(&ORDER, &numbers);
    let cost = measure(&image, CORTEX_M0, &octal(&numbers), octal(&sorted));
    table.check("`DigitOrder::sort`", &figures(&cost, CORTEX_M0));
}

fn c_rows(table: &mut Table) {
    let arm = project("gcc", "gcc", "").unwrap();
    let avr = project("avr", "avr", &capacities(256, 100)).unwrap();
    for (job, avr_count) in [("sort", 256), ("prizes", 100)] {
        let cost = measure_job(&format!("{arm}/{job}"), CORTEX_M0, job, &inputs::full(job));
        table.check(&format!("{job} through C"), &figures(&cost, CORTEX_M0));

        let input = inputs::ascending(job, avr_count);
        let cost = measure_job(&format!("{avr}/{job}"), ATMEGA328P, job, &input);
        let name = format!("{job} through C, ATmega328P");
        table.check(&name, &figures(&cost, ATMEGA328P));
    }
    for (toolchain, name) in [("gcc", "thumbv6m"), ("cubemx", "thumbv7em")] {
        let image = project(toolchain, toolchain, FOR_M4F).unwrap() + "/sort";
        let cost = measure_job(&image, CORTEX_M4F, "sort", &inputs::full("sort"));
        let row = [cost.flash, cost.work];
        table.check(&format!("`{name}` archive"), &row);
    }
}

fn baseline_rows(table: &mut Table) {
    let libc = |chip| (c_probe("libc", "sort", chip, "").unwrap(), chip);
    let rust = (rust_probe("sort_ordinary", CORTEX_M0, "size"), CORTEX_M0);
    for (name, (image, chip)) in [
        ("C by hand, with the same checks", checked_c(CORTEX_M0)),
        ("C: `strtoul`, `qsort`, `snprintf`", libc(CORTEX_M0)),
        ("Rust: `parse`, `sort_unstable`, `write!`", rust),
        (
            "C by hand, with the same checks, ATmega1284P",
            checked_c(ATMEGA1284P),
        ),
        (
            "C: `strtoul`, `qsort`, `snprintf`, ATmega1284P",
            libc(ATMEGA1284P),
        ),
    ] {
        let cost = measure_job(&image, chip, "sort", &inputs::full("sort"));
        table.report(name, &figures(&cost, chip));
    }
}

/// Its rows claim the core's checks, so it must give the same kind and line on each refused case.
fn checked_c(chip: &str) -> (String, &str) {
    let image = c_probe("checked", "sort", chip, "").unwrap();
    for case in cases::plain().filter(|case| case.job == "sort") {
        let reply = rig::run(&image, chip, &case.input);
        assert_eq!(reply, inputs::reply("sort", &case.input), "{:?}", case.path);
    }
    (image, chip)
}
