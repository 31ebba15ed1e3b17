//! Help that takes the whole input to find, since a job stops at its first fault.

use crate::payout::pay;
use crate::solve::{Fault, solve};
use crate::words::{Flaw, JobName, Word, Words, is_text, spelling::SOFT_BREAKS};
use tinyrank_core::{CONTEST_PRIZES, ErrorKind, SortJob};

pub fn other_job(job: JobName, text: &str) -> Option<String> {
    let list_for = |other| Words::split(other, text).list;
    let (command, answer) = match job {
        JobName::Sort => {
            let mut list = list_for(JobName::Prizes);
            ("prizes", pay(&mut list, CONTEST_PRIZES, false))
        }
        JobName::Prizes => ("sort", solve(&mut SortJob::new(), &list_for(JobName::Sort))),
    };
    answer.ok()?;
    Some(format!(
        "this input suits the other job: run `tinyrank {command}`"
    ))
}

/// This offers no repair: a line end in place of the break would pay a tie stacked in one cell.
pub fn soft_break(text: &str) -> Option<&'static str> {
    let fact = "a soft line break (Shift+Enter) does not end a line";
    text.contains(SOFT_BREAKS).then_some(fact)
}

pub fn title_rule(job: JobName, words: &Words, fault: Fault) -> Option<&'static str> {
    Some(match fault {
        _ if starts_like_a_title(&words.list) => match job {
            JobName::Sort => "if this line is a title, put `#` and a space before it",
            JobName::Prizes => {
                "if this line is a title that names no seat,\nput `#` and a space before it"
            }
        },
        Fault::Flaw(Flaw::Stray(c)) if is_text(c) && job == JobName::Sort => {
            "text can stand only above the numbers"
        }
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

/// Whether the first line holds more than numbers, and is not the only line.
fn starts_like_a_title(words: &[Word]) -> bool {
    let mut lines = words.chunk_by(Word::shares_line);
    let is_stray = |word: &Word| matches!(word.digits, Err(Flaw::Stray(_)));
    lines.next().is_some_and(|line| line.iter().any(is_stray)) && lines.next().is_some()
}
