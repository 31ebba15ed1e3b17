//! The command line and its help.

use crate::escape::escape;
use clap::error::{ContextKind, ContextValue};
use clap::{Args, Parser};
use std::{env, path::PathBuf};
use tinyrank_core::CONTEST_PRIZES;

const EXIT_STATUS: &str = "\
The exit status is 0 for an answer, 1 if the input was refused or reading or
writing failed, and 2 if the arguments were wrong.";

const SORT_FORMAT: &str = "\
sort reads the ten digits from least to greatest, starting with 0. Then it reads
how many numbers follow (1 to 777), and the numbers, of up to nine digits each.
It sorts them as if the digits ran in that order. A shorter number comes first.
Write 1234, because 1,234 may be read as two numbers.

                   Input                  Answer
    digit order    0 8 1 3 5 4 9 7 6 2    80
    count          3                      12
    numbers        21 80 12               21";

const PRIZES_FORMAT: &str = "\
prizes reads the count of all seats (1 to 100), including any non-finishers, and
then every seat's number in finishing order. It prints what seat 1 wins, what
seat 2 wins and so on. First to fifth place win 100000, 50000, 30000, 20000 and
10000, unless you give --prize.

                       Input    Answer
    count              3        30000
    finishing order    2 3 1    100000
                                50000

Write one seat to a line, or all in one row. A row may wrap after five seats or
more if it has single spaces between its seats. Such lines are always read
across, so copy columns that stand side by side into one column first.

In a list with one seat to a line, mark each non-finisher or disqualified seat
with a status: 4 DNF, or 3 DSQ. Such a seat wins 0, and the seats below it
move up.

Seats are paid in the order written, so listing tied seats does not settle a
tie. Your contest's rules must say who is ahead, or that they share the money.
To share it, write one seat to a line, with no mark for the tie. Then give each
seat that gets money its own --prize, in the order of the list. If the prizes
are 60, 30 and 10, and two seats share second and third, give
--prize 60 --prize 20 --prize 20.";

const SEPARATORS: &str = "Spaces, tabs, line ends, commas and semicolons all separate numbers.";

/// Sorts numbers in your own order of the digits, or says what each contestant wins
#[derive(Parser)]
#[command(
    version,
    after_help = [SORT_FORMAT, PRIZES_FORMAT, SEPARATORS, EXIT_STATUS].join("\n\n"),
)]
pub enum Command {
    /// Sort numbers as if the digits ran in another order
    #[command(after_help = [SORT_FORMAT, SEPARATORS].join("\n\n"))]
    Sort(Source),
    /// Say what the contestant in each numbered seat wins
    #[command(after_help = [PRIZES_FORMAT, SEPARATORS].join("\n\n"))]
    Prizes(Prizes),
}

#[derive(Args)]
pub struct Prizes {
    /// The prize for first place; give it again for second
    /// place, and so on. An amount takes no $
    #[arg(long = "prize", value_name = "AMOUNT", value_parser = amount)]
    #[arg(allow_negative_numbers = true, verbatim_doc_comment)]
    #[arg(default_values_t = CONTEST_PRIZES.to_vec(), hide_default_value = true)]
    pub amounts: Vec<u32>,
    /// Print each place, seat and prize, to check by eye
    #[arg(long)]
    pub table: bool,
    #[command(flatten)]
    pub source: Source,
}

impl Command {
    /// The text of `--help` and `--version` comes as an error too.
    pub fn from_arguments() -> Result<Self, clap::Error> {
        Self::try_parse().map_err(|error| {
            // clap quotes an argument raw, control characters included.
            let escaped = env::args_os().map(|argument| escape(&argument.to_string_lossy()));
            let mut error = Self::try_parse_from(escaped).err().unwrap_or(error);
            if has_loose_amount() {
                let tip = ContextValue::StyledStrs(ONE_AMOUNT_OR_TWO.map(Into::into).into());
                error.insert(ContextKind::Suggested, tip);
            }
            error
        })
    }
}

pub const ONE_AMOUNT_OR_TWO: [&str; 2] = [
    "if you mean one amount, write it with no spaces: --prize 1500",
    "if you mean two, each needs its own --prize: --prize 500 --prize 200",
];

/// Whether a number follows an amount, as in `--prize 500 200`, where 200 is taken for the file.
pub fn has_loose_amount() -> bool {
    let arguments = env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    let arguments = Vec::from_iter(arguments);
    arguments.windows(3).any(|three| {
        let follows_an_amount = three[0] == "--prize" || three[1].starts_with("--prize=");
        follows_an_amount && three[2].parse::<u32>().is_ok()
    })
}

#[derive(Args)]
pub struct Source {
    /// The input file; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

fn amount(text: &str) -> Result<u32, String> {
    let limit = u32::MAX;
    match text.parse() {
        Ok(_) if text.len() > 1 && text.starts_with('0') => Err(
            "an amount takes no $ or leading 0; a shell turns $500 into 00, so write 500".into(),
        ),
        Ok(amount) => Ok(amount),
        Err(_) => Err(format!(
            "each --prize takes one whole number from 0 to {limit}, with no commas or $"
        )),
    }
}
