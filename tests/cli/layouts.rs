//! Which layouts of a list are read, and which leave its order or its numbers in doubt.

use crate::{ON_A_SOFT_BREAK, answered, pay, refusal, run};
use std::ops::Range;
use test_support::{
    oracle,
    random::{self, Rng, for_seeds},
};

const ORDER: &str = "0 1 2 3 4 5 6 7 8 9\n";
const UNKNOWN_ORDER: &str = "the order of these seats is not known: they share a line, as in a tie";
const THOUSANDS_MARKS: [&str; 8] = [
    ",",
    "，",
    "、",
    "\u{a0}",
    "\u{2009}",
    "\u{202f}",
    "\u{3000}",
    "\u{200e},",
];
const OTHER_MARKS: [&str; 9] = [" ", "  ", "\t", ";", "；", ", ", ",,", "\t;;", "\u{a0} "];
/// Those of the marks above at which text may wrap.
const SPACED_MARKS: [&str; 6] = [" ", ", ", "\u{a0}", "\u{2009}", "\u{202f}", "\u{3000}"];
const SOFT_BREAKS: [&str; 4] = ["\u{b}", "\u{85}", "\u{2028}", "\u{2029}"];

fn all_marks() -> Vec<&'static str> {
    [&THOUSANDS_MARKS[..], &OTHER_MARKS].concat()
}

#[test]
fn seats_that_share_a_line_outside_a_row_are_refused_whatever_the_mark_and_the_count() {
    for mark in all_marks() {
        for (list, line) in [
            ("4\n2|5\n1\n3", 3),
            ("4\n1\n3|2|5", 4),
            ("2|5\n4|1\n3", 2),
            ("2|4\n3 DNF\n1", 2),
            ("3 DNF\n1|2|4|5\n6", 3),
            ("1|2|3|4|5\n6\n7", 2),
        ] {
            for count in [4, 5, 6] {
                let list = format!("{count}\n{}", list.replace('|', mark));
                let tie = refusal(run(&["prizes"], &list));
                assert!(
                    tie.starts_with(&format!("error: <stdin>:{line}:1:")),
                    "{tie}"
                );
                assert!(tie.contains(UNKNOWN_ORDER), "{tie}");
                assert!(tie.contains("did not tie each need their own line"));
            }
        }
    }
}

#[test]
fn a_wide_grid_is_no_wrapped_row() {
    let grid = "10\n1|3|5|7|9\n2|4|6|8|10\n";
    let cells = [",", "\t", ";", "，", " \t"];
    let padding = ["  ", ",  ", "\u{a0} ", "\u{3000}\u{3000}", " \u{200b} "];
    let marks = cells.iter().chain(&padding);
    let marked = Vec::from_iter(marks.map(|mark| grid.replace('|', mark)));
    let others = [
        "10\n\"1\",\"3\",\"5\",\"7\",\"9\"\n\"2\",\"4\",\"6\",\"8\",\"10\"\n",
        // As `pr -t -5` lines up its columns.
        "20\n1\t      5\t\t    9\t\t  13\t\t17\n2\t      6\t\t    10\t\t  14\t\t18\n\
         3\t      7\t\t    11\t\t  15\t\t19\n4\t      8\t\t    12\t\t  16\t\t20\n",
        // The same after `expand`, and after `column -t`.
        "20\n\
         1             5             9             13            17\n\
         2             6             10            14            18\n\
         3             7             11            15            19\n\
         4             8             12            16            20\n",
        "20\n1  5  9   13  17\n2  6  10  14  18\n3  7  11  15  19\n4  8  12  16  20\n",
        "6\n1,3,4,5,6\n2,,,,",
        "6\n1 3 4 5,6\n2",
        "7\n1 3 5 6 7\n2\t4",
        "12\n1 2 3 4 5\n6 7 8 9 10\n11,12",
        "12\n1 2 3 4 5\n6 7 8 9 10\n11  12",
    ];
    for grid in marked.iter().map(String::as_str).chain(others) {
        let message = refusal(run(&["prizes"], grid));
        assert!(message.starts_with("error: <stdin>:2:1:"), "{message}");
        assert!(message.contains(UNKNOWN_ORDER), "{message}");
    }
}

