//! Results sheets: statuses, and the payout.

use crate::{answered, assert_says_in_order, pay, refusal, run};
use test_support::{
    oracle::{self, CONTEST_TABLE},
    random::{self, for_seeds},
};

#[test]
fn a_status_is_read_in_any_case_on_either_side_of_any_separator() {
    for line in [
        "3 DSQ",
        "dq\t3",
        "3,Dns,,",
        ";\"dnf\";\"3\"",
        "'DNF' 3.0",
        "\"03 DNF\"",
        "3\u{a0}“DSQ”\u{200e}",
        "３、ＤＮｆ",
        "3 (DSQ)",
        "3[dq]",
        "DNF: 3",
        "3 - DSQ",
        "\"3 – Did  not\u{a0}start\"",
        "3 did-not-finish",
        "did_not_start,3",
        "3 did – not — finish",
        "3 did\u{2010}not\u{2011}start",
        "３　ｄｉｄ＿ｎｏｔ－ｓｔａｒｔ",
        "3 DidNotStart",
        "失格：３",
        "3（棄権）",
    ] {
        let outcome = run(&["prizes"], format!("4\n2\n{line}\n1\n4"));
        assert_eq!(outcome, answered("50000\n100000\n0\n30000\n"), "{line}");
    }
}

#[test]
fn each_status_in_the_manual_is_read_and_shown_in_capitals() {
    let manual = include_str!("../../host/README.md");
    let list = manual.split_once("| Statuses |").unwrap().1;
    let list = list.split_once("\n\n").unwrap().0;
    let statuses = Vec::from_iter(list.split('`').skip(1).step_by(2));
    assert_eq!(statuses.len(), 14);
    for status in statuses {
        let (small, capitals) = (status.to_lowercase(), status.to_uppercase());
        let sheet = format!("3\n2 {small}\n{capitals}\t1\n3");
        let rows = format!("{capitals}\t2\t0\n{capitals}\t1\t0\n1\t3\t100000\n");
        assert!(
            run(&["prizes", "--table"], sheet).stdout.contains(&rows),
            "{status}"
        );
    }
}

#[test]
fn seats_with_a_status_win_0_and_the_others_move_up() {
    for_seeds(100, |rng| {
        let count = rng.usize(1..=100);
        let given = random::table(rng);
        let amounts = match given.is_empty() {
            true => &CONTEST_TABLE[..],
            false => &given,
        };

        let (mut sheet, mut finishers) = (format!("{count}\n"), Vec::new());
        let odds = rng.u8(1..10);
        for seat in random::seats(rng, count) {
            if rng.u8(..odds) == 0 {
                sheet += &format!("{seat} DNF\n");
            } else {
                sheet += &format!("{seat}\n");
                finishers.push(seat);
            }
        }
        let prize = |seat| {
            let rank = finishers.iter().position(|&finisher| finisher == seat);
            rank.and_then(|rank| amounts.get(rank))
                .map_or(0, |&won| won)
        };
        let paid = Vec::from_iter((1..=count as u32).map(prize));
        assert_eq!(pay(&given, &sheet), answered(&oracle::lines(&paid)));
    });
}

#[test]
fn a_status_beside_anything_but_one_seat_is_refused_with_no_advice_to_delete_it() {
    for (input, place) in [
        ("2\n1\n2\nDNF", "4:1"),
        ("2\n1 DNF 2", "2:3"),
        ("2\n1\n2 DNF DSQ", "3:3"),
        ("2\n1\nDNF DSQ\n2", "3:1"),
        ("2\n1\n1 2 DNF", "3:5"),
        ("2\n1\n2 Ben DNF", "3:7"),
        ("2\n1\nBen DNF", "3:5"),
        ("2\n1\n2 DNF injured", "3:3"),
        ("2\n1\n-2 DNF", "3:4"),
        ("2\n1\n2-DNF", "3:1"),
        ("2\n1\n2 not DSQ", "3:7"),
        ("2\n1\n2 DSQ?", "3:3"),
        ("2\n1\n2:1 DSQ", "3:5"),
        ("2\n1\n2DNF", "3:1"),
        ("2\n1\n2失格", "3:1"),
    ] {
        let message = refusal(run(&["prizes"], input));
        let start = format!("error: <stdin>:{place}: a status must share");
        assert!(message.starts_with(&start), "{message}");
        for advice in ["one seat to a line", "a space", "4 DNF, or 3 DSQ"] {
            assert!(first_help(&message).contains(advice), "{message}");
        }
        for advice in ["remove", "only above", "put `#`"] {
            assert!(!message.contains(advice), "{message}");
        }
    }
}

