//! Hands the prizes down a ranking, past the seats that have a status.

use crate::solve::{Refusal, solve};
use crate::{arguments::Prizes, words::Word};
use tinyrank_core::PrizeJob;

/// `words` is the count and then the seats.
pub fn pay(words: &[Word], options: &Prizes) -> Result<Vec<u8>, Refusal> {
    let mut unpaid = options.amounts.iter().copied();
    let seats = words.get(1..).unwrap_or_default();
    // The core checks every seat alike, so it gets a prize for each entry of the list.
    let prizes = Vec::from_iter(seats.iter().map(|seat| match seat.status {
        Some(_) => 0,
        None => unpaid.next().unwrap_or(0),
    }));
    let mut job = PrizeJob::new();
    job.set_table(&prizes);
    let answer = solve(&mut job, words)?;
    match options.table {
        true => Ok(table(seats, &prizes).into()),
        false => Ok(answer),
    }
}

fn table(seats: &[Word], prizes: &[u32]) -> String {
    let mut rank = 0;
    let rows = String::from_iter(seats.iter().zip(prizes).map(|(seat, prize)| {
        rank += usize::from(seat.status.is_none());
        let place = seat.status.map_or(rank.to_string(), String::from);
        format!("{place}\t{}\t{prize}\n", seat.value().unwrap_or(0))
    }));
    let total: u64 = prizes.iter().copied().map(u64::from).sum();
    format!("Place\tSeat\tPrize\n{rows}Total\t\t{total}\n")
}
