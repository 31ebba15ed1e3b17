//! Hands the prizes down a ranking, past the seats that have a status.

use crate::solve::{Fault, Refusal, solve};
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
    let answer = solve(&mut job, words).map_err(|refusal| blame_late_status(words, refusal))?;
    match options.table {
        true => Ok(table(seats, &prizes).into()),
        false => Ok(answer),
    }
}

/// The core knows no statuses, so it sees only a repeated seat, or one number too many.
fn blame_late_status(words: &[Word], mut refusal: Refusal) -> Refusal {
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

fn table(seats: &[Word], prizes: &[u32]) -> String {
    let rows = String::from_iter(prizes.iter().enumerate().map(|(index, prize)| {
        let rank = rank(&seats[..=index]).to_string();
        let rank = seats[index].status.unwrap_or(&rank);
        let seat = seats[index].value().unwrap_or(0);
        format!("{rank}\t{seat}\t{prize}\n")
    }));
    let total: u64 = prizes.iter().copied().map(u64::from).sum();
    format!("Place\tSeat\tPrize\n{rows}Total\t\t{total}\n")
}

/// The rank of the last of `seats`, among those that have no status.
pub fn rank(seats: &[Word]) -> usize {
    seats.iter().filter(|seat| seat.status.is_none()).count()
}
