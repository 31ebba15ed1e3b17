//! A job's life: bytes become numbers for its task, lines are counted, the first error is kept,
//! and an accepted input goes on to the writer.

use super::{job::AnswerSource, task::Task, writer::Writer};
use crate::{
    Answer, Error, ErrorKind,
    decimal::{LARGEST, times_ten},
};
use core::{mem, num::NonZeroU32};

/// One short of the most, so that the current line's number always fits.
const MOST_LINES_ENDED: u32 = u32::MAX - 1;

/// No [`ErrorKind`] has this code.
const NO_ERROR: u8 = 0;

// `repr(C)`, here and in each task, keeps the small fields first. A Cortex-M0 reaches those with
// one instruction, and a field behind the storage with two or three.
#[derive(Clone, Debug)]
#[repr(C)]
pub(crate) struct Reader<T> {
    number: u32,
    lines_ended: u32,
    /// The code that `push` returns from now on: the first error's, or `AlreadyFinished` once the
    /// input has been accepted. An `ErrorKind` has spare values, and `Option<SortJob>` would take
    /// one for `None`. A static `None` would then not be all zero, and would move into flash.
    push_error: u8,
    /// Tells whether a separator ends a number, and whether an LF is half of a CRLF.
    previous: u8,
    writer: Writer,
    pub(crate) task: T,
}

impl<T: Task> Reader<T> {
    pub(crate) const fn new(task: T) -> Self {
        Self {
            number: 0,
            lines_ended: 0,
            push_error: NO_ERROR,
            previous: 0,
            writer: Writer::START,
            task,
        }
    }

    pub(crate) fn reset(&mut self) {
        (self.number, self.lines_ended) = (0, 0);
        (self.push_error, self.previous) = (NO_ERROR, 0);
        self.writer.reset();
        self.task.reset();
    }

    pub(crate) fn push(&mut self, byte: u8) -> Result<(), Error> {
        if self.push_error == NO_ERROR {
            match self.scan(byte) {
                Ok(()) => return Ok(()),
                Err(kind) => self.push_error = kind as u8,
            }
        }
        Err(self.error())
    }

    // Inlined, here and in each job, so that the compiler sees through `Answer`'s `dyn`.
    #[inline]
    pub(crate) fn finish(&mut self) -> Result<Answer<'_>, Error> {
        if self.push_error == NO_ERROR {
            // The last number may have no separator of its own.
            let kind = match self.end_number() {
                Ok(()) if self.task.missing() == Some(0) => ErrorKind::AlreadyFinished,
                Ok(()) => ErrorKind::EndsEarly,
                Err(kind) => kind,
            };
            self.push_error = kind as u8;
        }
        if self.push_error != ErrorKind::AlreadyFinished as u8 {
            return Err(self.error());
        }
        Ok(Answer(self))
    }

    fn scan(&mut self, byte: u8) -> Result<(), ErrorKind> {
        match byte {
            b'0'..=b'9' if self.number > LARGEST / 10 => return Err(ErrorKind::NumberTooLarge),
            b'0'..=b'9' => {
                self.number = times_ten(self.number) + self.task.read_digit(u32::from(byte - b'0'))
            }
            b'\n' if self.previous == b'\r' => {}
            b'\r' | b'\n' => {
                // The number first, so that its error names its own line.
                self.end_number()?;
                if self.lines_ended != MOST_LINES_ENDED {
                    self.lines_ended += 1;
                }
            }
            b' ' | b'\t' | b',' | b';' => self.end_number()?,
            _ => return Err(ErrorKind::UnexpectedCharacter),
        }
        self.previous = byte;
        Ok(())
    }

    // Inlined at opt-level 3, each of the three calls gets its own unrolled heap loop.
    #[inline(never)]
    fn end_number(&mut self) -> Result<(), ErrorKind> {
        if self.previous.is_ascii_digit() {
            self.task.accept(mem::take(&mut self.number))?;
        }
        Ok(())
    }

    // Cold, so that the compiler keeps this out of the way of the loop that pushes bytes.
    #[cold]
    fn error(&self) -> Error {
        let kind = ErrorKind::from_code(self.push_error);
        let line = match kind {
            ErrorKind::EndsEarly | ErrorKind::AlreadyFinished => None,
            _ => NonZeroU32::new(self.lines_ended + 1),
        };
        Error { kind, line }
    }
}

impl<T: Task> AnswerSource for Reader<T> {
    fn next_byte(&mut self) -> Option<u8> {
        self.writer.next_byte(&mut self.task)
    }
}
