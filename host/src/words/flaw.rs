//! Why the command refuses a word before the core sees it.

#[derive(Clone, Copy)]
pub enum Flaw {
    /// `52...`, `52…`
    Cut,
    /// `100.000`, `"100,000"`, `1'234`, `"2,40,000"`
    Grouped,
    /// `7.78E+08`
    Rounded,
    /// `5.5`
    Fraction,
    /// `-5`, `+5`
    Sign,
    /// `1,234` in a column of numbers to sort.
    Split,
    /// Two seats on a line, in a list that is not one row, where their order may change a prize.
    UnknownOrder,
    /// `DNF` on or above the line of the count.
    StatusAboveList,
    /// `DNF` beside anything but one seat.
    StatusWithoutOneSeat,
    /// The first character that does not belong.
    Stray(char),
}

impl Flaw {
    pub fn is_status(self) -> bool {
        matches!(self, Self::StatusAboveList | Self::StatusWithoutOneSeat)
    }
}
