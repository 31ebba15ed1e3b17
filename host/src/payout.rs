//! Hands the prizes down a ranking, past the seats that have a status.

use crate::solve::{Refusal, solve};
use crate::words::Word;
use tinyrank_core::{CONTEST_PRIZES, PrizeJob};

/// `words` is the count and then the seats. With no `amounts`, the contest's are paid.
pub fn pay(words: &[Word], amounts: &[u32]) -> Result<Vec<u8>, Refusal> {
    let amounts = match amounts {
        [] => CONTEST_PRIZES,
        _ => amounts,
    };
    let mut unpaid = amounts.iter().copied();
    let seats = words.get(1..).unwrap_or_default();
    // The core checks every seat alike, so it gets a prize for each entry of the list.
    let prizes = Vec::from_iter(seats.iter().map(|seat| match seat.status {
        Some(_) => 0,
        None => unpaid.next().unwrap_or(0),
    }));
    let mut job = PrizeJob::new();
    job.set_table(&prizes);
    solve(&mut job, words)
}
