//! Which layouts of a list are read, and which break a column.

use crate::{answered, refusal, run};
use test_support::{
    oracle,
    random::{self, for_seeds},
};

const ORDER: &str = "0 1 2 3 4 5 6 7 8 9\n";
const MARKS: [&str; 9] = [
    ",", ";", ", ", "\t;;", "\u{a0}", "\u{2009}", "\u{202f}", "，", "\u{3000}",
];

#[test]
fn a_mark_between_two_entries_of_a_column_is_refused_whatever_the_count() {
    for mark in MARKS {
        for (list, line) in [("4\n2|5\n1\n3", 3), ("2|5\n4\n1|3", 2), ("4\n1\n3 2|5", 4)] {
            for count in [4, 5, 6] {
                let list = format!("{count}\n{}", list.replace('|', mark));
                let tie = refusal(run(&["prizes"], &list));
                assert!(tie.starts_with(&format!("error: <stdin>:{line}:")), "{tie}");
                assert!(tie.contains("a tie cannot be paid") && tie.contains("no ties"));

                let split = refusal(run(&["sort"], format!("{ORDER}{list}")));
                assert!(split.starts_with(&format!("error: <stdin>:{}:", line + 1)));
                assert!(split.contains("thousands") && split.contains("missing row"));
            }
        }
    }
}

#[test]
fn any_other_fault_at_or_above_a_mark_keeps_its_own_cause() {
    for (input, cause) in [
        ("4\n9\n1,2\n3", "not between 1 and the count"),
        ("999999999,1,2\n3\n4", "over the capacity"),
        ("3\n1\n2,Ben\n3", "`B` cannot"),
        ("3\n1\n-2,3", "has a sign"),
        ("3\n1,2\nTotal\n3", "`T` cannot"),
        ("3\n1\n2,3,DNF", "a status must"),
    ] {
        let message = refusal(run(&["prizes"], input));
        assert!(message.lines().next().unwrap().contains(cause), "{message}");
    }
}

#[test]
fn only_entries_of_the_list_make_or_break_a_column() {
    for input in [
        "4,1\n2\n3\n4",
        "4 1\n2,3\n4",
        "4\n1,2,3\n4\n,,\n",
        "```\n4\n1,2,3\n4\n```",
        "4\n1\n\"2\" \t\x0b\x0c3\n4",
    ] {
        let paid = run(&["prizes"], input).stdout;
        assert_eq!(paid, "100000\n50000\n30000\n20000\n", "{input:?}");
    }
    let outcome = run(&["sort"], "0\n1,2,3,4,5,6,7,8\n9\n2\n7,5\n");
    assert_eq!(outcome, answered("5\n7\n"));
}

/// A column, a single row, or a grid whose last row may be short. Empty cells may pad each row.
#[test]
fn no_ordinary_layout_is_refused() {
    for_seeds(300, |rng| {
        let count = rng.usize(1..=30);
        let sort = ("sort", &random::order(rng)[..], random::numbers(rng, count));
        for (job, order, list) in [sort, ("prizes", &[], random::seats(rng, count))] {
            let mark = rng.choice(MARKS).unwrap();
            let width = rng.choice([1, 1, 2, 3, 10, count]).unwrap();
            let [indent, padding] = [(); 2].map(|()| mark.repeat(rng.usize(..3)));
            let end = rng.choice(["\n", "\r\n", "\r", "\n\n"]).unwrap();
            let row = |cells: &[u32]| {
                let cells = Vec::from_iter(cells.iter().map(u32::to_string)).join(mark);
                format!("{indent}{cells}{padding}{end}")
            };
            let head = row(order) + &row(&[count as u32]);
            let text = head + &String::from_iter(list.chunks(width).map(row));
            let clean = oracle::lines(order) + &oracle::counted(&list);
            let answer = oracle::solve(job, clean.as_bytes()).unwrap();
            assert_eq!(run(&[job], &text), answered(&answer), "{text:?}");
        }
    });
}
