//! Every short line over a small alphabet, against a plain statement of the rules for words.

use crate::words::{JobName, Words};

const INVISIBLE: char = '\u{200b}';
const ALPHABET: [char; 9] = ['0', '1', '.', 'e', '-', ',', ' ', '"', INVISIBLE];

#[test]
fn each_is_read_as_the_rules_say() {
    let mut lines = vec![String::new()];
    for _ in 0..5 {
        let longer = |line: &String| ALPHABET.map(|last| format!("{line}{last}"));
        lines = lines.iter().flat_map(longer).collect();
        for line in &lines {
            for line in [line, &format!("\"{line}\"")] {
                // The first number rules out a title.
                let text = format!("0 {line}");
                let read = Words::split(JobName::Prizes, &text)
                    .list
                    .into_iter()
                    .map(|word| word.value());
                assert_eq!(Option::from_iter(read), numbers(&text), "{line:?}");
            }
        }
    }
}

/// Commas and spaces separate cells, except in quotes. A cell is empty, or one whole number.
fn numbers(line: &str) -> Option<Vec<usize>> {
    let mut is_quoted = false;
    let cells = line.split(|character| {
        is_quoted ^= character == '"';
        !is_quoted && ", ".contains(character)
    });
    let cells = cells.map(|cell| {
        let cell = cell.trim_matches(INVISIBLE);
        let quoted = cell.strip_prefix('"').and_then(|c| c.strip_suffix('"'));
        quoted.unwrap_or(cell).trim_matches([' ', INVISIBLE])
    });
    cells.filter(|cell| !cell.is_empty()).map(whole).collect()
}

/// Floats are exact at this size.
fn whole(cell: &str) -> Option<usize> {
    let (mantissa, exponent) = cell.split_once('e').unwrap_or((cell, "0"));
    let (before, after) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    before.parse::<u32>().and(after.parse::<u32>()).ok()?;
    let decimals = mantissa.find('.').map_or(0, |_| after.len() as i32);
    let is_rounded = exponent.parse::<i32>().ok()? > decimals;
    let may_be_thousands = mantissa == cell && decimals == 3 && before != "0";
    let value: f64 = cell.parse().ok()?;
    (value.fract() == 0.0 && !is_rounded && !may_be_thousands).then_some(value as usize)
}
