//! Hints that are proved by solving the input in another way.

use crate::{grammar::JobName, solve::solve, words::Word};
use tinyrank_core::{Job, PrizeJob, SortJob};

pub fn other_job(job: JobName, words: &[Word]) -> Option<String> {
    let (name, other): (_, &mut dyn Job) = match job {
        JobName::Sort => ("prizes", &mut PrizeJob::new()),
        JobName::Prizes => ("sort", &mut SortJob::new()),
    };
    solve(other, words).ok()?;
    Some(format!(
        "this input suits the other job: run `tinyrank {name}`"
    ))
}

pub fn missing_count(job: JobName, words: &[Word]) -> Option<String> {
    let JobName::Prizes = job else { return None };
    let (count, mut job) = (words.len(), PrizeJob::new());
    job.feed(format!("{count} ").as_bytes()).ok()?;
    solve(&mut job, words).ok()?;
    let winner = words.first()?.value()?;
    Some(format!(
        "it looks as if the count is missing: this is a whole ranking;\n\
         if seat {winner} won, put the count, {count}, before it;\n\
         if {winner} is the count, check the list for a lost or mistyped seat"
    ))
}
