//! Makes the user's text safe and short enough to print.

/// Spells out control and invisible characters, which could hide or redraw a message.
/// A tab becomes four spaces.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '"' | '\'' | '\\' | '\u{3000}' => escaped.push(character),
            '\t' => escaped.push_str("    "),
            // Hangul fillers and the empty braille cell count as printable, but show nothing.
            '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}' => {
                escaped.extend(character.escape_unicode());
            }
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}

/// Whether `text` is sure to fit in 80 columns. A character that is not ASCII may take two.
pub fn fits_the_screen(text: &str) -> bool {
    let width = |character: char| if character.is_ascii() { 1 } else { 2 };
    escape(text).chars().map(width).sum::<usize>() <= 80
}

/// Escapes `text`, and keeps about `head` bytes of its start and `tail` of its end.
pub fn excerpt(text: &str, head: usize, tail: usize) -> String {
    let text = escape(text);
    let mut cuts = (head..=text.len().saturating_sub(tail)).filter(|&at| text.is_char_boundary(at));
    match (cuts.next(), cuts.next_back()) {
        (Some(start), Some(end)) if end - start > 3 => {
            format!("{}...{}", &text[..start], &text[end..])
        }
        _ => text,
    }
}