#[test]
fn a_padded_row_a_wrapped_row_and_a_grid_below_the_prizes_are_paid() {
    let paid = "50000\n0\n100000\n30000\n10000\n20000\n".to_owned() + &"0\n".repeat(9);
    for list in [
        "3 1 4 6 5\n2 7 8 9 10\n11 12 13 14 15",
        "3, 1, 4, 6, 5,\n2, 7, 8, 9, 10,\n11, 12, 13, 14, 15",
        "3 ; 1 ; 4 ; 6 ; 5\n2 ; 7 ; 8 ; 9 ; 10\n11 ; 12 ; 13 ; 14 ; 15",
        "    3 1 4 6 5   \n  2 7 8 9 10  \n11 12 13 14 15  ",
        "  3   1   4   6   5   2   7   8   9  10  11  12  13  14  15",
        "3\n1\n4\n6\n5\n2,8,10,12,14\n7,9,11,13,15",
        "3\n1\n4\n6\n5\n2  8  10  12  14\n7  9  11  13  15",
    ] {
        assert_eq!(run(&["prizes"], format!("15\n{list}")), answered(&paid));
    }
}

#[test]
fn a_soft_break_hides_no_tie_and_settles_none() {
    for soft_break in SOFT_BREAKS {
        for (sheet, place) in [
            ("4|2|3 1|4\n", "1:5"),
            ("6|1,4|2,5|3,6\n", "1:3"),
            ("4\n2 | 3 1 | 4\n", "2:5"),
            ("8\n1 2 3 4 5|6\n7 8\n", "2:1"),
            ("4\n2\n3|1\n4\n", "3:1"),
            // Read down, seat 6 would be fifth.
            ("7|1|2|3|4|,5|6,7\n", "1:14"),
        ] {
            let tie = refusal(run(&["prizes"], sheet.replace('|', soft_break)));
            let start = format!("error: <stdin>:{place}: {UNKNOWN_ORDER}");
            assert!(tie.starts_with(&start), "{tie}");
        }
    }
}

#[test]
fn soft_breaks_that_leave_no_prize_in_doubt_are_spaces() {
    let five_in_order = "100000\n50000\n30000\n20000\n10000\n0\n0\n";
    for soft_break in SOFT_BREAKS {
        for (sheet, paid) in [
            ("4|2|3|1|4\n", "30000\n100000\n50000\n20000\n"),
            ("4|2 3 1 4|\n", "30000\n100000\n50000\n20000\n"),
            ("7|1 2 3 4 5|6 7\n", five_in_order),
            ("7|1|2|3|4|5|6 7\n", five_in_order),
            ("Round|2\n3\n2\n3|DNF\n1\n", "50000\n100000\n0\n"),
        ] {
            let outcome = run(&["prizes"], sheet.replace('|', soft_break));
            assert_eq!(outcome.stdout, paid, "{sheet:?}");
        }
    }
}

#[test]
fn a_sheet_with_soft_breaks_is_paid_only_if_both_views_of_it_are() {
    let mut answers = 0;
    for_seeds(300, |rng| {
        let table = rng.choice([&[9][..], &[9, 4], &[0, 4, 1]]).unwrap();
        let soft_break = rng.choice(SOFT_BREAKS).unwrap();
        let count = rng.usize(2..=8);
        let mut sheet = count.to_string();
        for seat in random::seats(rng, count) {
            let gap = rng.choice(["|", "|", "|", "|,", "\n", " ", ","]).unwrap();
            sheet += &format!("{gap}{seat}");
        }
        // Like a soft break, a no-break space starts a cell.
        let [outcome, as_spaces, as_lines] =
            [soft_break, "\u{a0}", "\n"].map(|mark| pay(table, &sheet.replace('|', mark)));
        if as_spaces.status == Some(0) && as_lines.status == Some(0) {
            assert_eq!(outcome, as_lines, "{sheet:?}");
            answers += 1;
        } else {
            assert!(refusal(outcome).contains(UNKNOWN_ORDER), "{sheet:?}");
        }
    });
    assert!(answers > 0);
}

#[test]
fn a_refusal_ends_by_saying_that_a_soft_break_ends_no_line() {
    for (job, input) in [
        ("prizes", "4|2|3 1|4\n"),
        ("prizes", "3|2|3 DNF|1\n"),
        ("prizes", "Results|3|2|3|1\n"),
        ("sort", "Numbers|0 1 2 3 4 5 6 7 8 9|1|5\n"),
        ("sort", "3|2|3|1\n"),
    ] {
        for soft_break in SOFT_BREAKS {
            let message = refusal(run(&[job], input.replace('|', soft_break)));
            let last_help = &message[message.rfind("= help: ").unwrap()..];
            assert!(last_help.starts_with(ON_A_SOFT_BREAK), "{message}");
        }
    }
}

