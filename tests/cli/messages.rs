//! What the command says on standard error.

use crate::{answered, assert_says_in_order, pay, refusal, run};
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
    let (zeros, spaces) = ("0".repeat(20_000), " ".repeat(20_000));
    let (gap, wall) = ("\n".repeat(1_000_000), "\t".repeat(30));
    let seat = format!("{wall}{}９９{wall}", "０".repeat(30));
    let longest = format!("#1{gap}#\n100\n{seat}\n{seat}{}", "\n1".repeat(100));
    let widest = longest.replace(&seat, &format!("{}９９\n", "０".repeat(17)));
    let out_of_range = widest.replacen("９９", "１０１", 1) + "\u{b}";
    let tie = format!("#1{gap}#\n2\n1 2\u{b}3");
    for (name, input) in [
        ("a long run of digits", &*"7".repeat(20_000)),
        ("a long run of open quotes", &"“1".repeat(20_000)),
        ("a long run of kanji", &format!("1 {}", "語".repeat(999))),
        (
            "a long run of jamo",
            &format!("1 {}", "\u{1161}".repeat(999)),
        ),
        ("the most help at once", &longest),
        ("the most help, under the widest whole lines", &widest),
        ("the most help on a seat out of range", &out_of_range),
        ("the most help on a tie", &tie),
        ("a fault deep in a long word", &format!("{zeros}x")),
        ("a fault deep in a long line", &format!("{spaces}0 1")),
        ("a long run of zero-width text", &"\u{200b}".repeat(20_000)),
        ("an 8-bit escape and an override", "1 \u{9b}31m \u{202e}1"),
        ("a character that prints nothing", "1 1\u{2800}"),
        ("a column after wide characters and a tab", "２、\t１　１"),
        (
            "a cut inside a character",
            &format!("1 5{}5", "語".repeat(99)),
        ),
        ("a line that just fills the screen", &format!("0{:75}", 2)),
        ("a line that is one too long", &format!("0{:76}", 2)),
        ("a label that just fits", &format!("1{:48}", 2)),
        ("a label that is one too long", &format!("1{:49}", 2)),
        ("a repeated seat that is also the count", "3 3 03 1"),
        ("a repeated seat below a status", "3\n2 DSQ\n1\n1"),
        ("a seat with two statuses", "3\n2 DSQ\n2 DNF\n1"),
        ("a mistyped seat with a status", "3\n1\n1 DNF\n2"),
        ("an unknown status below a full list", "2\n1\n2\n1 MP"),
        ("a count with no line end", "3"),
        ("a lone NUL", "2 1\0 2"),
        ("a numbered list", "2\n1. 2\n2. 1"),
        ("echo in Windows' cmd", "\"3 2 3 1\" \r\n"),
        ("a year that starts a title", "2024 final\n1 1"),
        ("a date for a title", "25.12.2024\n1 1"),
        ("a comment below the first number", "1 # seats\n1"),
        ("a fault below a title", "\"seat\",\"\"\r\r# 2\r1\r2"),
        ("a count in the title", "Entrants: 5\n4 1 3 2"),
        ("a second code block", "```\n2 1\n```\n2"),
    ] {
        record(name, "prizes", input.as_bytes());
    }
    expect_test::expect_file![root().join("tests/cli/messages.txt")].assert_eq(&messages);
}

#[test]
fn every_bad_ranking_gets_the_same_rule() {
    for (input, absent, is_too_long) in [
        ("5 3 1 4 2", Some("5: 5"), false),
        ("7 2 5", Some("7: 1, 3, 4, 6, 7"), false),
        ("8 5 7 1 3 4 6 8", Some("8: 2"), false),
        ("3 2 1 5", Some("3: 3"), false),
        ("2 1 1", Some("2: 2"), false),
        ("2 1 1000000000", Some("2: 2"), false),
        ("3\n1 DSQ\n1 DNF\n2", Some("3: 3"), false),
        ("3\n\"2,3,1\"", None, false),
        ("3\n2\n2\n[1]", None, false),
        ("2 1 2 2.5", None, true),
        ("2 1 2 3", None, true),
        ("1 2 3", Some("1: 1"), true),
    ] {
        let message = refusal(run(&["prizes"], input));
        for part in [
            "all seats",
            "count is missing",
            "each seat number once, in finishing order",
            "does not settle a tie",
            "to share a prize, see `tinyrank --help`",
            "disqualified",
        ] {
            assert_eq!(message.matches(part).count(), 1, "{message}");
        }
        assert!(!message.contains("with spaces"), "{message}");
        // An absent seat may be the winner, read as the count. So it follows that warning in one help.
        let (_, below_warning) = message.split_once("count is missing").unwrap();
        let (same_help, _) = below_warning.split_once("= help:").unwrap();
        let named = same_help.split("not listed, if the count is ").nth(1);
        assert_eq!(named.map(str::trim_end), absent);
        assert_eq!(message.contains("not listed"), absent.is_some());
        for part in ["column", "keep any status"] {
            assert_eq!(message.contains(part), is_too_long, "{message}");
        }
    }
}

