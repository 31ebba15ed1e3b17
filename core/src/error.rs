//! Why a call was refused, and where.

use crate::decimal::digits;
use core::{
    fmt::{self, Write},
    num::NonZeroU32,
};

/// The cause of a refusal. The numbers never change, and C sees the same ones.
///
/// ```
/// use tinyrank_core::{ErrorKind, Standings};
///
/// let kind = Standings::new().reset(0).unwrap_err();
/// assert_eq!(kind, ErrorKind::ZeroCount);
/// assert_eq!((kind as u8, kind.message()), (6, "the count is 0"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[repr(u8)]
pub enum ErrorKind {
    /// A byte is neither a digit nor a separator.
    UnexpectedCharacter = 1,
    /// A number is above 999,999,999.
    NumberTooLarge = 2,
    /// An entry of the digit order is above 9.
    OrderEntryTooLarge = 3,
    /// The digit order does not start with 0.
    OrderNotFromZero = 4,
    /// The digit order has a digit twice.
    RepeatedDigit = 5,
    /// The count is 0.
    ZeroCount = 6,
    /// The count is above the capacity, or a [`Sorter`](crate::Sorter) is full.
    OverCapacity = 7,
    /// A seat is 0 or above the count.
    SeatOutOfRange = 8,
    /// A seat is ranked twice.
    RepeatedSeat = 9,
    /// There are more numbers than the count.
    TooManyNumbers = 10,
    /// The answer was asked for before the whole input was given.
    EndsEarly = 11,
    /// Input came after [`Job::finish`](crate::Job::finish).
    AlreadyFinished = 12,
    /// A [`Sorter`](crate::Sorter) or [`Standings`](crate::Standings) was used before its first
    /// `reset`.
    NotStarted = 13,
    // Add a new kind to `from_code` too. Its last arm would hide the omission.
}

impl ErrorKind {
    /// The cause as one line of ASCII, without `core::fmt`.
    pub const fn message(self) -> &'static str {
        match self {
            Self::UnexpectedCharacter => "a character is neither a digit nor a separator",
            Self::NumberTooLarge => "a number has more than nine digits",
            Self::OrderEntryTooLarge => "an entry of the digit order is above 9",
            Self::OrderNotFromZero => "the digit order does not start with 0",
            Self::RepeatedDigit => "the digit order repeats a digit",
            Self::ZeroCount => "the count is 0",
            Self::OverCapacity => "the count is over the capacity",
            Self::SeatOutOfRange => "a seat is not between 1 and the count",
            Self::RepeatedSeat => "a seat is ranked twice",
            Self::TooManyNumbers => "there are more numbers than the count",
            Self::EndsEarly => "the input ends early",
            Self::AlreadyFinished => "the input was already finished",
            Self::NotStarted => "no digit order or count has been set",
        }
    }

    /// The inverse of `as u8`.
    pub(crate) const fn from_code(code: u8) -> Self {
        match code {
            1 => Self::UnexpectedCharacter,
            2 => Self::NumberTooLarge,
            3 => Self::OrderEntryTooLarge,
            4 => Self::OrderNotFromZero,
            5 => Self::RepeatedDigit,
            6 => Self::ZeroCount,
            7 => Self::OverCapacity,
            8 => Self::SeatOutOfRange,
            9 => Self::RepeatedSeat,
            10 => Self::TooManyNumbers,
            11 => Self::EndsEarly,
            12 => Self::AlreadyFinished,
            _ => Self::NotStarted,
        }
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.message())
    }
}

impl core::error::Error for ErrorKind {}

/// A refusal of text: its cause and its line.
///
/// ```
/// use tinyrank_core::{ErrorKind, Job, PrizeJob};
///
/// let error = PrizeJob::new().feed(b"2\n1\n1\n").unwrap_err();
/// assert_eq!((error.kind(), error.line()), (ErrorKind::RepeatedSeat, Some(3)));
/// assert_eq!(error.to_string(), "line 3: a seat is ranked twice");
/// assert!(error.bytes().eq(*b"line 3: a seat is ranked twice"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Error {
    pub(crate) kind: ErrorKind,
    pub(crate) line: Option<NonZeroU32>,
}

impl Error {
    /// The cause.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line of the offending word, counted from 1 and stopping at `u32::MAX`.
    ///
    /// [`ErrorKind::EndsEarly`] and [`ErrorKind::AlreadyFinished`] have none.
    pub fn line(&self) -> Option<u32> {
        self.line.map(NonZeroU32::get)
    }

    /// What `Display` prints, as ASCII with no line end. Unlike `Display`, it links no `core::fmt`.
    pub fn bytes(&self) -> impl Iterator<Item = u8> + use<> {
        self.line_label().chain(self.kind.message().bytes())
    }

    /// Such as `line 3: `, or nothing if there is no line.
    fn line_label(&self) -> impl Iterator<Item = u8> + use<> {
        let (before, line, after) = match self.line() {
            Some(line) => ("line ", line, ": "),
            None => ("", 0, ""),
        };
        before.bytes().chain(digits(line)).chain(after.bytes())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for byte in self.line_label() {
            formatter.write_char(byte.into())?;
        }
        self.kind.fmt(formatter)
    }
}

impl core::error::Error for Error {}

/// Drops the line, so that `?` works in a function that uses both layers.
impl From<Error> for ErrorKind {
    fn from(error: Error) -> Self {
        error.kind
    }
}
