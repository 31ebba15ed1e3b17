//! Prints the footprint table, and fails if a budget is passed. `tests/README.md` has the method.

mod inputs;
mod measure;
mod table;

use cross::{
    CORTEX_M0, CORTEX_M4F, RV32IMAC, command, cortex_m0_archive, run, rust_probe, scratch,
};
use inputs::Sample;
use measure::measure;
use std::{path::PathBuf, process::ExitCode};
use table::{Budget, Table};

const ANY: u64 = u64::MAX;
const SORT: Budget = [1024, 3200, 128, 1_050_000, 800];
const PRIZES: Budget = [1024, 288, 128, 32_000, 400];
const C_JOB: Budget = [1536, ANY, 256, ANY, ANY];
const C_CALL: Budget = [ANY, ANY, 256, ANY, ANY];

fn main() -> ExitCode {
    let mut table = Table::start();
    let archive = cortex_m0_archive();
    for (job, capacity, budget) in [("sort", 777, SORT), ("prizes", 100, PRIZES)] {
        add_rust_rows(&mut table, job, capacity, budget);

        let through_c = c_probe("text_job", job, &archive);
        let newlib = c_probe("newlib", job, "");
        let ordinary = rust_probe(&format!("{job}_ordinary"), CORTEX_M0, "s");
        for (name, image, budget) in [
            ("Cortex-M0, through the C ABI", through_c, Some(C_JOB)),
            ("Cortex-M0, baseline: C with newlib-nano", newlib, None),
            ("Cortex-M0, baseline: ordinary Rust", ordinary, None),
        ] {
            let cost = measure(&image, CORTEX_M0, &inputs::full(job));
            table.add(job, name, cost, budget);
        }
    }

    let (input, answer) = (String::new(), "ok".into());
    let image = c_probe("integers", "both", &archive);
    let mut cost = measure(&image, CORTEX_M0, &Sample { input, answer });
    // A few calls and no input say nothing about speed.
    (cost.instructions, cost.pause) = (0, 0);
    table.add(
        "both",
        "Cortex-M0, all other C functions",
        cost,
        Some(C_CALL),
    );

    for failure in &table.failures {
        eprintln!("error: {failure}");
    }
    ExitCode::from(u8::from(!table.failures.is_empty()))
}

fn add_rust_rows(table: &mut Table, job: &str, capacity: u32, budget: Budget) {
    for (name, target) in [
        ("Cortex-M0", CORTEX_M0),
        ("Cortex-M4F", CORTEX_M4F),
        ("RV32IMAC", RV32IMAC),
    ] {
        let cost = measure(&rust_probe(job, target, "s"), target, &inputs::full(job));
        table.add(job, &format!("**{name}**"), cost, Some(budget));
    }

    let (image, mut pause) = (rust_probe(job, CORTEX_M0, "s"), 0);
    for (shape, sample) in inputs::shaped(job, capacity) {
        let cost = measure(&image, CORTEX_M0, &sample);
        pause = pause.max(cost.pause);
        let name = format!("Cortex-M0, {shape} input");
        table.add(job, &name, cost, Some(budget));
    }

    // The work for one byte may grow as log N, and no faster.
    let growth = f64::from(10 * capacity).log(f64::from(capacity));
    let [flash, ram, stack, ..] = budget;
    let budget = [flash, 10 * ram, stack, ANY, (pause as f64 * growth) as u64];
    let image = rust_probe(&format!("{job}_tenfold"), CORTEX_M0, "s");
    let samples = inputs::shaped(job, 10 * capacity).into_iter();
    let costs = samples.map(|(_, sample)| measure(&image, CORTEX_M0, &sample));
    let worst = costs.max_by_key(|cost| cost.pause).unwrap();
    table.add(job, "Cortex-M0, tenfold capacity", worst, Some(budget));
}

/// Builds an image from `tests/probes/c` for the Cortex-M0.
fn c_probe(name: &str, job: &str, archive: &str) -> PathBuf {
    let image = format!("{}/{name}-{job}", scratch("footprint"));
    run(&mut command(&format!(
        "arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -std=c99 -Os -Wall -Wextra -Werror -D{}
         -nostartfiles --specs=nano.specs --specs=nosys.specs -Wl,--gc-sections
         -Icore/ffi/include -Ltests/probes/rig -Tarm.ld
         tests/probes/rig/arm.s tests/probes/c/{name}.c {archive} -o {image}",
        job.to_uppercase()
    )));
    test_support::root().join(image)
}
