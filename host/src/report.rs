//! Draws errors and notes on standard error.

use crate::excerpt::{Excerpt, escape};
use annotate_snippets::{AnnotationKind, Element, Group, Level, Renderer, Snippet};
use std::io::Write;

pub struct Report(Box<Group<'static>>);

impl Report {
    pub fn new(cause: impl AsRef<str>) -> Self {
        let title = Level::ERROR.primary_title(escape(cause.as_ref()));
        Self(Box::new(Group::with_title(title)))
    }

    pub fn help(self, advice: impl AsRef<str>) -> Self {
        self.with(Level::HELP.message(escape(advice.as_ref())))
    }

    /// Shows a line of the input, with `label` under its marked word.
    pub fn show(self, excerpt: Excerpt, line: usize, label: String) -> Self {
        let mark = AnnotationKind::Primary.span(excerpt.mark).label(label);
        let snippet = Snippet::source(excerpt.shown).line_start(line);
        self.with(snippet.annotation(mark))
    }

    fn with(self, element: impl Into<Element<'static>>) -> Self {
        Self(Box::new(self.0.element(element)))
    }

    pub fn print(self) {
        // anstream drops the colours off a terminal. If stderr fails, the exit status still tells.
        let drawn = Renderer::styled().render(&[*self.0]);
        let _ = writeln!(anstream::stderr(), "{drawn}");
    }
}

/// Prints one line that is not an error.
pub fn note(text: &str) {
    let _ = writeln!(std::io::stderr(), "{}", escape(text));
}
