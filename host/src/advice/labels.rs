//! Says what a word was read as.

use crate::words::{JobName, Place, Word};

pub fn label(job: JobName, words: &[Word], index: usize) -> String {
    let role = match (job.place_of(index), job) {
        _ if matches!(words[index].digits, Err(flaw) if flaw.is_status()) => "a status".into(),
        (Place::Order(entry), _) => format!("entry {entry} of the digit order"),
        (Place::Count, _) => "the count".into(),
        (Place::List(entry), JobName::Sort) => format!("number {entry} of the list"),
        (Place::List(_), JobName::Prizes) => format!("the seat {}", standing(words, index)),
    };
    format!("read as {role}")
}

/// Such as `at rank 2`. A status is not named, since a long one would not fit the screen.
pub fn standing(words: &[Word], index: usize) -> String {
    let finishers = words[1..=index].iter().filter(|seat| seat.status.is_none());
    match words[index].status {
        Some(_) => "with a status".into(),
        None => format!("at rank {}", finishers.count()),
    }
}
