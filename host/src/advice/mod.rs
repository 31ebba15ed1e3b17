//! Turns a refusal into words that say what to change.
//!
//! Following the advice must not lead to a wrong answer. So where a word has two readings, the
//! advice gives both, and it never says just to delete a character. Any whole ranking is accepted,
//! so the advice on a ranking states the format, and guesses no repair.

mod hints;
mod labels;

use crate::report::Report;
use crate::solve::{Fault, Refusal};
use crate::words::spelling::{Flaw, is_invisible, is_separator};
use crate::words::{JobName, Place, Word, Words, is_text};
use hints::{absent_seats, other_job, starts_like_a_title};
use labels::{label, standing};
use tinyrank_core::{ErrorKind, MAX_NUMBERS, MAX_RANKS};

const NO_COUNT: &str = "if the count is missing, it goes before the list; otherwise:";
const TOO_FEW: &str = "the count is not itself an entry; put back what is missing,\n\
                       and change the count only if the list is right";
const TOO_MANY: &str = "row numbers, other columns and thousands separators must go\n\
                        (write 1234 for 1,234, and 5 for 5,0);\n\
                        change the count only if the list is right";
const RANKING: &str = "start with the count of all seats, including any non-finishers;\n\
                       if you began with the winner, the count is missing from the top;\n\
                       then list each seat number once, in finishing order;\n\
                       there can be no ties;\n";
const NON_FINISHERS: &str = "to pay non-finishers and disqualified seats 0, give each\n\
                             its own line, with a status: 4 DNF, or 3 DSQ";

pub fn explain(job: JobName, file: &str, words: &Words, refusal: Refusal) -> Report {
    let (list, Refusal { fault, index }) = (&words.list, refusal);
    let (cause, help) = match fault {
        Fault::Spelling(flaw) => on_spelling(flaw, job),
        Fault::Core(kind) => (cause(kind, job, words, index), help(kind, job, list, index)),
    };
    let word = list.get(index);
    let mut report = Report::new(match word {
        Some(word) => format!("{file}:{}:{}: {cause}", word.line_number, word.column()),
        None => format!("{file}: {cause}"),
    });
    if let Fault::Core(ErrorKind::RepeatedSeat) = fault
        && let Some(first) = (1..index).find(|&first| list[first].value() == list[index].value())
    {
        let label = format!("it first stood here, {}", standing(list, first));
        report = report.show(&list[first], label).divide();
    }
    if let Some(word) = word {
        report = report.show(word, label(job, list, index));
    }
    if let Some(rule) = title_rule(words, fault) {
        report = report.help(rule);
    }
    report = report.help(other_job(job, words.text).unwrap_or(help));
    match (fault, job, job.place_of(index)) {
        // Changing a word is a repair to the ranking too.
        (Fault::Spelling(_), JobName::Prizes, Place::List(_))
        | (Fault::Spelling(Flaw::MisplacedStatus), ..) => report.help(ranking_rule(list)),
        _ => report,
    }
}

fn title_rule(words: &Words, fault: Fault) -> Option<&'static str> {
    Some(match fault {
        _ if starts_like_a_title(&words.list) => "if this line is a title, put `#` before it",
        Fault::Spelling(Flaw::Stray(c)) if is_text(c) => "text can stand only above the numbers",
        Fault::Core(_) if words.title.has_digit() && words.list.is_empty() => {
            "a line with text before its first digit is skipped whole"
        }
        // Numbers that were skipped cannot make a seat repeat.
        Fault::Core(kind) if words.title.has_digit() && kind != ErrorKind::RepeatedSeat => {
            "numbers in a title are not read; if one is part of the input,\n\
             move it to a line with no text"
        }
        _ => return None,
    })
}

/// Returns the cause and the help.
fn on_spelling(flaw: Flaw, job: JobName) -> (String, String) {
    let (cause, help) = match flaw {
        Flaw::Cut => (
            "the text may have been cut here",
            "dots can mean that a viewer cut a number or the list short;\n\
             copy the whole input again from the original data",
        ),
        Flaw::Grouped => (
            "this number may have a thousands separator",
            "write the whole number that you mean in digits alone:\n1000 for a thousand, 1 for one",
        ),
        Flaw::Rounded => (
            "this number may have been rounded, since not all of its digits are written",
            "export it again from the original data,\nin a format that shows every digit",
        ),
        Flaw::Fraction => (
            "this is not a whole number",
            "only whole numbers can be read;\ncheck this value in the original data",
        ),
        Flaw::Sign => (
            "this number has a sign",
            "write a positive number without its sign;\nnegative numbers cannot be read",
        ),
        Flaw::Tie => (
            "two seats share a line, but a tie cannot be paid",
            "if these seats tied, your contest's rules must say who is ahead;\n\
             seats that did not tie each need their own line",
        ),
        Flaw::Split => (
            "this line of the column may have a thousands separator",
            "if it is one number, write 1234 for 1,234, or 5 for 5,0,\n\
             and check the list for a missing row;\n\
             if it is several numbers, give each its own line",
        ),
        Flaw::MisplacedStatus => (
            "a status must share its line with one seat and nothing else",
            "keep the status, since a seat without one is paid;\n\
             write it as 4 DNF or 3 DSQ, on its own line below the count",
        ),
        Flaw::Stray(char::REPLACEMENT_CHARACTER) => (
            "this is not UTF-8 text",
            "save the original again as plain text in UTF-8",
        ),
        Flaw::Stray(character) => return on_stray(character, job),
    };
    (cause.into(), help.into())
}

