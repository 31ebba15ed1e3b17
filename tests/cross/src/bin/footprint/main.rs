//! Prints the footprint table, and fails if a budget is passed. `tests/README.md` has the method.

mod inputs;
mod measure;

use cross::{
    CORTEX_M0, CORTEX_M4F, RV32IMAC, command, cortex_m0_archive, run, rust_probe, scratch,
};
use inputs::Sample;
use measure::{Cost, measure};
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

const COLUMNS: [&str; 5] = ["flash", "RAM", "stack", "instructions", "pause"];
type Budget = [u64; 5];

const ANY: u64 = u64::MAX;
const SORT: Budget = [1024, 3200, 128, 1_050_000, 800];
const PRIZES: Budget = [1024, 288, 128, 32_000, 400];
const C_ABI: Budget = [1536, ANY, 256, ANY, ANY];

fn main() -> ExitCode {
    println!("| Job | Image | {} |", COLUMNS.join(" | "));
    println!("|---|---|--:|--:|--:|--:|--:|");
    let mut table = Table::default();
    let archive = cortex_m0_archive();

    for (job, budget, capacity) in [("sort", SORT, 777), ("prizes", PRIZES, 100)] {
        let full = inputs::full(job);
        let image = rust_probe(job, CORTEX_M0, "s");
        let mut pause = table
            .row(job, "**Cortex-M0**", &image, CORTEX_M0, &full, Some(budget))
            .pause;
        for (shape, sample) in inputs::shaped(job, capacity) {
            let name = format!("Cortex-M0, {shape} input");
            pause = pause.max(
                table
                    .row(job, &name, &image, CORTEX_M0, &sample, Some(budget))
                    .pause,
            );
        }

        // The work for one byte may grow as log N, and no faster.
        let growth = f64::from(10 * capacity).ln() / f64::from(capacity).ln();
        let tenfold_budget = [
            budget[0],
            10 * budget[1],
            budget[2],
            ANY,
            (pause as f64 * growth) as u64,
        ];
        let image = rust_probe(&format!("{job}_tenfold"), CORTEX_M0, "s");
        let costs = inputs::shaped(job, 10 * capacity).into_iter();
        let costs = costs.map(|(_, sample)| measure(&image, CORTEX_M0, &sample));
        let worst = costs.max_by_key(|cost| cost.pause).unwrap();
        table.add(
            job,
            "Cortex-M0, ten times the capacity",
            &worst,
            Some(tenfold_budget),
        );

        for (name, target) in [("Cortex-M4F", CORTEX_M4F), ("RV32IMAC", RV32IMAC)] {
            table.row(
                job,
                name,
                &rust_probe(job, target, "s"),
                target,
                &full,
                Some(budget),
            );
        }
        let image = c_probe("text_job", job, &archive);
        table.row(
            job,
            "Cortex-M0, through the C ABI",
            &image,
            CORTEX_M0,
            &full,
            Some(C_ABI),
        );
        let image = c_probe("newlib", job, "");
        table.row(
            job,
            "Cortex-M0, baseline: C with newlib-nano",
            &image,
            CORTEX_M0,
            &full,
            None,
        );
        let image = rust_probe(&format!("{job}_ordinary"), CORTEX_M0, "s");
        table.row(
            job,
            "Cortex-M0, baseline: ordinary Rust",
            &image,
            CORTEX_M0,
            &full,
            None,
        );
    }

    let sample = Sample {
        input: String::new(),
        answer: "ok".into(),
    };
    let (name, budget) = (
        "Cortex-M0, the other C functions, once each",
        [ANY, ANY, C_ABI[2], ANY, ANY],
    );
    table.row(
        "both",
        name,
        &c_probe("integers", "both", &archive),
        CORTEX_M0,
        &sample,
        Some(budget),
    );

    for failure in &table.failures {
        eprintln!("error: {failure}");
    }
    ExitCode::from(u8::from(!table.failures.is_empty()))
}

#[derive(Default)]
struct Table {
    failures: Vec<String>,
}

impl Table {
    fn row(
        &mut self,
        job: &str,
        name: &str,
        image: &Path,
        target: &str,
        sample: &Sample,
        budget: Option<Budget>,
    ) -> Cost {
        let cost = measure(image, target, sample);
        self.add(job, name, &cost, budget);
        cost
    }

    fn add(&mut self, job: &str, name: &str, cost: &Cost, budget: Option<Budget>) {
        let figures = [
            cost.flash,
            cost.ram,
            cost.stack,
            cost.instructions,
            cost.pause,
        ];
        let cells = figures.map(|figure| {
            if figure == 0 {
                "".into()
            } else {
                figure.to_string()
            }
        });
        println!("| {job} | {name} | {} |", cells.join(" | "));

        let Some(budget) = budget else { return };
        for ((column, figure), most) in COLUMNS.iter().zip(figures).zip(budget) {
            if figure > most {
                self.failures
                    .push(format!("{job}, {name}: {column} is {figure}, over {most}"));
            }
        }
        if cost.data != 0 {
            self.failures
                .push(format!("{job}, {name}: {} bytes are in .data", cost.data));
        }
    }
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
