//! Both jobs the obvious way: the whole input at once, as strings. It shares no logic with the core.

use tinyrank_core::{
    ErrorKind::{self, *},
    Job,
};

pub const CONTEST_TABLE: [u32; 5] = [100_000, 50_000, 30_000, 20_000, 10_000];

pub type Refusal = (ErrorKind, Option<u32>);
pub type Verdict = Result<String, Refusal>;

/// What the core says of `pieces`, in the oracle's terms.
pub fn verdict_of<'a>(job: &mut dyn Job, pieces: impl IntoIterator<Item = &'a [u8]>) -> Verdict {
    let fed = pieces.into_iter().try_for_each(|piece| job.feed(piece));
    let answer = fed.and_then(|()| job.finish().map(Iterator::collect));
    let answer = answer.map_err(|error| (error.kind(), error.line()))?;
    Ok(String::from_utf8(answer).unwrap())
}

pub fn sorted(order: &[u32], numbers: &[u32]) -> Vec<u32> {
    let rank = |digit: char| order.iter().position(|&d| Some(d) == digit.to_digit(10));
    let mut numbers = numbers.to_vec();
    numbers.sort_by_cached_key(|number| {
        let ranks: Vec<_> = number.to_string().chars().map(rank).collect();
        (ranks.len(), ranks)
    });
    numbers
}

pub fn key(order: &[u32], number: u32) -> u32 {
    let digits = String::from_iter(order.iter().map(u32::to_string));
    let rank = |digit| digits.find(digit).unwrap().to_string();
    String::from_iter(number.to_string().chars().map(rank))
        .parse()
        .unwrap()
}

pub fn paid(seats: &[u32], table: &[u32]) -> Vec<u32> {
    let mut prizes = vec![0; seats.len()];
    for (seat, prize) in seats.iter().zip(table) {
        prizes[*seat as usize - 1] = *prize;
    }
    prizes
}

/// One number a line: the form of an answer, and one form of an input.
pub fn lines(numbers: &[u32]) -> String {
    numbers.iter().map(|number| format!("{number}\n")).collect()
}

/// A count and its list, which is a whole input for prizes and the end of one for sort.
pub fn counted(list: &[u32]) -> String {
    format!("{}\n{}", list.len(), lines(list))
}

/// Either job, with the contest's limits.
pub fn solve(job: &str, input: &[u8]) -> Verdict {
    match job {
        "sort" => sort(input, 777),
        _ => prizes(input, 100, &CONTEST_TABLE),
    }
}

pub fn sort(input: &[u8], capacity: usize) -> Verdict {
    let mut words = words(input).into_iter();
    let mut order = Vec::new();
    while order.len() < 10 {
        match words.next().ok_or((EndsEarly, None))?? {
            (10.., line) => return Err((OrderEntryTooLarge, line)),
            (1.., line) if order.is_empty() => return Err((OrderNotFromZero, line)),
            (digit, line) if order.contains(&digit) => return Err((RepeatedDigit, line)),
            (digit, _) => order.push(digit),
        }
    }
    let numbers = list(words, capacity, |_, _, _| None)?;
    Ok(lines(&sorted(&order, &numbers)))
}

pub fn prizes(input: &[u8], capacity: usize, table: &[u32]) -> Verdict {
    let seats = list(
        words(input).into_iter(),
        capacity,
        |seat, count, earlier| {
            if !(1..=count).contains(&seat) {
                return Some(SeatOutOfRange);
            }
            earlier.contains(&seat).then_some(RepeatedSeat)
        },
    )?;
    Ok(lines(&paid(&seats, table)))
}

/// A number and its line.
type Word = Result<(u32, Option<u32>), Refusal>;

fn words(input: &[u8]) -> Vec<Word> {
    let text = String::from_utf8_lossy(input).replace("\r\n", "\n");
    let mut words = Vec::new();
    for (text, line) in text.split(['\r', '\n']).zip(1..) {
        for word in text.split([' ', '\t', ',', ';']).filter(|w| !w.is_empty()) {
            let significant = word.trim_start_matches('0');
            let digits = significant.chars().take_while(char::is_ascii_digit).count();
            words.push(match digits {
                10.. => Err((NumberTooLarge, Some(line))),
                _ if digits < significant.len() => Err((UnexpectedCharacter, Some(line))),
                _ => Ok((word.parse().unwrap(), Some(line))),
            });
        }
    }
    words
}

fn list(
    mut words: impl Iterator<Item = Word>,
    capacity: usize,
    fault: fn(u32, u32, &[u32]) -> Option<ErrorKind>,
) -> Result<Vec<u32>, Refusal> {
    let count = match words.next().ok_or((EndsEarly, None))?? {
        (0, line) => return Err((ZeroCount, line)),
        (count, line) if count as usize > capacity => return Err((OverCapacity, line)),
        (count, _) => count,
    };
    let mut list = Vec::new();
    for _ in 0..count {
        let (number, line) = words.next().ok_or((EndsEarly, None))??;
        if let Some(kind) = fault(number, count, &list) {
            return Err((kind, line));
        }
        list.push(number);
    }
    match words.next().transpose()? {
        Some((_, line)) => Err((TooManyNumbers, line)),
        None => Ok(list),
    }
}
