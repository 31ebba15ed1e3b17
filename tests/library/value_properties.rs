//! The value layer against plain models, on seeded calls in any order.

use test_support::oracle;
use test_support::random::{self, for_seeds};
use tinyrank_core::{DigitOrder, ErrorKind::*, Sorter, Standings};

pub fn digit_order(digits: &[u32]) -> DigitOrder {
    DigitOrder::from_ascending(std::array::from_fn(|rank| digits[rank] as u8)).unwrap()
}

#[test]
fn compare_is_right_for_any_u32() {
    for_seeds(2000, |rng| {
        let digits = random::order(rng);
        let mut numbers = vec![0, u32::MAX, u32::MAX - 1, 999_999_999, 1_000_000_000];
        numbers.extend((0..40).map(|_| rng.u32(..) >> rng.u32(..32)));
        let expected = oracle::sorted(&digits, &numbers);
        let order = digit_order(&digits);
        for a in &numbers {
            for b in &numbers {
                let place = |number| expected.iter().position(|other| other == number);
                assert_eq!(order.compare(*a, *b), place(a).cmp(&place(b)), "{a}, {b}");
            }
        }
    });
}

#[test]
fn a_slice_of_any_length_is_sorted_or_left_untouched() {
    for_seeds(1000, |rng| {
        let (digits, length) = (random::order(rng), rng.usize(..2000) >> rng.u32(..12));
        let (order, mut numbers) = (digit_order(&digits), random::numbers(rng, length));
        if let Some(first) = numbers.first_mut().filter(|_| rng.bool()) {
            *first = 999_999_999;
        }
        let expected = oracle::sorted(&digits, &numbers);

        let mut too_large = numbers.clone();
        too_large.insert(
            rng.usize(..=length),
            [1_000_000_000, u32::MAX][rng.usize(..2)],
        );
        let before = too_large.clone();
        assert_eq!(order.sort(&mut too_large), Err(NumberTooLarge));
        assert_eq!(too_large, before);

        assert_eq!(order.sort(&mut numbers), Ok(()));
        assert_eq!(numbers, expected);
    });
}

#[test]
fn a_key_is_the_number_with_each_digit_replaced_by_its_rank() {
    for_seeds(2000, |rng| {
        let digits = random::order(rng);
        let order = digit_order(&digits);
        for number in [0, 999_999_999, random::number(rng)] {
            assert_eq!(order.key(number), Ok(oracle::key(&digits, number)));
        }
        for number in [1_000_000_000, u32::MAX] {
            assert_eq!(order.key(number), Err(NumberTooLarge));
        }
    });
}

#[test]
fn a_damaged_order_is_refused_as_its_text_would_be() {
    for_seeds(5000, |rng| {
        let mut digits = random::order(rng);
        digits[rng.usize(..10)] = rng.u32(..256) >> rng.u32(..8);
        let expected = oracle::sort((oracle::lines(&digits) + "1 1").as_bytes(), 1);
        let order = DigitOrder::from_ascending(digits.map(|digit| digit as u8));
        assert_eq!(order.err(), expected.err().map(|(kind, _)| kind));
    });
}

fn sorter_at<const N: usize>() {
    for_seeds(200, |rng| {
        let mut sorter = Sorter::<N>::default();
        let (mut order, mut held) = (None::<[u32; 10]>, Vec::new());
        for _ in 0..300 {
            match rng.u8(..40) {
                0 => {
                    // A reused sorter is usually given the order that it already has.
                    let kept = order.filter(|_| rng.bool());
                    let next = kept.unwrap_or_else(|| random::order(rng));
                    sorter.reset(digit_order(order.insert(next)));
                    held.clear();
                }
                1..11 => {
                    let least = (!held.is_empty()).then(|| held.remove(0));
                    assert_eq!(sorter.pop_least(), least);
                }
                11 => {
                    assert!(sorter.clone().drain().eq(held.iter().copied()));
                    // Dropped part-way, it must still leave the sorter empty.
                    let mut drain = sorter.drain();
                    assert_eq!(drain.next(), held.first().copied());
                    assert_eq!(drain.len(), held.len().saturating_sub(1));
                    held.clear();
                }
                choice => {
                    let number = match choice {
                        12 => rng.u32(999_999_999..=1_000_000_000),
                        13 => rng.u32(..),
                        _ => random::number(rng),
                    };
                    let expected = match number {
                        _ if order.is_none() => Err(NotStarted),
                        1_000_000_000.. => Err(NumberTooLarge),
                        _ if held.len() == N => Err(OverCapacity),
                        _ => Ok(()),
                    };
                    assert_eq!(sorter.push(number), expected);
                    held.extend(expected.map(|()| number));
                    held = oracle::sorted(&order.unwrap_or_default(), &held);
                }
            }
            assert_eq!(sorter.peek_least(), held.first().copied());
            assert_eq!(
                (sorter.len(), sorter.is_empty()),
                (held.len(), held.is_empty())
            );
        }
    });
}

#[test]
fn a_sorter_survives_calls_in_any_order() {
    sorter_at::<1>();
    sorter_at::<5>();
    sorter_at::<777>();
}

fn standings_at<const N: usize>() {
    for_seeds(200, |rng| {
        let mut standings = Standings::<N>::default();
        let (mut count, mut seats, table) = (0, Vec::new(), random::table(rng));
        for _ in 0..500 {
            // 65,537 would be 1 if it were cut to 16 bits.
            let number = [rng.u32(..12), 65_537, u32::MAX][rng.usize(..30).saturating_sub(27)];
            if rng.u8(..40) == 0 {
                let expected = match number {
                    0 => Err(ZeroCount),
                    _ if number as usize > N => Err(OverCapacity),
                    _ => Ok(()),
                };
                assert_eq!(standings.reset(number), expected);
                if expected.is_ok() {
                    (count, seats) = (number, Vec::new());
                }
            } else {
                let expected = match number {
                    _ if count == 0 => Err(NotStarted),
                    _ if seats.len() == count as usize => Err(TooManyNumbers),
                    seat if seat == 0 || seat > count => Err(SeatOutOfRange),
                    seat if seats.contains(&seat) => Err(RepeatedSeat),
                    _ => Ok(()),
                };
                assert_eq!(standings.push(number), expected);
                seats.extend(expected.map(|()| number));
            }
            let expected = match count {
                0 => Err(NotStarted),
                _ if seats.len() < count as usize => Err(EndsEarly),
                _ => Ok(oracle::paid(&seats, &table)),
            };
            for seat in (0..13).chain([65_537, u32::MAX]) {
                let rank = seats.iter().zip(1..).find(|(placed, _)| **placed == seat);
                assert_eq!(standings.rank(seat), rank.map(|(_, rank)| rank));
            }
            assert_eq!(
                standings.clone().prizes(&table).map(Vec::from_iter),
                expected
            );
        }
    });
}

#[test]
fn standings_survive_calls_in_any_order() {
    standings_at::<1>();
    standings_at::<5>();
    standings_at::<100>();
}
