//! The answer format: numbers become lines, a byte at a time.

use super::task::Task;
use crate::decimal::split_last_digit;
use arrayvec::ArrayVec;

/// One past the digit values. It only happens to equal LF.
const END_OF_LINE: u8 = 10;

#[derive(Clone, Debug)]
pub(crate) struct Writer {
    /// What is left of one line, last first: `END_OF_LINE`, then up to nine digit values.
    line: ArrayVec<u8, 10>,
}

impl Writer {
    pub(crate) const START: Self = Self {
        line: ArrayVec::new_const(),
    };

    // Not generic, so without LTO this would be a call into this crate.
    #[inline]
    pub(crate) fn reset(&mut self) {
        self.line.clear();
    }

    pub(crate) fn next_byte(&mut self, task: &mut impl Task) -> Option<u8> {
        // Splitting a number and finding the next are the two long steps. One falls on a line's
        // first byte and the other on its last, which halves the longest pause.
        let value = match self.line.pop() {
            None => self.start_line(task.current()?),
            Some(value @ ..END_OF_LINE) => value.into(),
            Some(_) => {
                task.advance();
                return Some(b'\n');
            }
        };
        Some(b'0' + task.write_digit(value) as u8)
    }

    /// Returns the leading digit, and keeps the rest of the line.
    ///
    /// Every `u32` fits, so `try_push` never fails; but `push` would link a panic.
    fn start_line(&mut self, mut number: u32) -> u32 {
        let mut value = u32::from(END_OF_LINE);
        // Pushing in the condition lets the line end and the digits share one push, to save flash.
        while self.line.try_push(value as u8).is_ok() && number >= 10 {
            (number, value) = split_last_digit(number);
        }
        number
    }
}