#[test]
fn the_table_lists_a_tie_below_the_prizes_as_written() {
    let table = run(&["prizes", "--prize=9", "--table"], "3\n2\n3 1").stdout;
    assert!(table.ends_with("\n1\t2\t9\n2\t3\t0\n3\t1\t0\nTotal\t\t9\n"));
}

#[test]
fn the_count_and_the_statuses_are_no_part_of_the_layout() {
    for input in [
        "6,1\n2\n3\n4\n5\n6",
        "6 1 2 3 4 5\n6",
        "6\n1, 2, 3, 4, 5,\n6\n,,\n",
        "6\t1 2 3 4 5\t\n\t6",
        "6\n6 DNF\n1 2 3 4 5",
        "```\n6\n1,2,3,4,5,6\n```",
    ] {
        let paid = run(&["prizes"], input).stdout;
        assert_eq!(paid, "100000\n50000\n30000\n20000\n10000\n0\n", "{input:?}");
    }
    for (input, place) in [("3 1 2\n3", "1:3"), ("3 1\n2 3", "2:1")] {
        let tie = refusal(run(&["prizes"], input));
        assert!(tie.starts_with(&format!("error: <stdin>:{place}: {UNKNOWN_ORDER}")));
    }
}

#[test]
fn any_other_fault_keeps_its_own_cause() {
    for (input, cause) in [
        ("4\n9\n1,2\n3", "not between 1 and the count"),
        ("999999999,1,2\n3\n4", "over the capacity"),
        ("3\n2 3 1\n30000\n100000\n50000", "3:1: there are more"),
        ("4\n1,3\n2,1\n3,4\n4,2", "3:3: a seat is ranked twice"),
        ("4\n3\t95\n1\t90", "2:3: a seat is not between"),
        ("4\n1 2\n3\n4x", "`x` cannot"),
        ("3\n1\n2,Ben\n3", "`B` cannot"),
        ("3\n1\n-2,3", "has a sign"),
        ("3\n1,2,3\nTotal 3", "`T` cannot"),
        ("6\n1 2 3 4 5x\n6", "`x` cannot"),
        ("3\n1\n2,3,DNF", "a status must"),
    ] {
        let message = refusal(run(&["prizes"], input));
        assert!(message.lines().next().unwrap().contains(cause), "{message}");
    }
}

#[test]
fn what_could_be_one_number_in_a_column_is_refused_whatever_the_count() {
    for mark in THOUSANDS_MARKS {
        for (list, place) in [
            ("7\n21|5\n9", "4:1"),
            ("7\n２１|８０\n9", "4:1"),
            ("7;;\n1|234;;\n9;;", "4:1"),
            ("1|234\n7|\n8\n9", "3:1"),
            ("7\n9\n3 1|234", "5:3"),
        ] {
            for count in [4, 5, 6] {
                let input = format!("{ORDER}{count}\n{}", list.replace('|', mark));
                let split = refusal(run(&["sort"], input));
                assert!(
                    split.starts_with(&format!("error: <stdin>:{place}:")),
                    "{split}"
                );
                assert!(split.contains("thousands") && split.contains("missing row"));
            }
        }
    }
}

#[test]
fn what_could_not_be_one_number_is_sorted() {
    let marked = OTHER_MARKS.map(|mark| format!("{ORDER}4\n7\n1{mark}234\n9"));
    let others = [
        "4\n7,\n1,234\n,9",
        "4\n7\n\"1\",234\n9",
        "4\n7\n1,'234'\n9",
        "4,7\n1\n234\n9",
        "4 7\n1,234\n9",
    ];
    let others = others.map(|list| format!("{ORDER}{list}"));
    for input in marked.iter().chain(&others) {
        assert_eq!(run(&["sort"], input), answered("1\n7\n9\n234\n"), "{input}");
    }
    let outcome = run(&["sort"], "0\n1,2,3,4,5,6,7,8\n9\n2\n7,5\n");
    assert_eq!(outcome, answered("5\n7\n"));
    let two_columns = run(&["sort"], format!("{ORDER}4\n1,234\n5,678"));
    assert_eq!(two_columns, answered("1\n5\n234\n678\n"));
    let only_the_last_alone = run(&["sort"], format!("{ORDER}3\n1,234\n9"));
    assert_eq!(only_the_last_alone, answered("1\n9\n234\n"));
    for (line, said) in [
        ("1,x", "`x` cannot"),
        ("1,2x", "`x` cannot"),
        ("-1,234", "has a sign"),
        ("2. 234", "leave out any numbering"),
    ] {
        let message = refusal(run(&["sort"], format!("{ORDER}4\n7\n{line}\n9")));
        assert!(message.contains(said), "{message}");
    }
}

