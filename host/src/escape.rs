//! Makes the user's text safe to print.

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
