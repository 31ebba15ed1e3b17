//! Draws errors and notes on standard error.

use crate::escape::{escape, excerpt, fits_the_screen};
use crate::words::Word;
use annotate_snippets::{AnnotationKind, Element, Group, Level, Renderer, Snippet};
use std::io::Write;

pub struct Report(Vec<Group<'static>>);

impl Report {
    pub fn new(cause: impl AsRef<str>) -> Self {
        let title = Level::ERROR.primary_title(escape(cause.as_ref()));
        Self(vec![Group::with_title(title)])
    }

    /// `advice` holds none of the user's text, and has its own line breaks, to fit 80 columns.
    pub fn help(self, advice: impl Into<String>) -> Self {
        self.with(Level::HELP.message(advice.into()))
    }

    /// Shows the line that holds `word`, with `label` under the word.
    pub fn show(self, word: &Word, label: String) -> Self {
        let fits = |text: &str| fits_the_screen(&format!("{} | {text}", word.line_number));
        let labelled = format!("{} {label}", &word.line[..word.span.end]);
        let is_whole = fits(word.line) && fits(&labelled);
        // The renderer cuts by width, which does not bound a run of wide or zero-width characters.
        // These cuts leave room for the longest label, under any line number.
        let [side, half] = if is_whole { [usize::MAX; 2] } else { [12, 8] };
        let before = excerpt(&word.line[..word.span.start], 0, side);
        let marked = excerpt(word.text(), half, half);
        let after = excerpt(&word.line[word.span.end..], side, 0);
        let span = before.len()..before.len() + marked.len();
        let mark = AnnotationKind::Primary.span(span).label(label);
        let snippet = Snippet::source(before + &marked + &after).line_start(word.line_number);
        self.with(snippet.annotation(mark))
    }

    /// Goes between two shown lines, or the renderer takes the second for another file.
    pub fn divide(mut self) -> Self {
        self.0.push(Group::with_level(Level::ERROR));
        self
    }

    fn with(mut self, element: impl Into<Element<'static>>) -> Self {
        let last = self.0.pop().map(|group| group.element(element));
        self.0.extend(last);
        self
    }

    pub fn print(self) {
        // anstream drops the colours off a terminal. If stderr fails, the exit status still tells.
        let drawn = Renderer::styled().render(&self.0);
        let _ = writeln!(anstream::stderr(), "{drawn}");
    }
}

/// Prints one line that is not an error.
pub fn note(text: &str) {
    let _ = writeln!(std::io::stderr(), "{}", escape(text));
}
