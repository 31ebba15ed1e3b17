//! Turns a refusal into words that say what to change.
//!
//! Following the advice must not lead to a wrong answer. So where a word has two readings, the
//! advice gives both, and it never says just to delete a character.

use crate::{
    excerpt::Excerpt,
    layout,
    report::Report,
    solve::{Fault, JobName, Place, Refusal},
    spelling::{Flaw, is_invisible, is_separator},
    words::Word,
};
use tinyrank_core::{
    ErrorKind::{self, EndsEarly, TooManyNumbers},
    MAX_NUMBERS, MAX_RANKS,
};

pub fn explain(
    job: JobName,
    file: &str,
    words: &[Word],
    Refusal { fault, index }: Refusal,
) -> Report {
    let place = job.place_of(index);
    let (cause, help) = match fault {
        Fault::Spelling(flaw) => on_spelling(flaw, words.get(index + 1)),
        Fault::Core(kind) => on_meaning(kind, job, words, index),
    };
    let report = match words.get(index) {
        None => Report::new(format!("{file}: {cause}")),
        Some(word) => {
            let (line, excerpt) = (word.line_number, Excerpt::of(word));
            let report = Report::new(format!("{file}:{line}:{}: {cause}", excerpt.column));
            report.show(excerpt, line, label(job, place))
        }
    };
    let Fault::Core(kind) = fault else {
        return report.help(help);
    };
    let doubts = [
        layout::data_frame_header(words, index),
        layout::split_number(kind, words, index),
    ];
    let better = layout::other_job(job, words).or_else(|| layout::missing_count(job, words));
    (doubts.iter().flatten().fold(report, Report::help)).help(better.unwrap_or(help))
}

fn label(job: JobName, place: Place) -> String {
    match (place, job) {
        (Place::Order(entry), _) => format!("read as entry {entry} of the digit order"),
        (Place::Count, _) => "read as the count".into(),
        (Place::List(entry), JobName::Sort) => format!("read as number {entry} of the list"),
        (Place::List(entry), JobName::Prizes) => format!("read as the seat at rank {entry}"),
    }
}

/// Returns the cause and the help.
fn on_spelling(flaw: Flaw, next: Option<&Word>) -> (String, String) {
    let (cause, help) = match flaw {
        Flaw::Grouped => (
            "this number may have a thousands separator",
            "write the whole number that you mean in digits alone: 1000 for a thousand, 1 for one",
        ),
        Flaw::Rounded => (
            "this number may have been rounded, since not all of its digits are written",
            "export it again from the original data, in a format that shows every digit",
        ),
        Flaw::Fraction => (
            "this is not a whole number",
            "only whole numbers can be read; check this value in the original data",
        ),
        Flaw::Sign => (
            "this number has a sign",
            "write a positive number without its sign; negative numbers cannot be read",
        ),
        Flaw::Stray(char::REPLACEMENT_CHARACTER) => (
            "this is not UTF-8 text",
            "save the original again as plain text in UTF-8",
        ),
        // Without its byte order mark, UTF-16 is valid UTF-8 with a NUL beside each character.
        Flaw::Stray('\0') if next.is_some_and(|next| next.text().starts_with('\0')) => (
            "this looks like UTF-16 with no byte order mark",
            "save it as plain text in UTF-8",
        ),
        Flaw::Stray(character) => return on_stray(character),
    };
    (cause.into(), help.into())
}

fn on_stray(character: char) -> (String, String) {
    let mut name = format!("`{character}`");
    if !character.is_ascii_graphic() {
        name += &format!(" (U+{:04X})", u32::from(character));
    }
    let help = match character {
        _ if is_separator(character) => {
            "a quoted cell must hold one whole number; write 5 for 5,0, \
             and put separate numbers in separate cells"
        }
        _ if is_invisible(character) => "type this again, with a space only if it is two numbers",
        _ if character.is_alphabetic() || character == '#' => {
            "text can stand only above the first number; remove a note with all of its numbers, \
             or write the value that you mean in digits alone"
        }
        '"' | '\'' | '“' | '”' | '‘' | '’' => {
            "quotes must come in pairs, around one whole number"
        }
        '.' => "write each number in digits alone, and leave out any numbering of the lines",
        _ => "write out each number that you mean in digits alone, with spaces between numbers",
    };
    (format!("{name} cannot be part of a number"), help.into())
}

/// Returns the cause and the help.
fn on_meaning(kind: ErrorKind, job: JobName, words: &[Word], index: usize) -> (String, String) {
    let place = job.place_of(index);
    // These are used only in the list, where the job has accepted its count.
    let count_word = words.get(job.index_of_count());
    let count = count_word.and_then(Word::value).unwrap_or(0);
    let line = count_word.map_or(0, |word| word.line_number);
    let or_no_count =
        format!("if the {count} on line {line} belongs to the list, put a count before it");

    let cause = match (kind, place) {
        (EndsEarly, _) if words.is_empty() => "the input has no numbers".into(),
        (EndsEarly, Place::Order(_)) => {
            format!("{kind}: the digit order has {index} of its ten digits")
        }
        (EndsEarly, Place::Count) => "the input ends before the count".into(),
        (EndsEarly, Place::List(entry)) => {
            format!(
                "{kind}: the count is {count}, but the list has {}",
                entry - 1
            )
        }
        (TooManyNumbers, _) => format!("{kind}, which is {count}"),
        _ => kind.to_string(),
    };
    let help = match (kind, place, job) {
        (_, Place::Order(_), _) => "start with the ten digits from least to greatest, each once, \
                                    with spaces between them: 0 8 1 3 5 4 9 7 6 2"
            .into(),
        (_, Place::Count, JobName::Sort) => format!(
            "between the digit order and the list, say how many numbers follow: 1 to {MAX_NUMBERS}"
        ),
        (_, Place::Count, JobName::Prizes) => {
            format!("before the list, say how many seats there are: 1 to {MAX_RANKS}")
        }
        (EndsEarly, ..) => {
            format!("{or_no_count}; otherwise put back what is missing, or correct the count")
        }
        (TooManyNumbers, ..) => format!(
            "check that each number above is written in one piece; {or_no_count}; \
             otherwise correct the count, or remove the extra numbers"
        ),
        (.., JobName::Prizes) => {
            format!("list each seat from 1 to {count} once, in finishing order; {or_no_count}")
        }
        (.., JobName::Sort) => "only numbers from 0 to 999999999 can be sorted".into(),
    };
    (cause, help)
}
