//! Turns one word, as people and spreadsheets write it, into the plain digits that the core reads.

use std::borrow::Cow;

/// Why a word is not certain to be one whole number.
#[derive(Clone, Copy)]
pub enum Flaw {
    /// `52...`, `52…`
    Cut,
    /// `100.000`, `"100,000"`, `1'234`, `"2,40,000"`
    Grouped,
    /// `7.78E+08`
    Rounded,
    /// `5.5`
    Fraction,
    /// `-5`, `+5`
    Sign,
    /// `1,234` in a column of numbers to sort.
    Split,
    /// Two seats on a line, in a list that is not one row.
    Tie,
    /// `DNF` on or above the line of the count.
    StatusAboveList,
    /// `DNF` beside anything but one seat.
    StatusWithoutOneSeat,
    /// The first character that does not belong.
    Stray(char),
}

impl Flaw {
    pub fn is_status(self) -> bool {
        matches!(self, Self::StatusAboveList | Self::StatusWithoutOneSeat)
    }
}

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
    if let Some(decimal) = Decimal::parse(&word) {
        return decimal.whole_number().map(Cow::Owned);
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

/// A number with a point or an exponent. It stays text, since a float would round it.
struct Decimal<'word> {
    whole: &'word str,
    fraction: &'word str,
    exponent: isize,
}

impl<'word> Decimal<'word> {
    fn parse(word: &'word str) -> Option<Self> {
        let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
        let (whole, fraction) = match mantissa.split_once('.') {
            // `5.` may be the label of a numbered list, so a point needs digits on both sides.
            Some((whole, fraction)) => (whole, is_digits(fraction).then_some(fraction)?),
            None => (mantissa, ""),
        };
        Some(Self {
            whole: is_digits(whole).then_some(whole)?,
            fraction,
            exponent: exponent.parse().ok()?,
        })
    }

    fn whole_number(&self) -> Result<String, Flaw> {
        let digits = [self.whole, self.fraction].concat();
        let point = self.whole.len().saturating_add_signed(self.exponent);
        let (whole, fraction) = digits.split_at_checked(point).ok_or(Flaw::Rounded)?;
        if fraction.contains(|digit| digit != '0') {
            return Err(Flaw::Fraction);
        }
        // `0e-1` has no digit before its point.
        Ok(format!("0{whole}"))
    }
}
