//! The help on a ranking.
//!
//! Any whole ranking is accepted, so this states the format, and guesses no repair. Its order
//! matters: what a person deletes first may be all that holds a status, a tie or the order.

use crate::solve::{Fault, Refusal};
use crate::words::spelling::{bare, is_invisible, is_separator, narrow};
use crate::words::{Flaw, JobName, Place, Word};
use tinyrank_core::MAX_RANKS;

const FORMAT: &str = "start with the count of all seats, including any non-finishers;\n\
                      if you began with the winner, the count is missing from the top;\n\
                      then list each seat number once, in finishing order";
const TIES: &str = "listing tied seats does not settle a tie: they are paid in the\n\
                    order written; to share a prize, see `tinyrank --help`";
const COLUMNS: &str = "another column may be all that shows the order or a tie, so\n\
                       put the rows in finishing order and settle ties; only then\n\
                       drop other columns, but keep any status";
const NON_FINISHERS: &str = "to pay non-finishers and disqualified seats 0, give each\n\
                             a status (4 DNF, or 3 DSQ), with one seat to a line";

const ON_A_REMARK: &str = "if text or a mark on this line takes seats out of the ranking,\n\
                           give each a status such as 4 DNF, and list one seat to a line;\n\
                           if it changes the order, put the list in its final order;\n\
                           if it shows a tie, settle that as `tinyrank --help` says;\n\
                           only then can the text or mark go";
pub const ON_A_LATE_STATUS: &str = "if the status is right, keep it, and delete the entry that has\n\
                                    none; if it is wrong, delete the line with the status";
pub const ON_SEAT_NUMBERS: &str = "the seats must be numbered from 1; if these are bibs or car\n\
                                   numbers, give each contestant a seat number and write that\n\
                                   instead, without changing the finishing order";

/// The core knows no statuses, so it sees only a repeated seat, or one number too many.
pub fn blame_late_status(words: &[Word], mut refusal: Refusal) -> Refusal {
    if let Some(first) = earlier_listing(words, refusal.index)
        && words[first].status.is_some() != words[refusal.index].status.is_some()
    {
        refusal.fault = Fault::LateStatus;
    }
    refusal
}

/// Where the seat at `index` was listed before.
pub fn earlier_listing(words: &[Word], index: usize) -> Option<usize> {
    let seat = words.get(index)?.value()?;
    (1..index).find(|&first| words[first].value() == Some(seat))
}

/// What comes before and after the help on the fault itself. Each string is one topic.
pub fn first_and_last_help(
    words: &[Word],
    refusal: Refusal,
) -> (Option<&'static str>, Vec<String>) {
    let Refusal { fault, index } = refusal;
    let remark = line_has_remark(words, index).then_some(ON_A_REMARK);
    match (fault, JobName::Prizes.place_of(index)) {
        (Fault::Core(_), Place::Count) => (None, count_rule()),
        (Fault::Flaw(flaw), _) if flaw.is_status() => (None, bare_rule(words)),
        (Fault::Flaw(_), Place::Count) => (remark, Vec::new()),
        (Fault::LateStatus, _) => (remark, bare_rule(words)),
        _ if remark.is_some() => (remark, bare_rule(words)),
        // Changing a word is a repair to the ranking too.
        _ => (None, list_rule(words)),
    }
}

/// A count would make any bare column acceptable, so it is never asked for alone.
fn count_rule() -> Vec<String> {
    let count = format!("there can be 1 to {MAX_RANKS} seats;\n{FORMAT}");
    vec![count, TIES.into(), COLUMNS.into(), NON_FINISHERS.into()]
}

fn list_rule(words: &[Word]) -> Vec<String> {
    let mut topics = bare_rule(words);
    if words.len() - 1 > words[0].value().unwrap_or(0) {
        topics.push(format!("{COLUMNS}; write 5 for 5,0"));
    }
    topics.push(NON_FINISHERS.into());
    topics
}

/// The start of `list_rule`. It says nothing of statuses or of dropping text, so it can follow help
/// on a status.
fn bare_rule(words: &[Word]) -> Vec<String> {
    // A seat that seems absent may be a winner who was read as the count, so these are one topic.
    let absent = not_listed(words).unwrap_or_default();
    vec![format!("{FORMAT}{absent}"), TIES.into()]
}

/// Names the first few seats that are not listed, unless a word such as `[2` may hide one.
fn not_listed(words: &[Word]) -> Option<String> {
    let count = words[0].value()?;
    let listed: Vec<_> = words[1..].iter().map(Word::value).collect::<Option<_>>()?;
    let mut absent = (1..=count).filter(|seat| !listed.contains(seat));
    let named = Vec::from_iter(absent.by_ref().take(5).map(|seat| seat.to_string())).join(", ");
    let line = format!(";\nnot listed, if the count is {count}: {named}");
    match absent.count() {
        0 if named.is_empty() => None,
        0 => Some(line),
        more => Some(format!("{line} and {more} more")),
    }
}

/// The job may stop at the seat before a remark, as it does at `3 MP` below a full list.
fn line_has_remark(words: &[Word], index: usize) -> bool {
    let rest_of_line = words[index..].chunk_by(Word::shares_line).next();
    rest_of_line.is_some_and(|rest| rest.iter().any(is_remark))
}

/// Whether `word` has text or a mark. No list of statuses is complete, so it may be one.
fn is_remark(word: &Word) -> bool {
    let is_plain = |c: char| c.is_ascii_digit() || is_separator(c) || is_invisible(c);
    match word.digits {
        // What it says cannot be known until the file is saved again.
        Err(Flaw::Stray(char::REPLACEMENT_CHARACTER)) => false,
        Err(Flaw::Stray(_) | Flaw::Sign) => !bare(word.text()).chars().map(narrow).all(is_plain),
        _ => false,
    }
}