#[test]
fn any_other_mark_or_word_inside_a_status_is_refused() {
    let lines = [
        "1 did ~~not~~ finish",
        "1 did (not?) finish",
        "1 did (not) finish",
        "1 (did not) start",
        "1,did,not,finish",
        "1 did \u{202e}not finish",
        "1 did \u{200b}not finish",
        "1 did-2-not-finish",
        "1 did 完走 not finish",
    ];
    let not_utf8 = &b"1 did \xe9 not finish"[..];
    for line in lines.map(str::as_bytes).into_iter().chain([not_utf8]) {
        let message = refusal(run(&["prizes"], [b"3\n", line, b"\n2\n3\n"].concat()));
        assert!(message.starts_with("error: <stdin>:2:3:"), "{message}");
        assert!(first_help(&message).starts_with("if text or a mark"));
    }
}

#[test]
fn a_refused_status_of_several_words_is_underlined_whole() {
    let message = refusal(run(&["prizes"], "2\n1\n2 Ben did not start"));
    let shown = "3 | 2 Ben did not start\n  |       ^^^^^^^^^^^^^";
    assert!(message.contains(shown), "{message}");
}

#[test]
fn a_digit_and_a_status_above_the_list_are_refused() {
    for (top, place) in [
        ("DSQ 3 (false start)", "1:1"),
        ("Seat 3 DSQ", "1:8"),
        ("Final\nDisqualified: ３", "2:1"),
        ("Disqualified:\nSeat 3", "1:1"),
        ("DNFs\n\n#3\nResults", "1:1"),
        (
            "Round 2\nSeats that withdrew\r# note\r\n-----\nNo. ３",
            "2:12",
        ),
        ("Seat,DNF\nDSQ 3", "1:6"),
        ("DNF = did not finish\nRound 3", "1:1"),
        ("Seat #3 did not start", "1:9"),
        ("座席3は失格です", "1:1"),
        ("DNFs: 3, 4", "1:1"),
        ("WDs: 3, 4", "1:1"),
        ("RETs: 3", "1:1"),
        ("Seats 3 and 4: ＷＤＳ", "1:16"),
        ("Did-not-finish: 3", "1:1"),
        ("did_not_start,3", "1:1"),
        ("Did (not?) finish: 3", "1:1"),
        ("Withdrawals: 3", "1:1"),
        ("Seat 3 withdrew", "1:8"),
        ("Disqualifications: 3", "1:1"),
        ("Retirements: 3", "1:1"),
        ("Non-finishers: 3", "1:1"),
        ("Seat 3: nonfinisher", "1:9"),
        ("Non-starters: 3", "1:1"),
        ("Non-starting: 1", "1:1"),
        ("Seat 3: non starter", "1:9"),
        ("Seat 3 RET", "1:8"),
        ("#DNF: 3", "1:1"),
        ("＃ DNF: 3", "1:3"),
        ("#Retired: 3", "1:1"),
        ("## DNFs: 3", "1:4"),
        ("#3 DSQ", "1:4"),
        ("#\u{200e}３ DSQ", "1:5"),
        ("3 DSQ", "1:3"),
        ("4 2 3 1 4 DNF", "1:11"),
    ] {
        let message = refusal(run(&["prizes"], format!("{top}\n4\n2\n3\n1\n4")));
        let start = format!("error: <stdin>:{place}: a status must go in the list");
        assert!(message.starts_with(&start), "{message}");
        assert!(message.contains("`#` and a space"), "{message}");
        assert!(message.contains("once the list has"), "{message}");

        let comments = top.replace('\n', "\n# ");
        let repaired = run(&["prizes"], format!("# {comments}\n2\n2 DSQ\n1"));
        assert_eq!(repaired.stdout, "100000\n0\n", "{top}");
    }
}

