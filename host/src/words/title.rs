//! The lines above the first number that are skipped.

use super::spelling::{closing_quote, is_invisible, is_separator};
use super::status;

#[derive(Default)]
pub struct Title<'text>(Vec<(usize, &'text str)>);

impl<'text> Title<'text> {
    /// Takes a line that looks like a title, and says whether it did.
    pub fn take(&mut self, line_number: usize, line: &'text str) -> bool {
        let is_title = looks_like_a_title(line);
        if is_title {
            self.0.push((line_number, line));
        }
        is_title
    }

    pub fn has_digit(&self) -> bool {
        let mut lines = self.0.iter();
        lines.any(|(_, line)| line.contains(char::is_numeric))
    }

    /// Whether `line` is the end of a Markdown code fence that the title opened.
    pub fn is_closed_by(&self, line: &str) -> bool {
        let fence = line.trim();
        let is_fence = fence.len() >= 3 && fence.trim_matches(['`', '~']).is_empty();
        let opens = |(_, line): &(_, &str)| line.trim_start().starts_with(&fence[..3]);
        is_fence && self.0.iter().any(opens)
    }

    /// Names the skipped lines, if there are any.
    pub fn lines(&self) -> Option<String> {
        match self.0[..] {
            [] => None,
            [(only, _)] => Some(format!("line {only}")),
            [(first, _), .., (last, _)] => Some(format!("lines {first} to {last}")),
        }
    }
}

/// The number of the first title line with a status, if a digit stands on it or lower in the title.
/// Skipping `DSQ 3`, or `DSQ:` above `Seat 3`, would pay seat 3.
pub fn first_to_name_a_seat<'text>(
    lines: impl Iterator<Item = (&'text str, usize)>,
) -> Option<usize> {
    let mut from_status = lines
        .take_while(|(line, _)| looks_like_a_title(line))
        .filter(|(line, _)| !is_comment(line))
        .skip_while(|(line, _)| !status::is_in_title_line(line))
        .peekable();
    let &(_, line_number) = from_status.peek()?;
    let has_digit = from_status.any(|(line, _)| line.contains(char::is_numeric));
    has_digit.then_some(line_number)
}

/// Whether `line` has no digit, or has text before its first.
fn looks_like_a_title(line: &str) -> bool {
    // Bytes that are not UTF-8 may be a digit in another encoding.
    let may_be_digit = |c: char| c.is_numeric() || c == char::REPLACEMENT_CHARACTER;
    let first = line.chars().find(|&c| is_text(c) || may_be_digit(c));
    first.is_none_or(is_text)
}

/// Only `#` and a space start a comment, since `#3` is a seat, and `#DNF: 3` may be a heading.
fn is_comment(line: &str) -> bool {
    let is_padding = |c| is_separator(c) || is_invisible(c) || closing_quote(c).is_some();
    let after_hash = line.trim_start_matches(is_padding).strip_prefix('#');
    let after_hash = after_hash.map(|rest| rest.trim_start_matches(is_invisible));
    after_hash.is_some_and(|rest| rest.starts_with(char::is_whitespace))
}

pub fn is_text(character: char) -> bool {
    character.is_alphabetic() || character == '#'
}