/// Empty cells may pad each row.
fn lay_out(rng: &mut Rng, mark: &str, rows: &[&[u32]]) -> String {
    let [indent, padding] = [(); 2].map(|()| mark.repeat(rng.usize(..3)));
    let end = rng.choice(["\n", "\r\n", "\r", "\n\n"]).unwrap();
    String::from_iter(rows.iter().map(|cells| {
        let cells = Vec::from_iter(cells.iter().map(u32::to_string)).join(mark);
        format!("{indent}{cells}{padding}{end}")
    }))
}

fn ragged_rows<'list>(
    rng: &mut Rng,
    mut list: &'list [u32],
    widths: Range<usize>,
) -> Vec<&'list [u32]> {
    let mut rows = Vec::new();
    while !list.is_empty() {
        rows.extend(list.split_off(..rng.usize(widths.clone()).min(list.len())));
    }
    rows
}

#[test]
fn a_column_or_a_wrapped_row_of_seats_is_paid() {
    for_seeds(300, |rng| {
        let mark = rng.choice(all_marks()).unwrap();
        let count = rng.usize(3..=30);
        let (head, seats) = ([count as u32], random::seats(rng, count));
        let answer = oracle::solve("prizes", oracle::counted(&seats).as_bytes()).unwrap();
        let widths = match SPACED_MARKS.contains(&mark) {
            true => rng.choice([1..2, 5..6, 5..12, 30..31]).unwrap(),
            false => rng.choice([1..2, 30..31]).unwrap(),
        };
        let rows = [vec![&head[..]], ragged_rows(rng, &seats, widths)].concat();
        let text = lay_out(rng, mark, &rows);
        assert_eq!(run(&["prizes"], &text), answered(&answer), "{text:?}");
    });
}

#[test]
fn a_tie_is_blamed_only_in_a_whole_ranking_and_only_down_to_the_last_prize() {
    let tables: [&[u32]; 6] = [
        &oracle::CONTEST_TABLE,
        &[0],
        &[9],
        &[9, 4, 0, 0],
        &[9, 0, 0, 0, 4],
        &[3; 8],
    ];
    for_seeds(400, |rng| {
        let table = rng.choice(tables).unwrap();
        let mark = rng.choice(all_marks()).unwrap();
        let count = rng.usize(3..=12);
        let (head, mut seats) = ([count as u32], random::seats(rng, count));
        if rng.u8(..3) == 0 {
            seats[rng.usize(..count)] = rng.u32(..20);
        }

        let above = rng.usize(..count - 1);
        let mut rows = Vec::from_iter(head.chunks(1).chain(seats[..above].chunks(1)));
        rows.push(&seats[above..above + 2]);
        rows.extend(ragged_rows(rng, &seats[above + 2..], 1..4));
        let text = lay_out(rng, mark, &rows);
        let outcome = pay(table, &text);
        let wins_nothing = (above..count).all(|place| matches!(table.get(place), None | Some(0)));
        match oracle::prizes(oracle::counted(&seats).as_bytes(), count, table) {
            Ok(answer) if wins_nothing => assert_eq!(outcome, answered(&answer)),
            Ok(_) => assert!(refusal(outcome).contains(UNKNOWN_ORDER), "{text:?}"),
            Err((kind, _)) => assert!(refusal(outcome).contains(kind.message()), "{text:?}"),
        }
    });
}

