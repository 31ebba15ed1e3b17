//! Runs AVR images under simavr, through `simulate.c`.

use crate::{beside, command, rig::Cost, scratch};
use std::{fs, sync::LazyLock};

static SIMULATOR: LazyLock<String> = LazyLock::new(|| {
    let program = scratch("simavr") + "/simulate";
    crate::run(&mut command(&format!(
        "gcc -O2 -Wall -Wextra -Werror tests/cross/src/simulate.c -lsimavr -o {program}"
    )));
    program
});

/// Feeds `IMAGE.in` through `port`, and returns what the image wrote and the simulator's figures.
pub fn simulate(image: &str, chip: &str, port: &str) -> (Vec<u8>, impl Fn(&str) -> u64 + use<>) {
    let printed = crate::run(&mut command(&format!(
        "{} {chip} {port} {image} {image}.in {image}.out",
        *SIMULATOR
    )));
    let figure = move |name: &str| {
        let figure = printed.lines().find_map(|line| line.strip_prefix(name));
        figure.unwrap().trim().parse().unwrap()
    };
    (fs::read(beside(image, "out")).unwrap(), figure)
}

pub(crate) fn run(image: &str, chip: &str) -> (Vec<u8>, Cost) {
    let (printed, figure) = simulate(image, chip, "registers");
    let cost = Cost {
        flash: figure("flash:"),
        ram: figure("ram:"),
        data: figure("data:"),
        stack: figure("stack:"),
        work: figure("cycles:"),
        pause_in: figure("pause in:"),
        pause_out: figure("pause out:"),
    };
    (printed, cost)
}
