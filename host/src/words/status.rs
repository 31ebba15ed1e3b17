//! Reads the marks of seats that did not finish or were disqualified.

use super::spelling::{bare, digits, is_separator, narrow};
use super::{flaw::Flaw, word::Word};
use std::ops::Range;

const STATUSES: [&str; 14] = [
    "DNF",
    "DID NOT FINISH",
    "DNS",
    "DID NOT START",
    "DSQ",
    "DQ",
    "DISQ",
    "DISQUALIFIED",
    "RET",
    "RETIRED",
    "WD",
    "WITHDRAWN",
    "失格",
    "棄権",
];

/// Above the list these count too, with any ending.
const STEMS: [&str; 4] = ["RETIR", "WITHDR", "NON FINISH", "NON START"];

const BRACKETS_AND_COLONS: &str = "()[]{}（）［］【】:：";
const DASHES: [&str; 5] = ["-", "–", "—", "−", "－"];

/// In the list, any other mark may change what a status says, as in `did ~~not~~ finish`.
fn joins_in_list(character: char) -> bool {
    let is_dash = matches!(character, '-' | '\u{2010}'..='\u{2015}' | '−' | '－');
    character.is_whitespace() || is_dash || matches!(character, '_' | '＿')
}

/// Above the list any mark will do, since a match there only causes a refusal.
fn joins_above_list(character: char) -> bool {
    !character.is_alphanumeric()
}

/// Makes one word of a line that has a status: the marked seat, or else the status as a flaw.
/// The rest of a bad line is dropped, since the advice on it could be to delete the status.
pub fn merge<'text>(line: &[Word<'text>], is_first_line: bool) -> Option<Word<'text>> {
    let (status, found) = find(line.first()?.line, is_first_line)?;
    let flaw = match marked_seat(line, status) {
        _ if is_first_line => Flaw::StatusAboveList,
        Some(seat) => return Some(seat),
        None => Flaw::StatusWithoutOneSeat,
    };
    // A status may be part of a word, as in `4DNF`, or several words.
    let word = line.iter().find(|word| word.span.contains(&found.start))?;
    Some(Word {
        span: word.span.start..word.span.end.max(found.end),
        digits: Err(flaw),
        ..word.clone()
    })
}

fn marked_seat<'text>(line: &[Word<'text>], status: &'static str) -> Option<Word<'text>> {
    let is_gap = |character| is_separator(character) || BRACKETS_AND_COLONS.contains(character);
    // An export may quote the seat and its status together, as one cell.
    let parts_of = |word: &Word<'text>| bare(word.text()).split(is_gap);
    let parts = line
        .iter()
        .flat_map(|word| parts_of(word).map(move |part| (word, part)))
        .filter(|(_, part)| !part.is_empty() && !DASHES.contains(part));
    let (seats, rest): (Vec<_>, Vec<_>) = parts.partition(|(_, part)| digits(part).is_ok());
    let rest = Vec::from_iter(rest.into_iter().map(|(_, part)| part)).join(" ");
    match (&seats[..], strip_status(&rest, status, joins_in_list)) {
        ([(word, seat)], Some("")) => Some(Word {
            digits: digits(seat),
            status: Some(status),
            ..(*word).clone()
        }),
        _ => None,
    }
}

/// Whether a line above the list has a word like a status.
pub fn is_in_title_line(line: &str) -> bool {
    find(line, true).is_some()
}

/// The first status in `line`, and where it is. In the list, it must be a whole word.
fn find(line: &str, is_above_list: bool) -> Option<(&'static str, Range<usize>)> {
    // Japanese has neither letter case nor spaces, so its words may touch any other.
    let has_case = |character: char| character.is_lowercase() || character.is_uppercase();
    let (stems, joins): (&[_], fn(char) -> bool) = match is_above_list {
        true => (&STEMS, joins_above_list),
        false => (&[], joins_in_list),
    };
    let mut letters = line.match_indices(char::is_alphabetic);
    letters.find_map(|(start, _)| {
        let (before, text) = line.split_at(start);
        STATUSES.iter().chain(stems).find_map(|&status| {
            let after = strip_status(text, status, joins)?;
            let must_end_at = match status {
                _ if !is_above_list => Some(after),
                // These two also start harmless words, such as `Return`, so they take only a plural.
                "RET" | "WD" => strip_status(after, "S", joins).or(Some(after)),
                _ => None,
            };
            let runs_on = must_end_at.is_some_and(|rest| rest.starts_with(has_case));
            let is_in_a_word = status.is_ascii() && (before.ends_with(has_case) || runs_on);
            (!is_in_a_word).then_some((status, start..line.len() - after.len()))
        })
    })
}

/// What follows `status`, if `text` starts with it in any letter case.
/// A space in `status` stands for any number of the characters that `joins` accepts.
fn strip_status<'text>(
    text: &'text str,
    status: &str,
    joins: fn(char) -> bool,
) -> Option<&'text str> {
    status.chars().try_fold(text, |rest, wanted| match wanted {
        ' ' => Some(rest.trim_start_matches(joins)),
        _ => rest.strip_prefix(|character| narrow(character).to_ascii_uppercase() == wanted),
    })
}