fn on_stray(character: char, job: JobName) -> (String, String) {
    let mut name = format!("`{character}`");
    if !character.is_ascii_graphic() {
        name += &format!(" (U+{:04X})", u32::from(character));
    }
    let help = match character {
        _ if is_separator(character) => {
            "several numbers take no quotes around them;\nif this is one number, write 5 for 5,0"
        }
        _ if is_invisible(character) => "type this again, with a space only if it is two numbers",
        _ if is_text(character) => {
            "remove a note with all of its numbers,\nor write the value that you mean in digits alone"
        }
        '"' | '\'' | '“' | '”' | '‘' | '’' => {
            "quotes must come in pairs, around one whole number"
        }
        '`' => "put a code fence on lines of its own, with nothing after it",
        '.' => "write each number in digits alone,\nand leave out any numbering of the lines",
        // With a space, a tie such as `2=6` would be paid as two places.
        _ if job == JobName::Prizes => "write each number in digits alone",
        _ => "write out each number that you mean in digits alone,\nwith spaces between numbers",
    };
    (format!("{name} cannot be part of a number"), help.into())
}

fn cause(kind: ErrorKind, job: JobName, words: &Words, index: usize) -> String {
    // This is used only in the list, where the job has accepted its count.
    let count = || {
        let word = &words.list[job.index_of_count()];
        format!("{} (line {})", word.value().unwrap_or(0), word.line_number)
    };
    match (kind, job.place_of(index)) {
        (ErrorKind::EndsEarly, _) if words.list.is_empty() => match words.title.has_digit() {
            true => "each line was taken for a title".into(),
            false => "the input has no numbers".into(),
        },
        (ErrorKind::EndsEarly, Place::Order(_)) => {
            format!("{kind}: the digit order has {index} of its ten digits")
        }
        (ErrorKind::EndsEarly, Place::Count) => "the input ends before the count".into(),
        (ErrorKind::EndsEarly, Place::List(entry)) => {
            let (count, length) = (count(), entry - 1);
            format!("{kind}: the count is {count}, but the list has {length}")
        }
        (ErrorKind::TooManyNumbers | ErrorKind::SeatOutOfRange, _) => {
            format!("{kind}, which is {}", count())
        }
        _ => kind.to_string(),
    }
}

fn help(kind: ErrorKind, job: JobName, words: &[Word], index: usize) -> String {
    match (job.place_of(index), job, kind) {
        (Place::Order(_), ..) => "start with the ten digits from least to greatest, each once,\n\
                                  with spaces between them; the usual order is 0 1 2 3 4 5 6 7 8 9"
            .into(),
        (Place::Count, JobName::Sort, _) => {
            format!("after the digit order, say how many numbers follow: 1 to {MAX_NUMBERS}")
        }
        // A count would make any bare column acceptable, so it is never asked for alone.
        (Place::Count, JobName::Prizes, _) => format!(
            "there can be 1 to {MAX_RANKS} seats;\n{RANKING}drop other columns;\n{NON_FINISHERS}"
        ),
        (_, JobName::Prizes, _) => ranking_rule(words),
        (.., ErrorKind::EndsEarly) => format!("{NO_COUNT}\n{TOO_FEW}"),
        (.., ErrorKind::TooManyNumbers) => format!("{NO_COUNT}\n{TOO_MANY}"),
        _ => "only numbers from 0 to 999999999 can be sorted".into(),
    }
}

fn ranking_rule(words: &[Word]) -> String {
    let (count, seats) = (words[0].value().unwrap_or(0), &words[1..]);
    let mut rule = String::from(RANKING);
    // The finishing order comes first, since it may stand only in a column that is dropped.
    if seats.len() > count {
        rule += "drop other columns, and write 5 for 5,0;\n";
    }
    if let Some(absent) = absent_seats(count, seats) {
        rule += &format!("not listed, if the count is {count}: {absent};\n");
    }
    rule + NON_FINISHERS
}
