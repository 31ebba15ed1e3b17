//! Splits text into words, and sets aside the title above them.

use super::spelling::{self, closing_quote, is_invisible, is_separator};
use super::title::{Title, first_to_name_a_seat};
use super::{flaw::Flaw, grammar::JobName, layout, status, word::Word};
use std::{iter, ops::Range};

pub struct Words<'text> {
    pub text: &'text str,
    pub title: Title<'text>,
    pub list: Vec<Word<'text>>,
}

impl<'text> Words<'text> {
    pub fn split(job: JobName, text: &'text str) -> Self {
        let is_ranking = job == JobName::Prizes;
        let (mut title, mut list) = (Title::default(), Vec::new());
        // `lines` takes LF and CRLF. A CR that is left ends a line too.
        let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
        let refused_title = is_ranking
            .then(|| first_to_name_a_seat(lines.clone()))
            .flatten();
        for (line, line_number) in lines {
            let start = list.len();
            let may_be_title = refused_title != Some(line_number);
            for span in spans(line) {
                let bare = spelling::bare(&line[span.clone()]);
                if bare.is_empty() {
                    continue;
                }
                if list.is_empty() && may_be_title && title.take(line_number, line) {
                    break;
                }
                list.push(Word {
                    line_number,
                    line,
                    span,
                    digits: spelling::digits(bare),
                    status: None,
                });
            }
            if is_ranking && let Some(word) = status::merge(&list[start..], start == 0) {
                list.splice(start.., [word]);
            }
        }
        // Only at the very end: numbers after a fence would be another block, not more of the list.
        list.pop_if(|last| title.is_closed_by(last.line));
        if !is_ranking && let Some(at) = layout::first_split_number(&list) {
            layout::flag_pair(&mut list, at, Flaw::Split);
        }
        Self { text, title, list }
    }
}

/// A word runs to the next separator outside its quotes, so `"100,000"` is not two numbers.
fn spans(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut rest = line;
    iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        let start = line.len() - rest.len();
        let mut visible = rest.trim_start_matches(is_invisible).chars();
        if let Some(closing) = visible.next().and_then(closing_quote) {
            let quoted = visible.as_str().split_once(closing);
            rest = quoted.map_or("", |(_, after)| after);
        }
        rest = rest.trim_start_matches(|character| !is_separator(character));
        Some(start..line.len() - rest.len()).filter(|span| !span.is_empty())
    })
}
