//! Reads the marks of seats that did not finish or were disqualified.

use super::spelling::{bare, closing_quote, digits, is_invisible, is_separator, narrow};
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

const BRACKETS_AND_COLONS: &str = "()[]{}（）［］【】:：";
const DASHES: [&str; 5] = ["-", "–", "—", "−", "－"];

/// Makes one word of a line that has a status: the marked seat, or else the status as a flaw.
/// The rest of a bad line is dropped, since the advice on it could be to delete the status.
pub fn merge<'text>(line: &[Word<'text>], is_first_line: bool) -> Option<Word<'text>> {
    let (status, found) = find(line.first()?.line)?;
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
    let parts = line
        .iter()
        .flat_map(|word| {
            bare(word.text())
                .split(is_gap)
                .map(move |part| (word, part))
        })
        .filter(|(_, part)| !part.is_empty() && !DASHES.contains(part));
    let (seats, rest): (Vec<_>, Vec<_>) = parts.partition(|(_, part)| digits(part).is_ok());
    let rest = Vec::from_iter(rest.into_iter().map(|(_, part)| part)).join(" ");
    match (&seats[..], strip_status(&rest, status)) {
        ([(word, seat)], Some("")) => Some(Word {
            digits: digits(seat),
            status: Some(status),
            ..(*word).clone()
        }),
        _ => None,
    }
}

/// Skipping `DSQ 3 (false start)` as a title would pay seat 3. A `#` says that it is one.
pub fn may_name_a_seat(line: &str) -> bool {
    let is_padding = |c| is_separator(c) || is_invisible(c) || closing_quote(c).is_some();
    let is_comment = line.trim_start_matches(is_padding).starts_with('#');
    !is_comment && line.contains(char::is_numeric) && find(line).is_some()
}

/// The first status in `line` that is a whole word, and where it is.
fn find(line: &str) -> Option<(&'static str, Range<usize>)> {
    // Japanese has neither letter case nor spaces, so its words may touch any other.
    let has_case = |character: char| character.is_lowercase() || character.is_uppercase();
    line.match_indices(char::is_alphabetic)
        .find_map(|(start, _)| {
            let (before, text) = line.split_at(start);
            STATUSES.into_iter().find_map(|status| {
                let after = strip_status(text, status)?;
                let is_in_a_word = status.is_ascii()
                    && (before.ends_with(has_case) || after.starts_with(has_case));
                (!is_in_a_word).then_some((status, start..line.len() - after.len()))
            })
        })
}

/// What follows `status`, if `text` starts with it in any letter case.
fn strip_status<'text>(text: &'text str, status: &str) -> Option<&'text str> {
    status.chars().try_fold(text, |rest, wanted| match wanted {
        ' ' => Some(rest.trim_start()),
        _ => rest.strip_prefix(|character| narrow(character).to_ascii_uppercase() == wanted),
    })
}
