//! Prints rows as Markdown, and holds them to their budgets.

use crate::measure::Cost;

const COLUMNS: [&str; 5] = ["flash", "RAM", "stack", "instructions", "pause"];

/// The most that each column may be.
pub type Budget = [u64; 5];

pub struct Table {
    pub failures: Vec<String>,
}

impl Table {
    pub fn start() -> Self {
        println!("| Job | Image | {} |", COLUMNS.join(" | "));
        println!("|---|---|--:|--:|--:|--:|--:|");
        let failures = Vec::new();
        Self { failures }
    }

    pub fn add(&mut self, job: &str, name: &str, cost: Cost, budget: Option<Budget>) {
        let figures = [
            cost.flash,
            cost.ram,
            cost.stack,
            cost.instructions,
            cost.pause,
        ];
        let cells = figures.map(|figure| match figure {
            0 => String::new(),
            _ => figure.to_string(),
        });
        println!("| {job} | {name} | {} |", cells.join(" | "));

        let Some(budget) = budget else { return };
        let mut fail = |why| self.failures.push(format!("{job}, {name}: {why}"));
        for ((column, figure), most) in COLUMNS.iter().zip(figures).zip(budget) {
            if figure > most {
                fail(format!("{column} is {figure}, over {most}"));
            }
        }
        if cost.data != 0 {
            fail(format!("{} bytes are in .data", cost.data));
        }
    }
}
