//! Makes the user's text safe and short enough to print.

use crate::solve::is_separator;
use std::ops::Range;

/// Characters shown on each side of the place where the job stopped.
const REACH: usize = 36;

/// Part of one line, around the word that stopped a job.
pub struct Excerpt {
    pub shown: String,
    /// The word, within `shown`.
    pub mark: Range<usize>,
    /// Where the word starts in the whole input, in bytes.
    pub word_offset: usize,
    /// Where the word starts in its line, in characters from 1.
    pub column: usize,
}

impl Excerpt {
    /// `offset` is within the word, or just past it.
    pub fn around(text: &str, offset: usize) -> Self {
        let line = run_around(text, offset, |character| matches!(character, '\r' | '\n'));
        let word = run_around(text, offset, is_separator);
        let before = text[line.start..offset].chars().rev().take(REACH);
        let after = text[offset..line.end].chars().take(REACH);
        let start = offset - before.map(char::len_utf8).sum::<usize>();
        let end = offset + after.map(char::len_utf8).sum::<usize>();
        let (mark_start, mark_end) = (word.start.max(start), word.end.min(end));

        let ellipsis = |is_cut| if is_cut { "..." } else { "" };
        let left = ellipsis(start > line.start).to_owned() + &escape(&text[start..mark_start]);
        let marked = escape(&text[mark_start..mark_end]);
        let right = escape(&text[mark_end..end]) + ellipsis(end < line.end);
        Self {
            mark: left.len()..left.len() + marked.len(),
            shown: left + &marked + &right,
            word_offset: word.start,
            column: text[line.start..word.start].chars().count() + 1,
        }
    }
}

/// The stretch of `text` around `offset` that has no boundary in it.
fn run_around(text: &str, offset: usize, is_boundary: fn(char) -> bool) -> Range<usize> {
    let (before, after) = text.split_at(offset);
    let start = before.trim_end_matches(|c| !is_boundary(c)).len();
    start..offset + after.find(is_boundary).unwrap_or(after.len())
}

/// Spells out control and invisible characters, which could hide or redraw a message.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '"' | '\'' | '\\' | '\t' | '\u{3000}' => escaped.push(character),
            // Hangul fillers and the empty braille cell count as printable, but show nothing.
            '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}' => {
                escaped.extend(character.escape_unicode());
            }
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}
