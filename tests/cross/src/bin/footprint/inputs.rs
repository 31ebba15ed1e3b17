//! What the images are measured on.

use std::fs;
use test_support::{
    oracle::{self, CONTEST_TABLE, counted, lines},
    root,
};

pub struct Sample {
    pub input: String,
    pub answer: String,
}

pub fn full(job: &str) -> Sample {
    let read = |end| fs::read_to_string(root().join(format!("tests/cases/{job}/full.{end}")));
    Sample {
        input: read("in").unwrap(),
        answer: read("out").unwrap(),
    }
}

/// Inputs of `count` numbers, in the shapes that are hardest for a heap.
pub fn shaped(job: &str, count: u32) -> Vec<(&'static str, Sample)> {
    let order = [0, 4, 8, 9, 3, 5, 6, 2, 1, 7];
    let sample = |list: &[u32]| match job {
        "sort" => Sample {
            input: lines(&order) + &counted(list),
            answer: lines(&oracle::sorted(&order, list)),
        },
        _ => Sample {
            input: counted(list),
            answer: lines(&oracle::paid(list, &CONTEST_TABLE)),
        },
    };
    let mut list = Vec::from_iter(1..=count);
    if job == "prizes" {
        return vec![("ascending", sample(&list))];
    }
    list.iter_mut()
        .for_each(|number| *number = 100_000_000 + *number * 111_111);
    let mut list = oracle::sorted(&order, &list);
    let ascending = sample(&list);
    list.reverse();
    let descending = sample(&list);
    list.fill(777_777_777);
    vec![
        ("ascending", ascending),
        ("descending", descending),
        ("all-equal", sample(&list)),
    ]
}
