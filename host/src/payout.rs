//! Hands the prizes down a ranking, past the seats that have a status.

use crate::solve::{Refusal, solve};
use crate::words::{Flaw, Word, layout};
use std::collections::HashSet;
use tinyrank_core::PrizeJob;

/// `words` is the count and then the seats.
pub fn pay(words: &mut [Word], amounts: &[u32], as_table: bool) -> Result<Vec<u8>, Refusal> {
    let mut unpaid = amounts.iter().copied();
    let seats = words.get_mut(1..).unwrap_or_default();
    // The core checks every seat alike, so it gets a prize for each entry of the list.
    let prizes = Vec::from_iter(seats.iter().map(|seat| match seat.status {
        Some(_) => 0,
        None => unpaid.next().unwrap_or(0),
    }));
    flag_unknown_order(seats, &prizes);
    let mut job = PrizeJob::new();
    job.set_table(&prizes);
    let answer = solve(&mut job, words)?;
    match as_table {
        true => Ok(table(&words[1..], &prizes).into()),
        false => Ok(answer),
    }
}

fn flag_unknown_order(seats: &mut [Word], prizes: &[u32]) {
    // In any other list, the numbers on a line may not be seats, and the core finds the true fault.
    let listed: HashSet<_> = seats.iter().filter_map(Word::value).collect();
    let has_each_seat_once = (1..=seats.len()).all(|seat| listed.contains(&seat));
    let first_in_doubt = |view| {
        let shared = layout::first_on_a_shared_line(seats, view)?;
        // From here on, columns side by side would put the seats in another order.
        let later = layout::first_in_a_later_column(seats, view);
        let unsettled = later.map_or(shared, |at| at.min(shared));
        let wins_something = prizes[unsettled..].iter().any(|&prize| prize > 0);
        wins_something.then_some(shared)
    };
    if has_each_seat_once && let Some(at) = layout::VIEWS.into_iter().find_map(first_in_doubt) {
        layout::flag_pair(seats, at, Flaw::UnknownOrder);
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
