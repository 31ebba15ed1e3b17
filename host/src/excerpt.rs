//! Makes the user's text safe and short enough to print.

use crate::{spelling::Flaw, words::Word};
use std::ops::Range;

/// Characters shown on each side of the fault.
const REACH: usize = 36;

/// Part of one line, around a word that was refused.
pub struct Excerpt {
    pub shown: String,
    /// The word, within `shown`.
    pub mark: Range<usize>,
    /// Where the word starts in its line, in characters from 1.
    pub column: usize,
}

impl Excerpt {
    pub fn of(word: &Word) -> Self {
        let (line, span) = (word.line, &word.span);
        let stray = match word.digits {
            Err(Flaw::Stray(character)) => word.text().find(character),
            _ => None,
        };
        let fault = span.start + stray.unwrap_or(0);
        let before = line[..fault].chars().rev().take(REACH);
        let after = line[fault..].chars().take(REACH);
        let start = fault - before.map(char::len_utf8).sum::<usize>();
        let end = fault + after.map(char::len_utf8).sum::<usize>();
        let (mark_start, mark_end) = (span.start.max(start), span.end.min(end));

        let ellipsis = |is_cut| if is_cut { "..." } else { "" };
        let left = ellipsis(start > 0).to_owned() + &escape(&line[start..mark_start]);
        let marked = escape(&line[mark_start..mark_end]);
        let right = escape(&line[mark_end..end]) + ellipsis(end < line.len());
        Self {
            mark: left.len()..left.len() + marked.len(),
            shown: left + &marked + &right,
            column: line[..span.start].chars().count() + 1,
        }
    }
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
