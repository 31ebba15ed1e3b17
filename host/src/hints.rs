//! Help that takes the whole input to find, since a job stops at its first fault.

use crate::{grammar::JobName, solve::solve, spelling::Flaw, words::Word};
use tinyrank_core::{Job, PrizeJob, SortJob};

pub fn other_job(job: JobName, words: &[Word]) -> Option<String> {
    let (name, other): (_, &mut dyn Job) = match job {
        JobName::Sort => ("prizes", &mut PrizeJob::new()),
        JobName::Prizes => ("sort", &mut SortJob::new()),
    };
    let hint = format!("this input suits the other job: run `tinyrank {name}`");
    solve(other, words).is_ok().then_some(hint)
}

/// Whether the words would be a whole ranking if a count stood before them.
pub fn lacks_only_a_count(words: &[Word]) -> bool {
    let mut job = PrizeJob::new();
    job.feed(format!("{} ", words.len()).as_bytes()).is_ok() && solve(&mut job, words).is_ok()
}

pub fn absent_seats(count: usize, seats: &[usize]) -> String {
    let mut absent = (1..=count).filter(|seat| !seats.contains(seat));
    let named = Vec::from_iter(absent.by_ref().take(5).map(|seat| seat.to_string())).join(", ");
    let rule = format!("each seat from 1 to {count} must stand once");
    match absent.count() {
        0 if named.is_empty() => rule,
        0 => format!("{rule};\nabsent from the list: {named}"),
        more => format!("{rule};\nabsent from the list: {named} and {more} more"),
    }
}

/// Whether the first line holds more than numbers, and is not the only line.
pub fn starts_like_a_title(words: &[Word]) -> bool {
    let mut lines = words.chunk_by(|a, b| a.line_number == b.line_number);
    let is_stray = |word: &Word| matches!(word.digits, Err(Flaw::Stray(_)));
    lines.next().is_some_and(|line| line.iter().any(is_stray)) && lines.next().is_some()
}
