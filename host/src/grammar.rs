//! What each word of an input stands for, so that the advice can name it.

use crate::{spelling::Flaw, status, words::Word};

#[derive(Clone, Copy, PartialEq)]
pub enum JobName {
    Sort,
    Prizes,
}

/// Entries are counted from 1.
pub enum Place {
    Order(usize),
    Count,
    List(usize),
}

impl JobName {
    pub fn index_of_count(self) -> usize {
        match self {
            Self::Sort => 10,
            Self::Prizes => 0,
        }
    }

    pub fn place_of(self, index: usize) -> Place {
        match index.checked_sub(self.index_of_count()) {
            None => Place::Order(index + 1),
            Some(0) => Place::Count,
            Some(entry) => Place::List(entry),
        }
    }

    pub fn label(self, words: &[Word], index: usize) -> String {
        let role = match (self.place_of(index), self) {
            _ if matches!(words[index].digits, Err(Flaw::MisplacedStatus)) => "a status".into(),
            (Place::Order(entry), _) => format!("entry {entry} of the digit order"),
            (Place::Count, _) => "the count".into(),
            (Place::List(entry), Self::Sort) => format!("number {entry} of the list"),
            (Place::List(_), Self::Prizes) => format!("the seat {}", standing(words, index)),
        };
        format!("read as {role}")
    }
}

/// Such as `at rank 2`, or `marked DNF`.
pub fn standing(words: &[Word], index: usize) -> String {
    let lead = words[index].status.map_or("at rank", |_| "marked");
    format!("{lead} {}", status::place(&words[1..=index]))
}
