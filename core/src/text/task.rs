//! The seam between the text format, which both jobs share, and what one job's numbers mean.

use crate::ErrorKind;

pub(crate) trait Task: Send {
    /// The value that a digit of the input adds to its number.
    fn read_digit(&self, digit: u32) -> u32 {
        digit
    }

    /// The inverse of `read_digit`, for the answer.
    fn write_digit(&self, value: u32) -> u32 {
        value
    }

    /// Takes the input's next number.
    fn accept(&mut self, number: u32) -> Result<(), ErrorKind>;

    /// How many numbers the list still lacks, or `None` until the count has been accepted.
    fn missing(&self) -> Option<u32>;

    /// The answer's current number, or `None` after the last.
    fn current(&self) -> Option<u32>;

    /// Moves on to the answer's next number.
    fn advance(&mut self);

    fn reset(&mut self);
}
