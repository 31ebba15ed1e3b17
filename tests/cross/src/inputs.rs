//! What the images are run on.

use crate::rig::Reply;
use std::fs;
use test_support::{
    oracle::{self, counted, lines},
    root,
};

/// That of `sort/full.in`.
pub const ORDER: [u32; 10] = [0, 4, 8, 9, 3, 5, 6, 2, 1, 7];

pub fn full(job: &str) -> String {
    fs::read_to_string(root().join(format!("tests/cases/{job}/full.in"))).unwrap()
}

/// The oracle's answer, with no limit on the count.
pub fn answer(job: &str, input: &str) -> String {
    let verdict = match job {
        "sort" => oracle::sort(input.as_bytes(), usize::MAX),
        _ => oracle::prizes(input.as_bytes(), usize::MAX, &oracle::CONTEST_TABLE),
    };
    verdict.unwrap()
}

/// The oracle's answer or refusal, as a rig gives it.
pub fn reply(job: &str, input: &[u8]) -> Reply {
    oracle::solve(job, input).map_err(|(kind, line)| (kind as u8, line.unwrap_or(0)))
}

pub fn ascending(job: &str, count: u32) -> String {
    shaped(job, count).remove(0)
}

/// Inputs of `count` numbers, in the shapes that are hardest for a heap: ascending, and for sort
/// also descending and all equal.
pub fn shaped(job: &str, count: u32) -> Vec<String> {
    let list = Vec::from_iter(1..=count);
    if job == "prizes" {
        return vec![counted(&list)];
    }
    let list = Vec::from_iter(list.iter().map(|number| 100_000_000 + number * 111_111));
    let ascending = oracle::sorted(&ORDER, &list);
    let descending = ascending.iter().rev().copied().collect();
    let lists = [ascending, descending, vec![777_777_777; list.len()]];
    lists.map(|list| lines(&ORDER) + &counted(&list)).into()
}
