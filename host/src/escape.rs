//! Makes the user's text safe and short enough to print.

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

/// Escapes `text`, and keeps about `head` bytes of its start and `tail` of its end.
pub fn excerpt(text: &str, head: usize, tail: usize) -> String {
    // A tab is drawn as four spaces.
    let text = escape(text).replace('\t', "    ");
    let mut cuts = (head..=text.len().saturating_sub(tail)).filter(|&at| text.is_char_boundary(at));
    match (cuts.next(), cuts.next_back()) {
        (Some(start), Some(end)) if end - start > 3 => {
            format!("{}...{}", &text[..start], &text[end..])
        }
        _ => text,
    }
}
