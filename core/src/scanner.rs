//! The text format: bytes become numbers, and lines are counted.

use crate::{ErrorKind, decimal::LARGEST, pipeline::Task};
use core::{mem, num::NonZeroU32};

#[derive(Debug)]
#[repr(C)]
pub(crate) struct Scanner {
    /// Tells whether a separator ends a number, and whether an LF is half of a CRLF.
    previous: u8,
    number: u32,
    lines_ended: u32,
}

impl Scanner {
    pub(crate) const START: Self = Self {
        previous: 0,
        number: 0,
        lines_ended: 0,
    };

    /// Hands `task` the number that `byte` ends, if any. An error leaves the line where it was.
    pub(crate) fn push(&mut self, byte: u8, task: &mut impl Task) -> Result<(), ErrorKind> {
        let previous = mem::replace(&mut self.previous, byte);
        match byte {
            b'0'..=b'9' => {
                if self.number > LARGEST / 10 {
                    return Err(ErrorKind::NumberTooLarge);
                }
                self.number = self.number * 10 + u32::from(task.read_digit(byte - b'0'));
            }
            b' ' | b'\t' | b'\r' | b'\n' | b',' | b';' => {
                if previous.is_ascii_digit() {
                    task.accept(mem::take(&mut self.number))?;
                }
                if byte == b'\r' || (byte == b'\n' && previous != b'\r') {
                    self.lines_ended = self.lines_ended.saturating_add(1);
                }
            }
            _ => return Err(ErrorKind::UnexpectedCharacter),
        }
        Ok(())
    }

    pub(crate) fn line(&self) -> NonZeroU32 {
        NonZeroU32::MIN.saturating_add(self.lines_ended)
    }
}
