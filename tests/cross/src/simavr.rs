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

/// Feeds `IMAGE.in`, and returns what the image wrote.
pub fn run(image: &str, chip: &str) -> (Vec<u8>, Cost) {
    let simulate = format!("{} {chip} {image} {image}.in {image}.out", *SIMULATOR);
    let printed = crate::run(&mut command(&simulate));
    let figure = |name: &str| {
        let figure = printed.lines().find_map(|line| line.strip_prefix(name));
        figure.unwrap().trim().parse().unwrap()
    };
    let cost = Cost {
        flash: figure("flash:"),
        ram: figure("ram:"),
        data: figure("data:"),
        stack: figure("stack:"),
        work: figure("cycles:"),
        pause_in: figure("pause in:"),
        pause_out: figure("pause out:"),
    };
    (fs::read(beside(image, "out")).unwrap(), cost)
}