#[test]
fn a_title_may_speak_of_statuses_after_a_hash_or_below_the_last_digit() {
    for title in [
        "# DNF 2",
        " \t# DNF 2",
        ",\u{200b}\"# 2 DNF\",",
        "#\u{200e}\u{3000}DNF 2",
        "#DNF",
        "DNF,DNS",
        "Seat,Did not finish",
        "Round 3\nSeat,DNF",
        "Seat,DNF\n# 2026-10-01",
        "# DNF = did not finish\nRound 3",
        "Secret heat 2",
        "Return match 2",
        "Return leg 2",
        "WDC round 2",
        "WDSF Open 2",
        "Val di Non 2026 start list",
        "Val di Non 大会 start list 2",
        "#2 heat",
    ] {
        let outcome = run(&["prizes"], format!("{title}\n1 1"));
        assert_eq!(outcome.stdout, "100000\n", "{title}");
    }
}

#[test]
fn a_fault_in_a_marked_seat_is_shown_at_the_seat() {
    for (line, column) in [("DSQ 9", 5), ("9 DSQ", 1), ("( DSQ ) - 9 )", 11)] {
        let message = refusal(run(&["prizes"], format!("2\n1\n{line}")));
        let start = format!("error: <stdin>:3:{column}: a seat is not between");
        assert!(message.starts_with(&start), "{message}");
    }
}

#[test]
fn a_seat_with_and_without_a_status_shows_both_lines() {
    for (input, shown) in [
        ("4\n2\n3\n1\n4\n3 DSQ", ["3 | 3\n", "6 | 3 DSQ\n"]),
        ("4\n2\n3 DSQ\n1\n4\n03", ["3 | 3 DSQ\n", "6 | 03\n"]),
        ("4\nDSQ 3\n2\n3\n1\n4", ["2 | DSQ 3\n", "4 | 3\n"]),
        ("Heat 1\n3 2 3 1\n3 DSQ", ["2 | 3 2 3 1\n", "3 | 3 DSQ\n"]),
    ] {
        let message = refusal(run(&["prizes"], input));
        assert!(
            message.contains("both with and without a status"),
            "{message}"
        );
        assert!(shown.iter().all(|line| message.contains(line)), "{message}");
        assert!(first_help(&message).starts_with("if the status is right, keep it"));
        assert!(!message.contains("drop"), "{message}");
    }
}

#[test]
fn any_other_text_or_mark_is_first_treated_as_a_status() {
    let seats = [
        "3 MP",
        "\"3 MP\"",
        "3*",
        "~~3~~",
        "`3`",
        "(3)",
        "3'",
        "3.",
        "-3",
        "3 +5s",
        "3 途中",
        "3 DNFs",
        "3 WDs",
        "3 withdr",
        "3 non-finish",
        "3 non-start",
    ];
    let seats = seats.map(|seat| format!("4\n2\n{seat}\n1\n4"));
    let others = [
        "4\n2\n1\n4\nNot classified\n3",
        "4\n2\n3\n1\n4\nSeat 3 has a penalty of 10 s",
        "4\n2\n3\n1\n4\n3 MP",
        "3 MP\n4\n2\n3\n1\n4",
        "3*\n4\n2\n3\n1\n4",
        "4 2 3* 1 4",
    ];
    for input in seats.iter().map(String::as_str).chain(others) {
        let message = refusal(run(&["prizes"], input));
        let help = first_help(&message);
        let steps = [
            "out of the ranking",
            "4 DNF",
            "one seat to a line",
            "final order",
            "only then",
        ];
        assert_says_in_order(help, &steps);
        assert_eq!(message.matches("4 DNF").count(), 1, "{message}");
        for advice in ["only above", "remove", "digits alone", "drop", "its sign"] {
            assert!(!message.contains(advice), "{message}");
        }
    }
}

