//! Decimal arithmetic for a processor that cannot divide.

/// The largest number of nine digits. With ten, a sort key would not always fit a `u32`.
pub(crate) const LARGEST: u32 = 999_999_999;

/// Returns `(number / 10, number % 10)`, for which a Cortex-M0 would link a slow library routine.
pub(crate) fn split_last_digit(number: u32) -> (u32, u32) {
    // 0.8 is 0.110011001100… in binary, and each step doubles the run of that pattern.
    let mut four_fifths = (number >> 1) + (number >> 2);
    four_fifths += four_fifths >> 4;
    four_fifths += four_fifths >> 8;
    four_fifths += four_fifths >> 16;
    // The shifts drop bits, so this is the quotient or one less.
    let estimate = four_fifths >> 3;
    let rest = estimate + u32::from(number - estimate * 10 > 9);
    (rest, number - rest * 10)
}
