//! The input format: bytes become numbers, lines are counted, and the first error is kept.

use crate::{Error, ErrorKind, decimal::LARGEST, task::Task};
use core::{mem, num::NonZeroU32};

// `repr(u8)` makes `Reading` zero, which keeps a static job out of flash.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
enum Phase {
    Reading,
    Accepted,
    Refused(ErrorKind),
}

#[derive(Debug)]
pub(crate) struct Reader {
    phase: Phase,
    /// Tells whether a separator ends a number, and whether an LF is half of a CRLF.
    previous: u8,
    number: u32,
    lines_ended: u32,
}

impl Reader {
    pub(crate) const START: Self = Self {
        phase: Phase::Reading,
        previous: 0,
        number: 0,
        lines_ended: 0,
    };

    pub(crate) fn push(&mut self, byte: u8, task: &mut impl Task) -> Result<(), Error> {
        let kind = match self.phase {
            Phase::Reading => match self.scan(byte, task) {
                Ok(()) => return Ok(()),
                Err(kind) => {
                    self.phase = Phase::Refused(kind);
                    kind
                }
            },
            Phase::Accepted => ErrorKind::AlreadyFinished,
            Phase::Refused(kind) => kind,
        };
        Err(self.error(kind))
    }

    pub(crate) fn finish(&mut self, task: &mut impl Task) -> Result<(), Error> {
        if let Phase::Reading = self.phase {
            // The last number may have no separator of its own.
            self.phase = match self.end_number(task) {
                Ok(()) if task.missing() == Some(0) => Phase::Accepted,
                Ok(()) => Phase::Refused(ErrorKind::EndsEarly),
                Err(kind) => Phase::Refused(kind),
            };
        }
        match self.phase {
            Phase::Refused(kind) => Err(self.error(kind)),
            _ => Ok(()),
        }
    }

    pub(crate) fn is_accepted(&self) -> bool {
        matches!(self.phase, Phase::Accepted)
    }

    fn scan(&mut self, byte: u8, task: &mut impl Task) -> Result<(), ErrorKind> {
        match byte {
            b'0'..=b'9' if self.number > LARGEST / 10 => return Err(ErrorKind::NumberTooLarge),
            b'0'..=b'9' => self.number = self.number * 10 + task.read_digit(u32::from(byte - b'0')),
            b' ' | b'\t' | b'\r' | b'\n' | b',' | b';' => {
                // The number first, so that its error names its own line.
                self.end_number(task)?;
                if byte == b'\r' || (byte == b'\n' && self.previous != b'\r') {
                    self.lines_ended = self.lines_ended.saturating_add(1);
                }
            }
            _ => return Err(ErrorKind::UnexpectedCharacter),
        }
        self.previous = byte;
        Ok(())
    }

    fn end_number(&mut self, task: &mut impl Task) -> Result<(), ErrorKind> {
        if self.previous.is_ascii_digit() {
            task.accept(mem::take(&mut self.number))?;
        }
        Ok(())
    }

    fn error(&self, kind: ErrorKind) -> Error {
        let line = match kind {
            ErrorKind::EndsEarly | ErrorKind::AlreadyFinished => None,
            _ => Some(NonZeroU32::MIN.saturating_add(self.lines_ended)),
        };
        Error { kind, line }
    }
}
