//! Fixed inputs with known results.

use test_support::{
    cases,
    oracle::{self, verdict_of},
};
use tinyrank_core::{Error, ErrorKind::*, Job, PrizeJob, SortJob, Sorter, Standings};

#[test]
fn the_library_and_the_oracle_pass_every_plain_case() {
    for case in cases::plain() {
        let input = case.input.as_slice();
        let verdict = match case.job {
            "sort" => verdict_of(&mut SortJob::new(), [input]),
            _ => verdict_of(&mut PrizeJob::new(), [input]),
        };
        assert_eq!(verdict, oracle::solve(case.job, input), "{:?}", case.path);
        assert_eq!(
            verdict.map_err(|(_, line)| line),
            case.expected,
            "{:?}",
            case.path
        );
    }
}

#[test]
fn only_digits_and_six_separators_are_text() {
    let accepted = (0..=255).filter(|&byte| SortJob::new().push(byte).is_ok());
    assert_eq!(Vec::from_iter(accepted), b"\t\n\r ,0123456789;");
}

/// Calls `check` with each job, ready for its count.
fn with_both_jobs(check: impl Fn(&mut dyn Job)) {
    let mut sort = SortJob::new();
    for &byte in b"0 1 2 3 4 5 6 7 8 9\n" {
        sort.push(byte).unwrap();
        assert_eq!(sort.missing(), None);
    }
    check(&mut sort);
    check(&mut PrizeJob::new());
}

#[test]
fn missing_counts_down_as_each_number_ends_and_stays_0_through_the_answer() {
    let steps: [(&[u8], _); 6] = [
        (b"", None),
        (b"2", None),
        (b"\n", Some(2)),
        (b"2", Some(2)),
        (b"\n", Some(1)),
        (b"1", Some(1)),
    ];
    with_both_jobs(|job| {
        for (bytes, missing) in steps {
            job.feed(bytes).unwrap();
            assert_eq!(job.missing(), missing);
        }
        while job.finish().unwrap().next().is_some() {
            assert_eq!(job.missing(), Some(0));
        }
        assert_eq!(job.missing(), Some(0));
        job.reset();
        assert_eq!(job.missing(), None);
    });
}

#[test]
fn a_refusal_leaves_missing_as_it_was() {
    let inputs: [(&[u8], _, _); 5] = [
        (b"0 ", ZeroCount, None),
        (b"778 ", OverCapacity, None),
        (b"3 1", EndsEarly, Some(2)),
        (b"3 1 x", UnexpectedCharacter, Some(2)),
        (b"1 1 1 ", TooManyNumbers, Some(0)),
    ];
    for (input, kind, missing) in inputs {
        with_both_jobs(|job| {
            _ = job.feed(input);
            assert_eq!(job.finish().unwrap_err().kind(), kind);
            assert_eq!(job.missing(), missing);
        });
    }
}

#[test]
fn the_largest_key_and_equal_keys_all_come_out() {
    // Under this order, 111111111 has the largest key.
    let order = b"0 9 8 7 6 5 4 3 2 1 ".as_slice();
    let one = verdict_of(&mut SortJob::<1>::sized(), [order, b"1 111111111"]);
    assert_eq!(one.unwrap(), "111111111\n");
    let five = verdict_of(
        &mut SortJob::<5>::sized(),
        [order, b"5 111111111 0 111111111 999999999 0"],
    );
    assert_eq!(five.unwrap(), "0\n0\n999999999\n111111111\n111111111\n");
}

#[test]
fn a_table_set_in_mid_answer_applies_from_the_next_line() {
    let mut job = PrizeJob::new();
    job.feed(b"2 1 2").unwrap();
    assert_eq!(job.finish().unwrap().next(), Some(b'1'));
    job.set_table(&[8, 9]);
    assert_eq!(Vec::from_iter(job.finish().unwrap()), b"00000\n9\n");
}

#[test]
fn an_answer_stays_over_and_can_cross_threads() {
    let mut job = PrizeJob::new();
    job.feed(b"1 1").unwrap();
    let mut answer = job.finish().unwrap();
    assert_eq!(format!("{answer:?}"), "Answer { .. }");
    std::thread::scope(|scope| drop(scope.spawn(|| assert_eq!(answer.by_ref().count(), 7))));
    assert_eq!((answer.next(), answer.read(&mut [0; 4])), (None, 0));
}

#[test]
fn lines_are_counted_past_16_bits() {
    let input = "\n".repeat(70_000) + "x";
    with_both_jobs(|job| {
        job.reset();
        let error = job.feed(input.as_bytes()).unwrap_err();
        assert_eq!(error.line(), Some(70_001));
    });
}