#[test]
fn a_column_of_places_may_go_only_once_the_order_and_the_ties_are_settled() {
    // In finishing order with a tie, and then in seat order.
    for rows in ["1,2\n2,3\n2,1\n4,4", "3,1\n1,2\n4,3\n2,4"] {
        for top in ["Place,Seat", "Place,Seat\n4"] {
            let message = refusal(run(&["prizes"], format!("{top}\n{rows}")));
            let advice = [
                "all that shows the order or a tie",
                "rows in finishing order and settle ties",
                "only then",
                "drop other columns",
            ];
            assert_says_in_order(&message, &advice);
        }
    }
}

#[test]
fn a_list_of_bibs_is_told_how_seats_are_numbered() {
    // The second only lacks its count, which is the commoner mistake.
    for input in ["5\n104\n101\n117\n109\n122", "3 1 6 2 5 4"] {
        let message = refusal(run(&["prizes"], input));
        let advice = [
            "count is missing",
            "numbered from 1",
            "without changing the finishing order",
        ];
        assert_says_in_order(&message, &advice);
    }
}

#[test]
fn a_tie_for_a_prize_is_told_how_to_share_the_money() {
    let message = refusal(run(&["prizes"], "6\n3\n1\n6\n2\n5 4"));
    let helps = [&["--help"][..], &["prizes", "--help"]].map(|arguments| run(arguments, "").stdout);
    for text in helps.iter().chain([&message]) {
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        for advice in [
            "does not settle a tie",
            "share the money",
            "each seat that gets money its own --prize",
            "the prizes are 60, 30 and 10, and two seats share second and third",
            "give --prize 60 --prize 20 --prize 20",
        ] {
            assert!(text.contains(advice), "{text}");
        }
    }
    let second = pay(&[60, 20, 20], "4\n2\n4\n1\n3");
    assert_eq!(second, answered("20\n60\n0\n20\n"));
    let fifth = pay(
        &[100000, 50000, 30000, 20000, 5000, 5000],
        "6\n3\n1\n6\n2\n5\n4",
    );
    assert_eq!(fifth, answered("50000\n20000\n100000\n5000\n5000\n30000\n"));
}

#[test]
fn a_marked_tie_is_sent_to_the_help_before_its_mark_may_go() {
    for input in [
        "4\n1=\n4=\n2\n3",
        "4\nT1 1\nT1 4\n2\n3",
        "4\n1 & 4\n2\n3",
        "1=\n4=\n2\n3",
    ] {
        let message = refusal(run(&["prizes"], input));
        let advice = ["shows a tie", "`tinyrank --help`", "only then"];
        assert_says_in_order(&message, &advice);
    }
}

#[test]
fn the_count_of_seats_is_never_asked_for_without_the_whole_rule() {
    for input in [
        "",
        "Results",
        "Team,Place\nOwls,2\nFoxes,1",
        "0 1",
        "Heat 1\n0",
        "101 1",
        "2024 final\n1 1",
        "999999999",
        "1000000000",
    ] {
        let message = refusal(run(&["prizes"], input));
        // In this order: a column that is dropped may be all that holds the finishing order.
        let advice = [
            "1 to 100 seats",
            "all seats",
            "count is missing",
            "finishing order",
            "does not settle a tie",
            "settle ties",
            "columns, but keep any status",
            "4 DNF",
        ];
        assert_says_in_order(&message, &advice);
        assert!(!message.contains("not listed"), "{message}");
    }
}

#[test]
fn what_stands_far_from_a_fault_does_not_change_its_message() {
    for list in ["-5\n6\n7\n", "5\n6\n7\n8\n", "5x\n6\n7\n"] {
        let message = |rest: &[u8]| {
            let input = [b"0 8 1 3 5 4 9 7 6 2\n1\n", list.as_bytes(), rest];
            refusal(run(&["sort"], input.concat()))
        };
        for rest in [&b"1,234"[..], b"\xe9"] {
            assert_eq!(message(rest), message(b""));
        }
    }
}
