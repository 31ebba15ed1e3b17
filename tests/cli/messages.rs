//! What the command says on standard error.

use crate::{refusal, run};
use std::fmt::Write;
use test_support::{cases, root};

/// `UPDATE_EXPECT=1 cargo test --test cli` rewrites the snapshot; read its diff.
#[test]
fn messages_match_their_snapshot() {
    let mut messages = String::new();
    let mut record = |name: &str, job, input: &[u8]| {
        let outcome = run(&[job], input);
        let message = match outcome.status {
            Some(0) => outcome.stderr,
            _ => refusal(outcome),
        };
        if !message.is_empty() {
            writeln!(messages, "# {job}: {name}\n{message}").unwrap();
        }
    };
    for case in cases::all() {
        let name = case.path.file_stem().unwrap().to_string_lossy();
        record(&name, case.job, &case.input);
    }
    let (zeros, spaces) = ("0".repeat(1_000_000), " ".repeat(1_000_000));
    for (name, input) in [
        ("a megabyte of digits", &*"7".repeat(1_000_000)),
        ("a megabyte of open quotes", &"“ ".repeat(250_000)),
        ("a fault deep in a long word", &format!("{zeros}x")),
        ("a fault deep in a long line", &format!("{spaces}0 1")),
        ("a long run of zero-width text", &"\u{200b}".repeat(300_000)),
        (
            "an 8-bit escape, and right-to-left text",
            "1 \u{9b}31m \u{202e}1",
        ),
        ("a character that prints nothing", "1 1\u{2800}"),
        ("a column after wide characters and a tab", "２、\t１　１"),
        ("a count with no line end", "3"),
        ("a lone NUL", "2 1\0 2"),
        ("a numbered list", "2\n1. 2\n2. 1"),
        ("two numbers in one cell", "2\n\"2 1\""),
        ("a comment below the first number", "1 # seats\n1"),
        ("a fault below a title", "\"seat\",\"\"\r\r# 2\r1\r2"),
        ("a data frame's header", "0\n2\n2\n1"),
    ] {
        record(name, "prizes", input.as_bytes());
    }
    expect_test::expect_file![root().join("tests/cli/messages.txt")].assert_eq(&messages);
}

/// Checks that `hint` is given for each of `fitting`, and for none of `others`.
fn check_hint(hint: &str, job: &str, start: &str, fitting: &[&str], others: &[&str]) {
    for input in [fitting, others].concat() {
        let message = refusal(run(&[job], format!("{start}{input}")));
        let is_given = message.contains(hint);
        assert_eq!(is_given, fitting.contains(&input), "{input:?}: {message}");
    }
}

#[test]
fn a_surplus_beside_two_halves_says_that_they_may_be_one_number() {
    let fitting = [
        "1\n5,0",
        "1\n1234,50",
        "1\n1234,0000",
        "1\n123 456.0",
        "2\n1,234\n5",
        "1\n5\n1\u{202f}234",
    ];
    let others = [
        "1\n5 6",
        "1\n1234,567",
        "1\n1,2345",
        "1\n1;234",
        "1\n1\n  234",
        "3\n1,234\n5\n6",
        "1\n5\n6\n1,234",
        "3\n1,234",
        "2\n1,234 1234567890",
    ];
    let order = "0,1,2,3,4,5,6,7,8,9\n";
    check_hint("may be one number", "sort", order, &fitting, &others);
}

#[test]
fn a_whole_ranking_with_no_count_says_so() {
    let fitting = ["3 1 2", "1 2 3", "2 1", "seat\n1"];
    let others = ["", "4 1 2", "3 1 1", "3 1 2 x"];
    check_hint("count is missing", "prizes", "", &fitting, &others);
}

#[test]
fn a_data_frames_header_is_named_where_it_fits() {
    let fitting = [
        "0\n0\n8\n1",
        ",0,1,2\n0,0,8,1",
        ",0\n1,0\n2,8",
        "0,1,2,3,4,5,6,7,8,9\n0,8,1,3,5,4,9,7,6,2",
        "0,1,2,3,4,5,6,7,8,9,10,11\n0,8,1,3,5,4,9,7,6,2,1,5",
    ];
    let others = ["0\n8\n8", "0\n8\n0", "0 8 1\n0", "0,1,2,3,4,5,6,7,8,9\n778"];
    check_hint("data frame's header", "sort", "", &fitting, &others);
}

#[test]
fn what_stands_far_from_a_fault_does_not_change_its_message() {
    for list in ["-5\n6\n7\n", "5\n6\n7\n8\n", "5x\n6\n7\n"] {
        let message = |rest: &[u8]| {
            let input = [b"0 8 1 3 5 4 9 7 6 2\n1\n", list.as_bytes(), rest];
            refusal(run(&["sort"], input.concat()))
        };
        for rest in [&b"1,234"[..], b"\xe9", b"\0"] {
            assert_eq!(message(rest), message(b""));
        }
    }
}
