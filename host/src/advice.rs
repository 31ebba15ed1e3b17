//! Turns a refusal into words that say what to change.

use crate::{
    excerpt::Excerpt,
    input::Input,
    report::Report,
    solve::{Refusal, is_separator, solve},
};
use tinyrank_core::{ErrorKind, MAX_NUMBERS, MAX_RANKS, PrizeJob, SortJob};

const ORDER_LENGTH: usize = 10;
const ORDER_HELP: &str = "start with the ten digits from least to greatest, each once, \
                          with spaces between: 0 8 1 3 5 4 9 7 6 2";

#[derive(Clone, Copy, PartialEq)]
pub enum JobName {
    Sort,
    Prizes,
}

pub fn explain(job: JobName, input: &Input, refusal: &Refusal) -> Report {
    let text = input.text.as_str();
    let excerpt = Excerpt::around(text, refusal.offset);
    let accepted = match refusal.error.kind() {
        ErrorKind::EndsEarly => text,
        _ => &text[..excerpt.word_offset],
    };
    let Advice { cause, label, help } = advise(job, input, refusal, count_words(accepted));

    let (name, column) = (&input.name, excerpt.column);
    let report = match refusal.error.line() {
        None => Report::new(format!("{name}: {cause}")),
        Some(line) => {
            Report::new(format!("{name}:{line}:{column}: {cause}")).show(excerpt, line, label)
        }
    };
    report.help(match job {
        JobName::Sort if solve(&mut PrizeJob::new(), text).is_ok() => {
            "this input suits the other job: run `tinyrank prizes`"
        }
        JobName::Prizes if solve(&mut SortJob::new(), text).is_ok() => {
            "this input suits the other job: run `tinyrank sort`"
        }
        _ => &help,
    })
}

struct Advice {
    cause: String,
    /// Stands under the offending word.
    label: String,
    help: String,
}

fn advice(cause: impl Into<String>, label: impl Into<String>, help: impl Into<String>) -> Advice {
    Advice {
        cause: cause.into(),
        label: label.into(),
        help: help.into(),
    }
}

/// `words` is how many the job had accepted.
fn advise(job: JobName, input: &Input, refusal: &Refusal, words: usize) -> Advice {
    let kind = refusal.error.kind();
    let cause = kind.message();
    let words_to_count = match job {
        JobName::Sort => ORDER_LENGTH + 1,
        JobName::Prizes => 1,
    };
    let given = words.saturating_sub(words_to_count);
    let count = given + refusal.missing.unwrap_or(0) as usize;
    match kind {
        ErrorKind::UnexpectedCharacter => on_character(input, refusal.offset),
        ErrorKind::EndsEarly => on_early_end(job, words, given, count),
        _ if job == JobName::Sort && words < ORDER_LENGTH => {
            let label = format!("read as entry {} of the digit order", words + 1);
            advice(cause, label, ORDER_HELP)
        }
        _ if refusal.missing.is_none() => advice(cause, "read as the count", count_help(job)),
        ErrorKind::TooManyNumbers => {
            let mut help = String::from("correct the count, or remove the surplus");
            if input.text.contains(groups_thousands) {
                help += "; a comma or space starts a new number, so write 1234, not 1,234";
            }
            advice(cause, format!("the count is only {count}"), help)
        }
        _ if job == JobName::Prizes => {
            let help = format!("list each seat from 1 to {count} once, the winner's first");
            advice(cause, format!("read as the seat at rank {words}"), help)
        }
        _ => advice(cause, "too large", "use numbers from 0 to 999999999"),
    }
}

fn on_character(input: &Input, offset: usize) -> Advice {
    const LABEL: &str = "not a plain number";
    let character = input.text[offset..].chars().next().unwrap_or_default();
    // UTF-16 without its byte order mark is valid UTF-8, with a NUL beside each digit.
    if input.malformed || character == '\0' {
        return advice(
            "the input is not UTF-8 text",
            LABEL,
            "save it as plain text in UTF-8",
        );
    }
    let help = match character {
        '-' | '+' | '−' | '－' | '＋' => "remove the sign; numbers start at 0",
        '.' | '．' => "write whole numbers, with no point: 5, not 5.0",
        '"' | '\'' | '“' | '‘' => "remove the quotes",
        _ if character.is_alphabetic() || character == '#' => {
            "remove titles, comments and units; the input is numbers only"
        }
        _ => "remove it; spaces, tabs, line ends, commas and semicolons separate numbers",
    };
    let mut cause = format!("`{character}`");
    if !character.is_ascii_graphic() {
        cause += &format!(" (U+{:04X})", u32::from(character));
    }
    advice(cause + " is neither a digit nor a separator", LABEL, help)
}

fn on_early_end(job: JobName, words: usize, given: usize, count: usize) -> Advice {
    let (cause, help) = match (count - given, job, words) {
        (missing @ 1.., ..) => {
            let verb = if missing == 1 {
                "number is"
            } else {
                "numbers are"
            };
            (
                format!("the input ends early: {missing} {verb} missing"),
                format!(
                    "the count is {count} but the list has {given}; add the rest, or correct the count"
                ),
            )
        }
        (0, JobName::Prizes, _) => ("the input has no numbers".into(), count_help(job)),
        (0, JobName::Sort, 0) => ("the input has no numbers".into(), ORDER_HELP.into()),
        (0, JobName::Sort, ORDER_LENGTH) => {
            ("the input ends before the count".into(), count_help(job))
        }
        (0, JobName::Sort, digits) => (
            format!("the input ends early: the digit order has {digits} of its ten digits"),
            ORDER_HELP.into(),
        ),
    };
    advice(cause, "", help)
}

fn count_help(job: JobName) -> String {
    match job {
        JobName::Sort => format!(
            "after the digit order, give a count from 1 to {MAX_NUMBERS}, then that many numbers"
        ),
        JobName::Prizes => {
            format!("start with a count from 1 to {MAX_RANKS}, then that many seats")
        }
    }
}

fn count_words(text: &str) -> usize {
    let words = text.split(is_separator);
    words.filter(|word| !word.is_empty()).count()
}

/// The commas and the no-break and thin spaces that spreadsheets put in long numbers.
fn groups_thousands(character: char) -> bool {
    matches!(character, ',' | '，' | '\u{a0}' | '\u{2009}' | '\u{202f}')
}
