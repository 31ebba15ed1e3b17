//! Results sheets: statuses, and the payout.

use crate::{answered, refusal, run};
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
    ] {
        let outcome = run(&["prizes"], format!("4\n2\n{line}\n1\n4"));
        assert_eq!(outcome, answered("50000\n100000\n0\n30000\n"), "{line}");
    }
}

#[test]
fn seats_with_a_status_win_0_and_the_others_move_up() {
    for_seeds(100, |rng| {
        let count = rng.usize(1..=100);
        let amounts = random::table(rng);
        let options = Vec::from_iter(amounts.iter().map(|amount| format!("--prize={amount}")));
        let mut arguments = vec!["prizes"];
        arguments.extend(options.iter().map(String::as_str));
        let amounts = match amounts.is_empty() {
            true => &CONTEST_TABLE[..],
            false => &amounts,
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
        assert_eq!(run(&arguments, &sheet), answered(&oracle::lines(&paid)));
    });
}

#[test]
fn a_status_anywhere_else_is_refused_with_no_advice_to_delete_it() {
    for (input, place) in [
        ("4 2 3 1 4 DNF", "1:11"),
        ("1 DNF\n1", "1:3"),
        ("dsq 2\n2\n2\n1", "1:1"),
        ("Final\nDSQ: 2\n2\n2\n1", "2:1"),
        ("2\n1\n2\nDNF", "4:1"),
        ("2\n1 DNF 2", "2:3"),
        ("2\n1\n2 DNF DSQ", "3:3"),
        ("2\n1\nDNF DSQ\n2", "3:1"),
        ("2\n1\n1 2 DNF", "3:5"),
        ("2\n1\n2 Ben DNF", "3:7"),
        ("2\n1\nBen DNF", "3:5"),
        ("2\n1\n2 DNF injured", "3:3"),
        ("2\n1\n2 (DNF)", "3:3"),
        ("2\n1\n2DNF", "3:1"),
    ] {
        let message = refusal(run(&["prizes"], input));
        let start = format!("error: <stdin>:{place}: a status must");
        assert!(message.starts_with(&start), "{message}");
        assert!(message.contains("write it as 4 DNF or 3 DSQ"), "{message}");
        for advice in ["remove", "only above", "put `#`"] {
            assert!(!message.contains(advice), "{message}");
        }
    }
}

#[test]
fn a_title_may_speak_of_statuses() {
    for title in ["# DNF 2", "Seat,DNF", "Heat 1 (1 DNF)", "DNFs"] {
        assert_eq!(run(&["prizes"], format!("{title}\n1 1")).stdout, "100000\n");
    }
}

#[test]
fn sort_reads_no_status() {
    let sort = |input| run(&["sort"], input);
    assert_eq!(sort("DQ 1\n0 1 2 3 4 5 6 7 8 9\n1\n5").stdout, "5\n");
    assert!(refusal(sort("0 1 2 3 4 5 6 7 8 9\n1\n5 DNF")).contains("`D` cannot"));
    assert!(refusal(sort("2\n1\n2 DNF")).contains("run `tinyrank prizes`"));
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
    let mut sheet = String::from("\u{feff}Final 2026\r\n100\r\n");
    for seat in (1..=100).rev() {
        let status = match seat {
            100 => "DSQ",
            97 => "dnf",
            1 => "DNS",
            _ => "",
        };
        sheet += &format!("{seat}\t{status}\r\n");
    }
    let sheet = Vec::from_iter(sheet.encode_utf16().flat_map(u16::to_le_bytes));
    let paid = "0\n".repeat(93) + "10000\n20000\n30000\n0\n50000\n100000\n0\n";
    assert_eq!(run(&["prizes"], &sheet).stdout, paid);

    let table = run(&["prizes", "--table"], &sheet).stdout;
    let top = "\nDSQ\t100\t0\n1\t99\t100000\n2\t98\t50000\nDNF\t97\t0\n3\t96\t30000\n";
    assert!(table.contains(top), "{table}");
    assert!(table.ends_with("\n97\t2\t0\nDNS\t1\t0\nTotal\t\t210000\n"));
    assert_eq!(table.lines().count(), 102);
}
