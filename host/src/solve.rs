//! Passes words to a job, and says which one it refused.

use crate::{spelling::Flaw, words::Word};
use tinyrank_core::{ErrorKind, Job};

pub const ORDER_LENGTH: usize = 10;

#[derive(Clone, Copy)]
pub enum JobName {
    Sort,
    Prizes,
}

/// What a word stands for. Entries are counted from 1.
#[derive(Clone, Copy)]
pub enum Place {
    Order(usize),
    Count,
    List(usize),
}

impl JobName {
    pub fn index_of_count(self) -> usize {
        match self {
            Self::Sort => ORDER_LENGTH,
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
}

#[derive(Clone, Copy)]
pub enum Fault {
    Spelling(Flaw),
    Core(ErrorKind),
}

pub struct Refusal {
    pub fault: Fault,
    /// The offending word, or one past the last if the input ends early.
    pub index: usize,
}

pub fn solve(job: &mut dyn Job, words: &[Word]) -> Result<Vec<u8>, Refusal> {
    for (index, word) in words.iter().enumerate() {
        push(job, word).map_err(|fault| Refusal { fault, index })?;
    }
    let answer = job.finish().map_err(|error| Refusal {
        fault: Fault::Core(error.kind()),
        index: words.len(),
    })?;
    Ok(answer.collect())
}

fn push(job: &mut dyn Job, word: &Word) -> Result<(), Fault> {
    let digits = word
        .digits
        .as_ref()
        .map_err(|&flaw| Fault::Spelling(flaw))?;
    let pushed = job.feed(digits.as_bytes()).and_then(|()| job.push(b' '));
    pushed.map_err(|error| Fault::Core(error.kind()))
}
