//! The command line and its help.

use crate::excerpt::escape;
use clap::{Args, Parser};
use std::{env, path::PathBuf};

const EXIT_STATUS: &str = "Exit status: 0 answered, 1 input refused or I/O failed, 2 wrong usage.";

const SORT_FORMAT: &str = "\
Input for sort: the ten digits from least to greatest, starting with 0; a count
from 1 to 777; and that many numbers of up to nine digits.

    Input                  Answer
    0 8 1 3 5 4 9 7 6 2    80
    3                      12
    21 80 12               21";

const PRIZES_FORMAT: &str = "\
Input for prizes: a count N from 1 to 100, then the seats 1 to N with the
winner's first. The answer is the prize of seat 1, seat 2 and so on.

    Input    Answer
    3        30000
    2 3 1    100000
             50000";

const SEPARATORS: &str = "Spaces, tabs, line ends, commas and semicolons all separate numbers.";

/// Sorts numbers under a permuted digit order, and pays prizes by rank
#[derive(Parser)]
#[command(
    version,
    after_help = [SORT_FORMAT, PRIZES_FORMAT, SEPARATORS, EXIT_STATUS].join("\n\n"),
)]
pub enum Command {
    /// Sort numbers under a permuted digit order
    #[command(after_help = [SORT_FORMAT, SEPARATORS].join("\n\n"))]
    Sort {
        #[command(flatten)]
        source: Source,
    },
    /// Pay prize money to ranked seats
    #[command(after_help = [PRIZES_FORMAT, SEPARATORS].join("\n\n"))]
    Prizes {
        /// The next rank's prize; give it once for each paid rank, the winner's first
        /// [default: 100000, 50000, 30000, 20000, 10000]
        #[arg(long = "prize", value_name = "AMOUNT", value_parser = amount)]
        #[arg(allow_negative_numbers = true)]
        prizes: Vec<u32>,
        #[command(flatten)]
        source: Source,
    },
}

impl Command {
    /// Exits on wrong usage, `--help` and `--version`.
    pub fn from_arguments() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            // clap quotes an argument raw, control characters included.
            let escaped = env::args_os().map(|argument| escape(&argument.to_string_lossy()));
            Self::try_parse_from(escaped).err().unwrap_or(error).exit()
        })
    }
}

#[derive(Args)]
pub struct Source {
    /// The input file; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

fn amount(text: &str) -> Result<u32, String> {
    text.parse().map_err(|_| {
        format!(
            "each --prize takes one whole number from 0 to {}, with no commas",
            u32::MAX
        )
    })
}
