//! Seeded inputs.

pub use fastrand::Rng;

/// Runs `check` once for each seed. A failure shows the seed as the last line printed.
pub fn for_seeds(seeds: u64, mut check: impl FnMut(&mut Rng)) {
    for seed in 0..seeds {
        println!("seed {seed}");
        check(&mut Rng::with_seed(seed));
    }
}

pub fn order(rng: &mut Rng) -> [u32; 10] {
    let mut order = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut order[1..]);
    order
}

/// Every length is as likely as any other, so short numbers and duplicates are common.
pub fn number(rng: &mut Rng) -> u32 {
    let digits = rng.u32(1..=9);
    rng.u32(..10_u32.pow(digits))
}

pub fn numbers(rng: &mut Rng, count: usize) -> Vec<u32> {
    (0..count).map(|_| number(rng)).collect()
}

pub fn seats(rng: &mut Rng, count: usize) -> Vec<u32> {
    let mut seats: Vec<_> = (1..=count as u32).collect();
    rng.shuffle(&mut seats);
    seats
}

pub fn table(rng: &mut Rng) -> Vec<u32> {
    let prizes = 0..rng.usize(..12);
    prizes.map(|_| rng.u32(..) >> rng.u32(..32)).collect()
}

/// An input for sort. Half of them are damaged.
pub fn sort_text(rng: &mut Rng, capacity: usize) -> Vec<u8> {
    let count = rng.usize(1..=capacity);
    let words = [&order(rng)[..], &[count as u32], &numbers(rng, count)].concat();
    text(rng, words)
}

/// An input for prizes. Half of them are damaged.
pub fn prizes_text(rng: &mut Rng, capacity: usize) -> Vec<u8> {
    let count = rng.usize(1..=capacity);
    let words = [vec![count as u32], seats(rng, count)].concat();
    text(rng, words)
}

fn text(rng: &mut Rng, mut words: Vec<u32>) -> Vec<u8> {
    let (damage, victim) = (rng.u8(..12), rng.usize(..words.len()));
    match damage {
        0 => drop(words.remove(victim)),
        1 => words.insert(victim, rng.u32(..12)),
        2 => words[victim] = rng.u32(..12),
        3 => words[victim] = rng.u32(..) >> rng.u32(..32),
        _ => {}
    }
    let mut text = Vec::new();
    for word in words {
        text.extend((0..rng.u8(1..4)).map(|_| b" \t\r\n,;"[rng.usize(..6)]));
        text.extend((0..rng.i8(-60..12)).map(|_| b'0'));
        text.extend(word.to_string().bytes());
    }
    text.extend(&b"\r\n"[rng.usize(..=2)..]);
    match damage {
        4 => text.insert(rng.usize(..=text.len()), rng.u8(..)),
        5 => text.truncate(rng.usize(..=text.len())),
        _ => {}
    }
    text
}

/// Splits `text` anywhere, with some pieces empty.
pub fn pieces<'text>(rng: &mut Rng, mut text: &'text [u8]) -> Vec<&'text [u8]> {
    let mut pieces = Vec::new();
    while !text.is_empty() {
        pieces.extend(text.split_off(..rng.usize(..20).min(text.len())));
    }
    pieces
}