#[track_caller]
pub fn assert_reads(error: Error, text: &str) {
    assert_eq!(error.to_string(), text);
    assert_eq!(String::from_iter(error.bytes().map(char::from)), text);
}

#[test]
fn an_error_shows_its_line_and_then_its_cause() {
    for (line, text) in [
        (1, "line 1: the count is 0"),
        (9, "line 9: the count is 0"),
        (10, "line 10: the count is 0"),
        (11, "line 11: the count is 0"),
        (100, "line 100: the count is 0"),
        (70_301, "line 70301: the count is 0"),
    ] {
        let input = "\n".repeat(line - 1) + "0 ";
        let error = PrizeJob::new().feed(input.as_bytes()).unwrap_err();
        assert_reads(error, text);
    }
}

#[test]
fn an_error_with_no_line_shows_only_its_cause() {
    let error = SortJob::new().finish().unwrap_err();
    assert_reads(error, "the input ends early");
    assert_eq!(tinyrank_core::ErrorKind::from(error), EndsEarly);

    let mut job = PrizeJob::new();
    verdict_of(&mut job, [b"1 1".as_slice()]).unwrap();
    assert_reads(
        job.push(b'1').unwrap_err(),
        "the input was already finished",
    );
}

#[test]
fn at_any_point_a_clone_goes_on_as_the_original_would_and_a_reset_starts_afresh() {
    fn check(mut job: impl Job + Clone, input: &[u8], answer: &str) {
        for (index, &byte) in input.iter().enumerate() {
            assert_eq!(
                verdict_of(&mut job.clone(), [&input[index..]]).unwrap(),
                answer
            );
            job.push(byte).unwrap();
        }
        for index in 0..answer.len() {
            assert_eq!(verdict_of(&mut job.clone(), []).unwrap(), answer[index..]);
            let mut restarted = job.clone();
            restarted.reset();
            assert_eq!(verdict_of(&mut restarted, [input]).unwrap(), answer);
            job.finish().unwrap().next();
        }
    }
    let sort_input = b"0 9 8 7 6 5 4 3 2 1 3 12 91 12";
    check(SortJob::<3>::sized(), sort_input, "91\n12\n12\n");
    check(PrizeJob::new(), b"2 2 1", "50000\n100000\n");
}

/// If a field had a spare value, `Option` would keep `None` there and be no larger. That `None`
/// would not be all zero bytes, so a static one would move the whole type from .bss into flash.
#[test]
fn no_sized_type_has_a_spare_value_for_none() {
    assert!(size_of::<Option<SortJob>>() > size_of::<SortJob>());
    assert!(size_of::<Option<PrizeJob>>() > size_of::<PrizeJob>());
    assert!(size_of::<Option<Sorter>>() > size_of::<Sorter>());
    assert!(size_of::<Option<Standings>>() > size_of::<Standings>());
}

/// A job keeps only the code. These are all the kinds but `NotStarted`, which no job gives.
#[test]
fn every_code_that_a_job_keeps_comes_back_as_its_kind() {
    let sort = ["x", "1000000000", "10", "1", "0 0"];
    let prizes = ["0", "101", "1 2", "2 1 1", "1 1 1", "", "1 1"];
    for (input, code) in sort.into_iter().chain(prizes).zip(1..) {
        let job: &mut dyn Job = match sort.contains(&input) {
            true => &mut SortJob::new(),
            false => &mut PrizeJob::new(),
        };
        _ = job.feed(input.as_bytes());
        _ = job.finish();
        assert_eq!(job.push(b' ').unwrap_err().kind() as u8, code, "{input}");
    }
}

/// Programs store these codes, and the manual lists them.
#[test]
fn error_codes_and_messages_are_those_of_the_manual() {
    let kinds = [
        UnexpectedCharacter,
        NumberTooLarge,
        OrderEntryTooLarge,
        OrderNotFromZero,
        RepeatedDigit,
        ZeroCount,
        OverCapacity,
        SeatOutOfRange,
        RepeatedSeat,
        TooManyNumbers,
        EndsEarly,
        AlreadyFinished,
        NotStarted,
    ];
    for (kind, code) in kinds.into_iter().zip(1..) {
        assert_eq!(kind as u8, code);
        let row = format!("| {code} | `{kind:?}` | {kind} |");
        assert!(include_str!("../../core/README.md").contains(&row), "{row}");
    }
}