#[test]
fn a_fault_on_a_line_with_no_text_is_not_treated_as_a_status() {
    for input in [
        &b"2\n\"1 2\""[..],
        b"2\n1\n\xe9",
        b"2\n9\n1 MP",
        "2 1\u{200b}２".as_bytes(),
    ] {
        let message = refusal(run(&["prizes"], input));
        assert!(!message.contains("out of the ranking"), "{message}");
    }
}

fn first_help(message: &str) -> &str {
    message.split("= help: ").nth(1).unwrap()
}

#[test]
fn sort_reads_no_status() {
    let sort = |input| run(&["sort"], input);
    assert_eq!(sort("DQ 1\n0 1 2 3 4 5 6 7 8 9\n1\n5").stdout, "5\n");
    assert_eq!(sort("DQ\nNo. 1\n0 1 2 3 4 5 6 7 8 9\n1\n5").stdout, "5\n");
    assert!(refusal(sort("0 1 2 3 4 5 6 7 8 9\n1\n5 DNF")).contains("`D` cannot"));
    assert!(refusal(sort("2\n1\n2 DNF")).contains("run `tinyrank prizes`"));
}

#[test]
fn sort_names_the_other_job_only_if_that_would_answer() {
    for (input, is_paid) in [("3\n2 3\n1", false), ("7\n1\n2\n3\n4\n5\n6 7", true)] {
        assert_eq!(run(&["prizes"], input).status == Some(0), is_paid);
        let message = refusal(run(&["sort"], input));
        assert_eq!(message.contains("the other job"), is_paid, "{message}");
    }
}

#[test]
fn the_table_has_plain_seats_capital_statuses_and_a_total_past_32_bits() {
    let most = "--prize=4294967295";
    let outcome = run(&["prizes", "--table", most, most], "4\ndq 03\n2.0\n04\n１");
    let table = "Place\tSeat\tPrize\nDQ\t3\t0\n1\t2\t4294967295\n2\t4\t4294967295\n\
                 3\t1\t0\nTotal\t\t8589934590\n";
    assert_eq!(outcome, answered(table));
}

#[test]
fn a_refused_input_prints_no_row() {
    for input in ["", "3\n2\n2 DNF\n1", "2\n1"] {
        let message = refusal(run(&["prizes", "--table"], input));
        assert_eq!(message, refusal(run(&["prizes"], input)));
    }
}

#[test]
fn a_full_sheet_in_utf16_is_paid_with_and_without_the_table() {
    let mut sheet = String::from("\u{feff}Final 2026\t\r\nSeat\tStatus\r\n100\t\r\n");
    for seat in (1..=100).rev() {
        let status = match seat {
            100 => "Disqualified",
            97 => "did not finish",
            1 => "DNS",
            _ => "",
        };
        sheet += &format!("{seat}\t{status}\r\n");
    }
    let sheet = Vec::from_iter(sheet.encode_utf16().flat_map(u16::to_le_bytes));
    let paid = "0\n".repeat(93) + "10000\n20000\n30000\n0\n50000\n100000\n0\n";
    assert_eq!(run(&["prizes"], &sheet).stdout, paid);

    let table = run(&["prizes", "--table"], &sheet).stdout;
    let top = "\nDISQUALIFIED\t100\t0\n1\t99\t100000\n2\t98\t50000\nDID NOT FINISH\t97\t0\n3\t96\t";
    assert!(table.contains(top), "{table}");
    assert!(table.ends_with("\n97\t2\t0\nDNS\t1\t0\nTotal\t\t210000\n"));
    assert_eq!(table.lines().count(), 102);
}
