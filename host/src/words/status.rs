//! Reads the marks of seats that did not finish or were disqualified.

use super::spelling::{Flaw, bare, digits, is_separator, narrow};
use super::word::Word;

const STATUSES: [&str; 4] = ["DNF", "DNS", "DSQ", "DQ"];

/// Makes one word of a line that has a status: the marked seat, or else the status as a flaw.
/// The rest of a bad line is dropped, since the advice on it could be to delete the status.
pub fn merge<'text>(line: &[Word<'text>], has_count: bool) -> Option<Word<'text>> {
    // It may be part of a word, as in `4(DNF)`.
    let has_status = |word: &&Word| runs_of_letters(word.text()).any(|run| parse(run).is_some());
    let mut word = line.iter().find(has_status)?.clone();
    word.digits = Err(Flaw::MisplacedStatus);
    Some(marked_seat(line).filter(|_| !has_count).unwrap_or(word))
}

fn marked_seat<'text>(line: &[Word<'text>]) -> Option<Word<'text>> {
    // An export may quote the two together, as one cell.
    let parts = line
        .iter()
        .flat_map(|word| bare(word.text()).split(is_separator));
    let parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
    let (word, seat, status) = match parts[..] {
        [status, seat] if parse(status).is_some() => (line.last()?, seat, status),
        [seat, status] => (line.first()?, seat, status),
        _ => return None,
    };
    Some(Word {
        digits: Ok(digits(seat).ok()?),
        status: Some(parse(status)?),
        ..word.clone()
    })
}

/// Whether statuses are the only text of `line`. Skipping `DSQ 3` as a title would pay seat 3.
pub fn is_no_title(line: &str) -> bool {
    let mut runs = runs_of_letters(line).peekable();
    let is_comment = line.trim_start().starts_with('#');
    !is_comment && runs.peek().is_some() && runs.all(|run| parse(run).is_some())
}

fn runs_of_letters(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|character: char| !character.is_alphabetic());
    runs.filter(|run| !run.is_empty())
}

fn parse(text: &str) -> Option<&'static str> {
    let capitals = String::from_iter(text.chars().map(narrow)).to_ascii_uppercase();
    STATUSES.into_iter().find(|&status| status == capitals)
}
