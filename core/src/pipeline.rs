//! What both text jobs share: read until the input is over, then write the answer or keep the error.

use crate::{
    Answer, Error, ErrorKind, decimal::split_last_digit, job::AnswerSource, scanner::Scanner,
};
use arrayvec::ArrayVec;

/// What the numbers of one job mean.
pub(crate) trait Task: Send {
    /// The value that a digit of the input adds to its number.
    fn read_digit(&self, digit: u8) -> u8 {
        digit
    }

    /// The inverse of `read_digit`, for the answer.
    fn write_digit(&self, value: u8) -> u8 {
        value
    }

    fn accept(&mut self, number: u32) -> Result<(), ErrorKind>;

    fn missing(&self) -> Option<u32>;

    /// The answer's current number, or `None` after the last.
    fn current(&self) -> Option<u32>;

    fn advance(&mut self);

    fn reset(&mut self);
}

// `repr(u8)` makes `Reading` zero, which keeps a static job out of flash.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
enum Phase {
    Reading,
    Answering,
    Refused(ErrorKind),
}

// `repr(C)`, here and in each task, keeps the small fields first. A Cortex-M0 reaches those with
// one instruction, and a field behind the storage with three.
#[derive(Debug)]
#[repr(C)]
pub(crate) struct Pipeline<T> {
    phase: Phase,
    scanner: Scanner,
    /// The unsent bytes of one line, last byte first. A `u32` has up to ten digits.
    line: ArrayVec<u8, 11>,
    pub(crate) task: T,
}

impl<T: Task> Pipeline<T> {
    pub(crate) const fn new(task: T) -> Self {
        Self {
            phase: Phase::Reading,
            scanner: Scanner::START,
            line: ArrayVec::new_const(),
            task,
        }
    }

    pub(crate) fn push(&mut self, byte: u8) -> Result<(), Error> {
        match self.phase {
            Phase::Reading => {
                let scanned = self.scanner.push(byte, &mut self.task);
                scanned.map_err(|kind| self.refuse(kind))
            }
            Phase::Answering => Err(self.error(ErrorKind::AlreadyFinished)),
            Phase::Refused(kind) => Err(self.error(kind)),
        }
    }

    pub(crate) fn missing(&self) -> Option<u32> {
        match self.phase {
            Phase::Answering => Some(0),
            _ => self.task.missing(),
        }
    }

    pub(crate) fn finish(&mut self) -> Result<Answer<'_>, Error> {
        if !matches!(self.phase, Phase::Answering) {
            // The last number may have no separator of its own.
            self.push(b' ')?;
            if self.task.missing() != Some(0) {
                return Err(self.refuse(ErrorKind::EndsEarly));
            }
            self.phase = Phase::Answering;
        }
        Ok(Answer(self))
    }

    pub(crate) fn reset(&mut self) {
        self.phase = Phase::Reading;
        self.scanner = Scanner::START;
        self.line.clear();
        self.task.reset();
    }

    fn refuse(&mut self, kind: ErrorKind) -> Error {
        self.phase = Phase::Refused(kind);
        self.error(kind)
    }

    fn error(&self, kind: ErrorKind) -> Error {
        let has_line = !matches!(kind, ErrorKind::EndsEarly | ErrorKind::AlreadyFinished);
        let line = has_line.then(|| self.scanner.line());
        Error { kind, line }
    }

    fn start_line(&mut self, mut number: u32) -> Option<()> {
        self.line.try_push(b'\n').ok()?;
        loop {
            let (rest, value) = split_last_digit(number);
            self.line
                .try_push(b'0' + self.task.write_digit(value))
                .ok()?;
            if rest == 0 {
                return Some(());
            }
            number = rest;
        }
    }
}

impl<T: Task> AnswerSource for Pipeline<T> {
    fn next_byte(&mut self) -> Option<u8> {
        if self.line.is_empty() {
            self.start_line(self.task.current()?)?;
        }
        let byte = self.line.pop()?;
        // Finding a number and spelling it are the two long steps, so they fall on different bytes.
        if byte == b'\n' {
            self.task.advance();
        }
        Some(byte)
    }
}
