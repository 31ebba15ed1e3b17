//! Turns a refusal into words that say what to change.
//!
//! Following the advice must not lead to a wrong answer. So where a word has two readings, the
//! advice gives both, and it never says just to delete a character.

use crate::{
    grammar::{JobName, Place},
    hints,
    report::Report,
    solve::{Fault, Refusal},
    spelling::{Flaw, is_invisible, is_separator},
    title::is_text,
    words::{Word, Words},
};
use tinyrank_core::{ErrorKind, MAX_NUMBERS, MAX_RANKS};

pub fn explain(job: JobName, file: &str, words: &Words, refusal: Refusal) -> Report {
    let (list, index) = (&words.list, refusal.index);
    let (cause, help) = match refusal.fault {
        Fault::Spelling(flaw) => on_spelling(flaw, list.get(index + 1)),
        Fault::Core(kind) => (cause(kind, job, list, index), help(kind, job, index)),
    };
    let report = match list.get(index) {
        None => Report::new(format!("{file}: {cause}")),
        Some(word) => {
            let (line, column) = (word.line_number, word.column());
            Report::new(format!("{file}:{line}:{column}: {cause}")).show(word, job.label(index))
        }
    };
    if let Fault::Spelling(_) = refusal.fault {
        report.help(help)
    } else if let Some(hint) = hints::other_job(job, list) {
        report.help(hint)
    } else if words.title.has_digit() {
        // The title may hold the true count, and then a count made to fit would hide a lost seat.
        let unread = "numbers in a title are not read; if one is part of the input,\n\
                      move it to a line with no text";
        report.help(unread).help(help)
    } else {
        report.help(hints::missing_count(job, list).unwrap_or(help))
    }
}

/// Returns the cause and the help.
fn on_spelling(flaw: Flaw, next: Option<&Word>) -> (String, String) {
    let (cause, help) = match flaw {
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
            "a quoted cell must hold one whole number;\n\
             write 5 for 5,0, and put separate numbers in separate cells"
        }
        _ if is_invisible(character) => "type this again, with a space only if it is two numbers",
        _ if is_text(character) => {
            "text can stand only above the first number;\n\
             remove a note with all of its numbers,\n\
             or write the value that you mean in digits alone"
        }
        '"' | '\'' | '“' | '”' | '‘' | '’' => {
            "quotes must come in pairs, around one whole number"
        }
        '`' => "put a code fence on lines of its own, with nothing after it",
        '.' => "write each number in digits alone,\nand leave out any numbering of the lines",
        _ => "write out each number that you mean in digits alone,\nwith spaces between numbers",
    };
    (format!("{name} cannot be part of a number"), help.into())
}

fn cause(kind: ErrorKind, job: JobName, words: &[Word], index: usize) -> String {
    // This is used only in the list, where the job has accepted its count.
    let count = || {
        let word = &words[job.index_of_count()];
        format!("{} (line {})", word.value().unwrap_or(0), word.line_number)
    };
    match (kind, job.place_of(index)) {
        (ErrorKind::EndsEarly, _) if words.is_empty() => "the input has no numbers".into(),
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

fn help(kind: ErrorKind, job: JobName, index: usize) -> String {
    match (kind, job.place_of(index), job) {
        (_, Place::Order(_), _) => "start with the ten digits from least to greatest, each once,\n\
                                    with spaces between them: 0 8 1 3 5 4 9 7 6 2"
            .into(),
        (_, Place::Count, JobName::Sort) => {
            format!("after the digit order, say how many numbers follow: 1 to {MAX_NUMBERS}")
        }
        (_, Place::Count, JobName::Prizes) => {
            format!("before the list, say how many seats there are: 1 to {MAX_RANKS}")
        }
        (ErrorKind::EndsEarly, ..) => {
            "the count is not itself an entry; put back what is missing,\n\
             and change the count only if the list is right"
                .into()
        }
        (ErrorKind::NumberTooLarge, _, JobName::Sort) => {
            "only numbers from 0 to 999999999 can be sorted".into()
        }
        _ => "every number after the count is read as an entry,\n\
              so row numbers, other columns and thousands separators must go\n\
              (write 1234 for 1,234, and 5 for 5,0);\n\
              change the count only if the list is right"
            .into(),
    }
}
