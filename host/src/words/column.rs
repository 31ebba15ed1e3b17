//! Finds where a column of numbers is broken by a tie, or by a thousands separator.

use super::{grammar::JobName, spelling::Flaw, word::Word};

/// If the list is a column, flags the first two entries that a mark joins.
pub fn flag_joined_entries(job: JobName, words: &mut [Word]) {
    let from_count = words.get_mut(job.index_of_count()..).unwrap_or_default();
    // A wrapped list may end with one entry on a line, so the last word does not count.
    let is_column = from_count.windows(3).any(|three| {
        let is_alone = three.is_sorted_by(|a, b| a.line_number < b.line_number);
        is_alone && three[1].digits.is_ok() && three[1].status.is_none()
    });
    let entries = from_count.get_mut(1..).unwrap_or_default();
    if is_column
        && let Some(at) = entries
            .windows(2)
            .position(|two| are_joined(&two[0], &two[1]))
    {
        entries[at].digits = Err(Flaw::Joined);
        entries[at].span.end = entries[at + 1].span.end;
    }
}

/// ASCII white space joins nothing, since the contests allow it in any layout.
fn are_joined(left: &Word, right: &Word) -> bool {
    let is_mark = |character: char| !(character.is_ascii() && character.is_whitespace());
    left.line_number == right.line_number
        && left.digits.is_ok()
        && right.digits.is_ok()
        && left.line[left.span.end..right.span.start].contains(is_mark)
}
