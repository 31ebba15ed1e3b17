//! Holds each measured row to the same row of `tests/README.md`.

use std::{env, fs};
use test_support::root;

const MANUAL: &str = "tests/README.md";

pub struct Table {
    manual: String,
    failures: Vec<String>,
}

impl Table {
    pub fn from_manual() -> Self {
        Self {
            manual: fs::read_to_string(root().join(MANUAL)).unwrap(),
            failures: Vec::new(),
        }
    }

    /// A figure of 0 is an empty cell. One that is 5% too low fails too, so that budgets stay tight.
    pub fn check(&mut self, job: &str, name: &str, figures: &[u64]) {
        let start = format!("| {job} | {name} |");
        let row = figures
            .iter()
            .fold(start.clone(), |row, figure| match figure {
                0 => row + " |",
                _ => format!("{row} {figure} |"),
            });
        println!("{row}");

        let stated = self.manual.lines().find(|line| line.starts_with(&start));
        let stated = stated
            .unwrap_or_else(|| panic!("{MANUAL} has no row {start}"))
            .to_owned();
        let cells = stated[start.len()..].split_terminator('|');
        let cells = Vec::from_iter(cells.map(|cell| cell.trim().parse().unwrap_or(0)));
        let is_close = |(figure, cell): (&u64, &u64)| figure.abs_diff(*cell) * 20 <= *cell;
        if cells.len() != figures.len() || !figures.iter().zip(&cells).all(is_close) {
            self.failures
                .push(format!("stated:   {stated}\nmeasured: {row}"));
        }
        self.manual = self.manual.replace(&format!("{stated}\n"), &(row + "\n"));
    }

    pub fn finish(self) {
        if env::var_os("UPDATE_EXPECT").is_some() {
            return fs::write(root().join(MANUAL), self.manual).unwrap();
        }
        let failures = self.failures.join("\n");
        assert!(failures.is_empty(), "over 5% from {MANUAL}:\n{failures}");
    }
}
