//! Says what a word was read as.

use crate::payout::rank_or_status;
use crate::words::{JobName, Place, Word, spelling::Flaw};

pub fn label(job: JobName, words: &[Word], index: usize) -> String {
    let role = match (job.place_of(index), job) {
        _ if matches!(words[index].digits, Err(Flaw::MisplacedStatus)) => "a status".into(),
        (Place::Order(entry), _) => format!("entry {entry} of the digit order"),
        (Place::Count, _) => "the count".into(),
        (Place::List(entry), JobName::Sort) => format!("number {entry} of the list"),
        (Place::List(_), JobName::Prizes) => format!("the seat {}", standing(words, index)),
    };
    format!("read as {role}")
}

/// Such as `at rank 2`, or `marked DNF`.
pub fn standing(words: &[Word], index: usize) -> String {
    let lead = words[index].status.map_or("at rank", |_| "marked");
    format!("{lead} {}", rank_or_status(&words[1..=index]))
}