#[test]
fn a_seat_above_a_shared_line_is_paid_only_from_the_first_column() {
    for (table, sheet, line) in [
        (&[500][..], "5\t3\n1\t4\n2\t5", 2),
        (&[500], "5 3\n 1 4\n 2 5", 2),
        (&[500], "4,1\n,2,3\n4", 2),
        (&[500, 200], "4\n1,\n,3\n2,4", 4),
        (&[500, 200], "4\n1\n  3\n2 4", 4),
        (&[500, 200], "4\n１\n   ３\n２ ４", 4),
    ] {
        let tie = refusal(pay(table, sheet));
        let start = format!("error: <stdin>:{line}:");
        assert!(tie.starts_with(&start) && tie.contains(UNKNOWN_ORDER));
        assert!(tie.contains("one column and in finishing order"), "{tie}");
    }
    for sheet in [
        "4\n  2\n  1\n  3 4",
        "4\n 2\n 1\n03 04",
        "4\n 2\n 1\n3 4",
        "4\n,2\n,1\n,3,4",
        "4,2\n,1\n,3,4",
        "4\n2\n1\n,3,4",
    ] {
        assert_eq!(pay(&[9, 4], sheet), answered("4\n9\n0\n0\n"), "{sheet:?}");
    }
    for sheet in ["5\n,2\n5 DNF\n,1\n,3,4", "5\n2\nDNF,5\n1\n3,4"] {
        assert_eq!(pay(&[9, 4], sheet), answered("4\n9\n0\n0\n0\n"));
    }
}

#[test]
fn a_sheet_of_columns_is_refused_or_pays_what_reading_down_would() {
    let mut answers = 0;
    for_seeds(600, |rng| {
        let table = rng.choice([&[1][..], &[9], &[9, 1], &[0, 4, 1]]).unwrap();
        let mark = rng.choice(all_marks()).unwrap();
        // Five columns with single spaces between them cannot be told from a wrapped row.
        let widest = if SPACED_MARKS.contains(&mark) { 4 } else { 10 };
        // The cells run down each column in turn, and the first holds the count.
        let (height, width) = (rng.usize(2..=6), rng.usize(2..=widest));
        let mut is_seat = Vec::from_iter((0..height * width).map(|at| at > 0 && rng.u8(..3) > 0));
        // With no shared line, the sheet would be a list with one seat to a line.
        let shared = rng.usize(1..height) + height * rng.usize(..width - 1);
        (is_seat[shared], is_seat[shared + height]) = (true, true);

        let filled = Vec::from_iter((0..is_seat.len()).filter(|&at| is_seat[at]));
        let seats = random::seats(rng, filled.len());
        let mut cells = vec![String::new(); is_seat.len()];
        cells[0] = seats.len().to_string();
        for (&at, seat) in filled.iter().zip(&seats) {
            cells[at] = seat.to_string();
        }

        // Spaces show an empty cell only if the columns line up.
        let padding = if matches!(mark, " " | "  ") { 2 } else { 0 };
        let text = String::from_iter((0..height).map(|row| {
            let row = cells[row..].iter().step_by(height);
            Vec::from_iter(row.map(|cell| format!("{cell:>padding$}"))).join(mark) + "\n"
        }));
        let read_down = oracle::prizes(oracle::counted(&seats).as_bytes(), seats.len(), table);
        let outcome = pay(table, &text);
        if outcome.status == Some(0) {
            assert_eq!(outcome, answered(&read_down.unwrap()), "{text:?}");
            answers += 1;
        } else {
            assert!(refusal(outcome).contains(UNKNOWN_ORDER), "{text:?}");
        }
    });
    assert!(answers > 0);
}

#[test]
fn a_grid_or_ragged_rows_of_numbers_are_sorted() {
    for_seeds(300, |rng| {
        let (order, count) = (random::order(rng), rng.usize(1..=30));
        let (head, numbers) = ([count as u32], random::numbers(rng, count));
        let (marks, widths) = match rng.u8(..3) {
            0 => (&OTHER_MARKS[..], 1..5),
            1 => (&THOUSANDS_MARKS[..], 2..12),
            _ => (&THOUSANDS_MARKS[..], 1..2),
        };
        let mark = rng.choice(marks).unwrap();
        let rows = [vec![&order[..], &head], ragged_rows(rng, &numbers, widths)].concat();
        let text = lay_out(rng, mark, &rows);
        let clean = oracle::lines(&order) + &oracle::counted(&numbers);
        let answer = oracle::solve("sort", clean.as_bytes()).unwrap();
        assert_eq!(run(&["sort"], &text), answered(&answer), "{text:?}");
    });
}
