//! Recognises inputs whose numbers are sound but whose layout is not the job's. Mending the
//! offending word alone would turn such an input into a wrong answer.

use crate::{
    solve::{JobName, ORDER_LENGTH, solve},
    words::Word,
};
use tinyrank_core::{ErrorKind, Job, PrizeJob, SortJob};

pub fn other_job(job: JobName, words: &[Word]) -> Option<String> {
    let name = match job {
        JobName::Sort => solve(&mut PrizeJob::new(), words).and(Ok("prizes")),
        JobName::Prizes => solve(&mut SortJob::new(), words).and(Ok("sort")),
    };
    let name = name.ok()?;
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
        "it looks as if the count is missing, since these numbers are a whole ranking; \
         if seat {winner} won, put the count, {count}, before it; \
         if {winner} is the count, check the list for a lost or mistyped seat"
    ))
}

/// pandas names columns 0, 1, 2 and so on. Such a row can also be the start of a digit order, so
/// it fits only if it is too long for that, or if a 0 in it or just below it was refused.
pub fn data_frame_header(words: &[Word], index: usize) -> Option<String> {
    let mut rows = words.chunk_by(|a, b| a.line_number == b.line_number);
    let (header, below) = (rows.next()?, rows.next()?);
    let counts_up = (header.iter().map(Word::value)).eq((0..header.len()).map(Some));
    let refused = words[..header.len() + below.len()].get(index);
    let fits = header.len() > ORDER_LENGTH || refused.and_then(Word::value) == Some(0);
    (counts_up && fits).then(|| {
        format!(
            "line {} may be a data frame's header; if so, export the data again with no header \
             and no index column",
            header[0].line_number
        )
    })
}

/// Looks at a surplus word and its neighbours for the two halves of `1,234` or `5,0`.
pub fn split_number(kind: ErrorKind, words: &[Word], index: usize) -> Option<String> {
    if kind != ErrorKind::TooManyNumbers {
        return None;
    }
    // Before a surplus there are at least a count and one number.
    let mut pairs = words[index - 2..].windows(2).take(3);
    pairs.any(|pair| are_halves(&pair[0], &pair[1])).then(|| {
        "two parts here may be one number, with a thousands separator or a decimal comma; \
         if so, write 1234 for 1,234 or 1 234, and 5 for 5,0"
            .into()
    })
}

fn are_halves(left: &Word, right: &Word) -> bool {
    if left.line_number != right.line_number {
        return false;
    }
    let length = |word: &Word| word.text().chars().take_while(|c| c.is_numeric()).count();
    let is_thousands = length(left) <= 3 && length(right) == 3;
    match &left.line[left.span.end..right.span.start] {
        "," | "，" => is_thousands || length(right) <= 2 || right.value() == Some(0),
        " " | "\u{a0}" | "\u{2009}" | "\u{202f}" => is_thousands,
        _ => false,
    }
}
