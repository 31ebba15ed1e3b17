//! Passes words to a job, and says which one it refused.

use crate::words::{Flaw, Word};
use tinyrank_core::{ErrorKind, Job};

#[derive(Clone, Copy)]
pub enum Fault {
    Flaw(Flaw),
    Core(ErrorKind),
    /// A seat is listed both with and without a status.
    LateStatus,
}

#[derive(Clone, Copy)]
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
    let digits = word.digits.as_ref().map_err(|&flaw| Fault::Flaw(flaw))?;
    let pushed = job.feed(digits.as_bytes()).and_then(|()| job.push(b' '));
    pushed.map_err(|error| Fault::Core(error.kind()))
}
