//! Holds each measured row to the same row of the manual.

use std::{env, fs};
use test_support::root;

/// The first has every row, and the second repeats six of them.
const PAGES: [&str; 2] = ["tests/cross/README.md", "README.md"];

pub struct Table {
    pages: [String; 2],
    repeated: usize,
    failures: Vec<String>,
}

impl Table {
    pub fn from_manual() -> Self {
        Self {
            pages: PAGES.map(|page| fs::read_to_string(root().join(page)).unwrap()),
            repeated: 0,
            failures: Vec::new(),
        }
    }

    /// Each figure may exceed the manual's by a sixteenth, or by two words if that is more. An AVR's
    /// pauses differ by that much from one version of Rust to the next. A figure under a quarter of
    /// the manual's is no compiler's gain, but a broken meter.
    pub fn check(&mut self, name: &str, figures: &[u64]) {
        let stated = self.report(name, figures);
        let fits = |(&figure, &stated): (&u64, &u64)| {
            (stated / 4..=stated + 8.max(stated / 16)).contains(&figure)
        };
        if stated.len() != figures.len() || !figures.iter().zip(&stated).all(fits) {
            let failure = format!("{name}: {figures:?}, where the manual has {stated:?}");
            self.failures.push(failure);
        }
    }

    /// Prints the row, and returns the figures that the manual had for it.
    pub fn report(&mut self, name: &str, figures: &[u64]) -> Vec<u64> {
        let start = format!("| {name} |");
        let cells = String::from_iter(figures.iter().map(|figure| format!(" {figure} |")));
        println!("{start}{cells}");

        let stated = self.pages[0].lines().find_map(|l| l.strip_prefix(&start));
        let stated = stated.expect("the manual lacks that row").to_owned();
        let (old, new) = (format!("{start}{stated}\n"), format!("{start}{cells}\n"));
        self.repeated += self.pages[1].matches(&old).count();
        self.pages = self.pages.each_ref().map(|page| page.replace(&old, &new));
        let cells = stated.split_terminator('|');
        cells.map(|cell| cell.trim().parse().unwrap()).collect()
    }

    pub fn finish(self) {
        assert_eq!(self.repeated, 6, "the rows of {PAGES:?} differ");
        if env::var_os("UPDATE_EXPECT").is_none() {
            return assert!(self.failures.is_empty(), "{:#?}", self.failures);
        }
        for (page, text) in PAGES.iter().zip(self.pages) {
            fs::write(root().join(page), text).unwrap();
        }
    }
}
