//! Turns one word, as people and spreadsheets write it, into the plain digits that the core reads.

use super::flaw::Flaw;
use std::borrow::Cow;

/// What some programs write for Shift+Enter. Each counts as a space, and ends no line.
pub const SOFT_BREAKS: &[char] = &['\u{b}', '\u{85}', '\u{2028}', '\u{2029}'];

/// The core's separators, any Unicode space, and what a Japanese input method types.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '，' | '、' | '；')
}

/// Format characters that copying leaves behind. U+202E is left out: it shows 21 as 12.
pub fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202d}'
        | '\u{2060}'..='\u{2064}' | '\u{2066}'..='\u{206f}' | '\u{feff}')
}

pub fn closing_quote(opening: char) -> Option<char> {
    match opening {
        '"' | '\'' => Some(opening),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

/// The word without its quotes and the invisible characters at its edges.
pub fn bare(word: &str) -> &str {
    let word = word.trim_matches(is_invisible);
    let mut characters = word.chars();
    let closing = characters.next().and_then(closing_quote);
    match closing.and_then(|closing| characters.as_str().strip_suffix(closing)) {
        Some(quoted) => quoted.trim_matches(|c: char| c.is_whitespace() || is_invisible(c)),
        None => word,
    }
}

pub fn digits(bare: &str) -> Result<Cow<'_, str>, Flaw> {
    if is_digits(bare) {
        return Ok(bare.into());
    }
    let word = String::from_iter(bare.chars().map(narrow));
    if word.contains("..") || word.contains(['…', '⋯']) {
        return Err(Flaw::Cut);
    }
    if is_grouped(&word) {
        return Err(Flaw::Grouped);
    }
    if let Some(whole_number) = decimal(&word) {
        return whole_number.map(Cow::Owned);
    }
    match word.strip_prefix(['-', '+', '−', '－', '＋']) {
        Some(rest) if rest.starts_with(|c: char| c.is_ascii_digit()) => Err(Flaw::Sign),
        _ => Err(Flaw::Stray(first_stray(&word))),
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Folds what a Japanese input method types. NFKC would go too far: it reads `10²` as 102.
pub fn narrow(character: char) -> char {
    match character {
        '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' | '．' => {
            char::from(b'!' + (character as u32 - '！' as u32) as u8)
        }
        _ => character,
    }
}

/// One to three digits that are not all 0, and then groups of three.
/// India writes each group but the last with two.
fn is_grouped(word: &str) -> bool {
    let is_mark = |character| is_separator(character) || ".'’_".contains(character);
    word.split_once(is_mark).is_some_and(|(first, rest)| {
        let is_group =
            |group: &str, shortest| is_digits(group) && (shortest..=3).contains(&group.len());
        let mut groups = rest.split(is_mark);
        let ends = groups.next_back().is_some_and(|last| is_group(last, 3));
        let leads = first.len() <= 3 && is_digits(first) && first.contains(|digit| digit != '0');
        leads && ends && groups.all(|group| is_group(group, 2))
    })
}

/// Points and separators are blamed last, so that `"5.0 kg"` is refused for its `k`.
fn first_stray(word: &str) -> char {
    let strays = word.chars().filter(|c| !c.is_ascii_digit());
    let stray = strays.min_by_key(|&c| (c == '.', is_separator(c)));
    stray.unwrap_or('.')
}

/// Reads a number with a point or an exponent. It stays text, since a float would round it.
fn decimal(word: &str) -> Option<Result<String, Flaw>> {
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let (whole, fraction) = match mantissa.split_once('.') {
        // `5.` may be the label of a numbered list, so a point needs digits on both sides.
        Some((whole, fraction)) => (whole, is_digits(fraction).then_some(fraction)?),
        None => (mantissa, ""),
    };
    let digits = [is_digits(whole).then_some(whole)?, fraction].concat();
    let point = whole.len().saturating_add_signed(exponent.parse().ok()?);
    Some(match digits.split_at_checked(point) {
        None => Err(Flaw::Rounded),
        Some((_, fraction)) if fraction.contains(|digit| digit != '0') => Err(Flaw::Fraction),
        // `0e-1` has no digit before its point.
        Some((whole, _)) => Ok(format!("0{whole}")),
    })
}
