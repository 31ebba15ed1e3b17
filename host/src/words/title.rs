//! The lines above the first number that are skipped.

#[derive(Default)]
pub struct Title<'text>(Vec<(usize, &'text str)>);

impl<'text> Title<'text> {
    /// Takes a line that has no digit, or has text before its first, and says whether it did.
    pub fn take(&mut self, line_number: usize, line: &'text str) -> bool {
        // Bytes that are not UTF-8 may be a digit in another encoding.
        let may_be_digit = |c: char| c.is_numeric() || c == char::REPLACEMENT_CHARACTER;
        let first = line.chars().find(|&c| is_text(c) || may_be_digit(c));
        let is_title = first.is_none_or(is_text);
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

pub fn is_text(character: char) -> bool {
    character.is_alphabetic() || character == '#'
}
