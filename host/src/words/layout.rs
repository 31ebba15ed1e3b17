//! Finds where the layout of a list leaves its order in doubt, or may hide a thousands separator.

use super::spelling::{SOFT_BREAKS, is_invisible, is_separator};
use super::{flaw::Flaw, grammar::JobName, word::Word};
use std::{collections::BTreeSet, ops::Range, ptr};

/// A shorter line of seats is more likely a tie, or columns side by side, than a wrapped row.
const SHORTEST_WRAPPED_ROW: usize = 5;

/// The characters that start a new row within a line.
pub type View = &'static [char];

/// A soft break may mean the same cell or a new line, so a layout must be safe in both views.
pub const VIEWS: [View; 2] = [&[], SOFT_BREAKS];

/// Refuses the word at `at` together with the next, which shares its line.
pub fn flag_pair(words: &mut [Word], at: usize, flaw: Flaw) {
    words[at].digits = Err(flaw);
    words[at].span.end = words[at + 1].span.end;
}

/// The first seat that shares its line, unless the seats are one row, which may be wrapped.
pub fn first_on_a_shared_line(seats: &[Word], view: View) -> Option<usize> {
    let rows = rows_of_finishers(seats, view);
    if rows.len() == 1 || is_wrapped_row(&rows) {
        return None;
    }
    let shared = rows.iter().find(|row| row.len() > 1)?;
    seats.iter().position(|seat| ptr::eq(seat, &shared[0]))
}

/// Text wraps at single spaces. Cells, tabs and padding make columns, which may be read down.
fn is_wrapped_row(rows: &[&[Word]]) -> bool {
    let is_spaced = |pair: &[Word]| {
        let gap = gap_between(&pair[0], &pair[1]);
        gap.contains(char::is_whitespace) && !is_padded(gap)
    };
    let mut above_last = rows.iter().rev().skip(1);
    above_last.all(|row| row.len() >= SHORTEST_WRAPPED_ROW)
        && rows.iter().all(|row| row.windows(2).all(is_spaced))
}

/// The two words must share a line.
fn gap_between<'text>(left: &Word<'text>, right: &Word) -> &'text str {
    &left.line[left.span.end..right.span.start]
}

/// Whether `gap` has a tab, or two spaces in a row.
fn is_padded(gap: &str) -> bool {
    let visible = gap.chars().filter(|&character| !is_invisible(character));
    let mut neighbours = visible.clone().zip(visible.skip(1));
    gap.contains('\t')
        || neighbours.any(|(left, right)| left.is_whitespace() && right.is_whitespace())
}

/// The first seat that has another in an earlier column. Reading down would put that one ahead.
pub fn first_in_a_later_column(seats: &[Word], view: View) -> Option<usize> {
    let rows = rows_of_finishers(seats, view);
    let first_column_end = rows.iter().map(|row| extent(&row[0], view).end).min()?;
    let is_later = |row: &&[Word]| extent(&row[0], view).start > first_column_end;
    let later = rows.into_iter().find(is_later)?;
    seats.iter().position(|seat| ptr::eq(seat, &later[0]))
}

fn rows_of_finishers<'list, 'text>(
    seats: &'list [Word<'text>],
    view: View,
) -> Vec<&'list [Word<'text>]> {
    let rows = seats.chunk_by(|left, right| {
        left.shares_line(right) && !gap_between(left, right).contains(view)
    });
    rows.filter(|row| row[0].status.is_none()).collect()
}

/// Where a seat stands across the sheet: its cell, and then the characters from that cell's start.
/// Plain spaces start no cell, since they may only indent a list or align its digits.
fn extent(seat: &Word, view: View) -> Range<(usize, usize)> {
    let in_line = &seat.line[..seat.span.start];
    let in_row = in_line.rsplit_once(view).map_or(in_line, |(_, rest)| rest);
    let cells = in_row.split(|c| is_separator(c) && c != ' ');
    let (cell, indent) = match cells.enumerate().last().unwrap_or_default() {
        (cell, before) if before.trim_start().is_empty() => (cell, before.len()),
        // The count stands before the seat, with only spaces between them.
        (cell, _) => (cell + 1, 0),
    };
    (cell, indent)..(cell, indent + seat.text().chars().count())
}

/// A mark may split a number if a lone entry shows that it does not part the list's columns.
pub fn first_split_number(words: &[Word]) -> Option<usize> {
    let count = JobName::Sort.index_of_count();
    let is_lone_entry = |three: &&[Word]| {
        let entry = &three[1];
        entry.digits.is_ok() && !entry.shares_line(&three[0]) && !entry.shares_line(&three[2])
    };
    // A wrapped list may end with one entry on a line, so the last word does not count.
    let lone_entries = words.get(count..)?.windows(3).filter(is_lone_entry);
    let column_marks = lone_entries
        .map(|three| BTreeSet::from_iter(three[1].line.chars().filter(|&c| may_split(c))))
        .reduce(|common, marks| &common & &marks)?;
    (count + 1..words.len() - 1).find(|&at| {
        only_mark_between(&words[at], &words[at + 1])
            .is_some_and(|mark| may_split(mark) && !column_marks.contains(&mark))
    })
}

/// A comma, or one of the spaces with which typesetters group digits.
fn may_split(mark: char) -> bool {
    matches!(mark, ',' | '，' | '、') || (mark.is_whitespace() && !mark.is_ascii())
}

fn only_mark_between(left: &Word, right: &Word) -> Option<char> {
    if !left.shares_line(right) || left.digits.is_err() || right.digits.is_err() {
        return None;
    }
    // From digit to digit, so that quotes count as marks too.
    let is_mark = |character: char| !character.is_numeric();
    let start = left.span.start + left.text().trim_end_matches(is_mark).len();
    let end = right.span.end - right.text().trim_start_matches(is_mark).len();
    let between = left.line[start..end].trim_matches(is_invisible);
    between.parse().ok()
}
