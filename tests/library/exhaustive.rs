//! Whole ranges of input, through both layers, against the oracle.

use crate::value_properties::digit_order;
use fastrand::Rng;
use test_support::oracle::{self, CONTEST_TABLE, counted, lines, verdict_of};
use test_support::random;
use tinyrank_core::{CONTEST_PRIZES, ErrorKind, Job, PrizeJob, SortJob, Sorter, Standings};

#[path = "../../core/src/decimal.rs"]
#[expect(dead_code, reason = "the other functions are tested through the jobs")]
mod decimal;

fn check_sort<const N: usize>(digits: &[u32], numbers: &[u32]) {
    let expected = oracle::sorted(digits, numbers);
    let text = lines(digits) + &counted(numbers);
    let verdict = verdict_of(&mut SortJob::<N>::sized(), [text.as_bytes()]);
    assert_eq!(verdict, Ok(lines(&expected)), "{digits:?}");

    let (order, mut sorter) = (digit_order(digits), Sorter::<N>::sized());
    sorter.reset(order);
    assert_eq!(numbers.iter().try_for_each(|&n| sorter.push(n)), Ok(()));
    assert_eq!(Vec::from_iter(sorter.drain()), expected);
    let mut slice = numbers.to_vec();
    assert_eq!((order.sort(&mut slice), &slice), (Ok(()), &expected));
    for pair in expected.windows(2).filter(|pair| pair[0] != pair[1]) {
        assert!(
            order.compare(pair[0], pair[1]).is_lt(),
            "{digits:?} {pair:?}"
        );
    }
}

/// Each is used twice, so that a reset has every rank to clear.
fn check_prizes<const N: usize>(seats: &[u32]) {
    let (mut job, mut standings) = (PrizeJob::<N>::sized(), Standings::<N>::sized());
    for _ in 0..2 {
        job.reset();
        let verdict = verdict_of(&mut job, [counted(seats).as_bytes()]);
        assert_eq!(verdict, Ok(lines(&oracle::paid(seats, &CONTEST_TABLE))));

        standings.reset(seats.len() as u32).unwrap();
        assert_eq!(seats.iter().try_for_each(|&s| standings.push(s)), Ok(()));
    }
    // The second table tells every rank from every other.
    for table in [CONTEST_PRIZES, &Vec::from_iter(1..=N as u32)] {
        let prizes = standings.prizes(table).map(Vec::from_iter);
        assert_eq!(prizes, Ok(oracle::paid(seats, table)));
    }
}

/// Visits each arrangement of `items[fixed..]`, and returns how many there were.
fn permute(items: &mut [u32], fixed: usize, visit: &impl Fn(&[u32])) -> u32 {
    if fixed == items.len() {
        visit(items);
        return 1;
    }
    let mut visited = 0;
    for chosen in fixed..items.len() {
        items.swap(fixed, chosen);
        visited += permute(items, fixed + 1, visit);
        items.swap(fixed, chosen);
    }
    visited
}

#[test]
#[ignore = "needs --release, as .ci/run gives it"]
fn every_digit_order_at_every_length_boundary() {
    let orders = permute(&mut Vec::from_iter(0..10), 1, &|digits| {
        let mut numbers = Vec::from_iter(0..10);
        for power in (0..9).map(|exponent| 10_u32.pow(exponent)) {
            // The least and the greatest of this length: in the usual order, then in this one.
            let nines = power * 10 - 1;
            numbers.extend([power, nines, digits[1] * power, nines / 9 * digits[9]]);
        }
        check_sort::<46>(digits, &numbers);
    });
    assert_eq!(orders, 362_880);
}

#[test]
fn every_seating_of_up_to_eight() {
    let seatings = (1..=8).map(|n| permute(&mut Vec::from_iter(1..=n), 0, &check_prizes::<8>));
    assert_eq!(seatings.sum::<u32>(), 46_233);
}

fn check_counts<const NUMBERS: usize, const RANKS: usize>(step: usize) {
    let rng = &mut Rng::with_seed(0);
    for count in (1..=NUMBERS).rev().step_by(step) {
        check_sort::<NUMBERS>(&random::order(rng), &random::numbers(rng, count));
    }
    for count in 1..=RANKS {
        check_prizes::<RANKS>(&random::seats(rng, count));
    }

    let text = lines(&random::order(rng)) + &counted(&random::numbers(rng, NUMBERS + 1));
    let verdict = verdict_of(&mut SortJob::<NUMBERS>::sized(), [text.as_bytes()]);
    assert_eq!(verdict, Err((ErrorKind::OverCapacity, Some(11))));
    let text = counted(&random::seats(rng, RANKS + 1));
    let verdict = verdict_of(&mut PrizeJob::<RANKS>::sized(), [text.as_bytes()]);
    assert_eq!(verdict, Err((ErrorKind::OverCapacity, Some(1))));

    let mut sorter = Sorter::<NUMBERS>::sized();
    sorter.reset(digit_order(&random::order(rng)));
    assert_eq!(
        (0..).take_while(|&n| sorter.push(n).is_ok()).count(),
        NUMBERS
    );
    let refused = Standings::<RANKS>::sized().reset(RANKS as u32 + 1);
    assert_eq!(refused, Err(ErrorKind::OverCapacity));
}

#[test]
fn every_count_up_to_the_capacity_and_one_past() {
    check_counts::<777, 100>(1);
}

#[test]
fn ten_times_the_capacity_is_right_and_its_state_grows_linearly() {
    check_counts::<7770, 1000>(111);
    let numbers = size_of::<SortJob<7770>>() - size_of::<SortJob<770>>();
    let ranks = size_of::<PrizeJob<1000>>() - size_of::<PrizeJob<100>>();
    assert_eq!((numbers, ranks), (7000 * 4, 900 * 2));
}

#[test]
fn the_most_ranks_that_compile() {
    check_prizes::<65_535>(&random::seats(&mut Rng::with_seed(0), 65_535));
}

#[test]
#[ignore = "takes minutes"]
fn every_number_goes_to_its_key_and_back() {
    let mut sorter = Sorter::<1>::sized();
    sorter.reset(digit_order(&[0, 8, 1, 3, 5, 4, 9, 7, 6, 2]));
    for number in 0..=decimal::LARGEST {
        assert_eq!(
            (sorter.push(number), sorter.pop_least()),
            (Ok(()), Some(number))
        );
    }
}

#[test]
#[ignore = "needs --release, as .ci/run gives it"]
fn every_u32_is_divided_by_ten() {
    for number in 0..=u32::MAX {
        assert_eq!(
            decimal::split_last_digit(number),
            (number / 10, number % 10)
        );
    }
}

#[test]
#[ignore = "pushes 4 GiB"]
fn every_line_is_counted_up_to_the_largest_u32() {
    let mut job = PrizeJob::new();
    assert!((2..u32::MAX).all(|_| job.push(b'\n').is_ok()));
    for line in [u32::MAX - 1, u32::MAX, u32::MAX, u32::MAX] {
        assert_eq!(job.clone().push(b'x').unwrap_err().line(), Some(line));
        job.push(b'\n').unwrap();
    }
    let error = job.feed(b"0 ").unwrap_err();
    crate::examples::assert_reads(error, "line 4294967295: the count is 0");
}
