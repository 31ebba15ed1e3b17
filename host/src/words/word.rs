//! One word of the input, and where it stands.

use super::flaw::Flaw;
use std::{borrow::Cow, ops::Range};

#[derive(Clone)]
pub struct Word<'text> {
    /// Counted from 1, title lines included.
    pub line_number: usize,
    pub line: &'text str,
    /// Where the word is in `line`.
    pub span: Range<usize>,
    /// The word as the core can read it.
    pub digits: Result<Cow<'text, str>, Flaw>,
    /// Such as `DNF`, if one stood beside this seat.
    pub status: Option<&'static str>,
}

impl<'text> Word<'text> {
    pub fn text(&self) -> &'text str {
        &self.line[self.span.clone()]
    }

    /// Where the word starts in its line, in characters from 1.
    pub fn column(&self) -> usize {
        self.line[..self.span.start].chars().count() + 1
    }

    pub fn shares_line(&self, other: &Self) -> bool {
        self.line_number == other.line_number
    }

    pub fn value(&self) -> Option<usize> {
        self.digits.as_ref().ok()?.parse().ok()
    }
}
