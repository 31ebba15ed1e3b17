//! Help that takes the whole input to find, since a job stops at its first fault.

use crate::solve::solve;
use crate::words::{JobName, Word, Words, spelling::Flaw};
use tinyrank_core::{Job, PrizeJob, SortJob};

pub fn other_job(job: JobName, text: &str) -> Option<String> {
    let (command, name, other): (_, _, &mut dyn Job) = match job {
        JobName::Sort => ("prizes", JobName::Prizes, &mut PrizeJob::new()),
        JobName::Prizes => ("sort", JobName::Sort, &mut SortJob::new()),
    };
    solve(other, &Words::split(name, text).list).ok()?;
    Some(format!(
        "this input suits the other job: run `tinyrank {command}`"
    ))
}

/// Names the first few seats that are not listed, unless a word such as `[2` may hide one.
pub fn absent_seats(count: usize, seats: &[Word]) -> Option<String> {
    let listed: Vec<_> = seats.iter().map(Word::value).collect::<Option<_>>()?;
    let mut absent = (1..=count).filter(|seat| !listed.contains(seat));
    let named = Vec::from_iter(absent.by_ref().take(5).map(|seat| seat.to_string())).join(", ");
    match absent.count() {
        0 if named.is_empty() => None,
        0 => Some(named),
        more => Some(format!("{named} and {more} more")),
    }
}

/// Whether the first line holds more than numbers, and is not the only line.
pub fn starts_like_a_title(words: &[Word]) -> bool {
    let mut lines = words.chunk_by(Word::shares_line);
    let is_stray = |word: &Word| matches!(word.digits, Err(Flaw::Stray(_)));
    lines.next().is_some_and(|line| line.iter().any(is_stray)) && lines.next().is_some()
}
