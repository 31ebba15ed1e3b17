//! A ranking of the ten digits, and the keys that it gives to numbers.
//!
//! A number's *key* is that number with each digit replaced by its rank. Since 0 has rank 0, a key
//! is as long as its number, so keys compare as ordinary integers.

use super::heapsort::heapsort;
use crate::{
    ErrorKind,
    decimal::{LARGEST, split_last_digit},
};
use core::cmp::Ordering;

/// The ten digits, ranked from least to greatest.
///
/// ```
/// use tinyrank_core::DigitOrder;
///
/// const REVERSED: DigitOrder = match DigitOrder::from_ascending([0, 9, 8, 7, 6, 5, 4, 3, 2, 1]) {
///     Ok(order) => order,
///     Err(_) => panic!("not a digit order"), // stops the build
/// };
///
/// let mut numbers = [12, 400, 91, 1];
/// REVERSED.sort(&mut numbers)?;
/// assert_eq!(numbers, [1, 91, 12, 400]);
/// # Ok::<(), tinyrank_core::ErrorKind>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
// Aligned so that a copy is a few word moves, and links no `memcpy`. C on an AVR aligns nothing.
#[cfg_attr(not(target_pointer_width = "16"), repr(align(4)))]
pub struct DigitOrder {
    /// How many digits have a rank. Outside this crate, always ten.
    ranked: u8,
    rank_of: [u8; 10],
    digit_of: [u8; 10],
}

impl DigitOrder {
    pub(crate) const EMPTY: Self = Self {
        ranked: 0,
        rank_of: [0; 10],
        digit_of: [0; 10],
    };

    /// Ranks the digits in the order given, which must hold each of them once and start with 0.
    pub const fn from_ascending(digits: [u8; 10]) -> Result<Self, ErrorKind> {
        let mut order = Self::EMPTY;
        let mut rest = digits.as_slice();
        while let [digit, greater @ ..] = rest {
            if let Err(kind) = order.rank_next(*digit as u32) {
                return Err(kind);
            }
            rest = greater;
        }
        Ok(order)
    }

    /// Sorts a slice of any length in place, with no buffer and no recursion.
    ///
    /// Unlike a job, this runs in one stretch, of O(N log N) steps at worst. If a number is above
    /// 999,999,999, it refuses with [`ErrorKind::NumberTooLarge`] and leaves the slice as it was.
    pub fn sort(&self, numbers: &mut [u32]) -> Result<(), ErrorKind> {
        if numbers.iter().any(|&number| number > LARGEST) {
            return Err(ErrorKind::NumberTooLarge);
        }
        for number in &mut *numbers {
            *number = replace_digits(*number, &self.rank_of);
        }
        heapsort(numbers);
        for key in numbers {
            *key = self.number_of(*key);
        }
        Ok(())
    }

    /// The ordinary integer that sorts as `number` does in this order: `number` with each digit
    /// replaced by its rank. Store it in a record, to compare that record cheaply.
    ///
    /// Refuses a number above 999,999,999 with [`ErrorKind::NumberTooLarge`].
    ///
    /// ```
    /// let order = tinyrank_core::DigitOrder::from_ascending([0, 8, 1, 3, 5, 4, 9, 7, 6, 2])?;
    /// assert_eq!((order.key(80)?, order.key(12)?), (10, 29));
    /// # Ok::<(), tinyrank_core::ErrorKind>(())
    /// ```
    pub fn key(&self, number: u32) -> Result<u32, ErrorKind> {
        if number > LARGEST {
            return Err(ErrorKind::NumberTooLarge);
        }
        Ok(replace_digits(number, &self.rank_of))
    }

    /// Compares any two numbers: the shorter is less, or else the first differing digit decides.
    pub fn compare(&self, mut a: u32, mut b: u32) -> Ordering {
        let (mut a_digit, mut b_digit) = (0, 0);
        // The last digits to come off before the rest is equal are the first that differ.
        while a != b {
            (a, a_digit) = split_last_digit(a);
            (b, b_digit) = split_last_digit(b);
        }
        self.rank_of(a_digit).cmp(&self.rank_of(b_digit))
    }

    /// Gives `digit` the lowest free rank.
    #[expect(clippy::indexing_slicing, reason = "`get` is not const")]
    pub(crate) const fn rank_next(&mut self, digit: u32) -> Result<(), ErrorKind> {
        if digit > 9 {
            return Err(ErrorKind::OrderEntryTooLarge);
        }
        // A byte is cheaper than a `u32` on an AVR.
        let digit = digit as u8;
        if self.ranked == 0 && digit != 0 {
            return Err(ErrorKind::OrderNotFromZero);
        }
        // The tables may hold an earlier order, so a rank counts only if it leads back to its digit.
        // Ten digits are all of them, and saying so lets the compiler drop the index checks.
        let rank = self.rank_of[digit as usize];
        if self.ranked >= 10 || (rank < self.ranked && self.digit_of[rank as usize] == digit) {
            return Err(ErrorKind::RepeatedDigit);
        }
        self.rank_of[digit as usize] = self.ranked;
        self.digit_of[self.ranked as usize] = digit;
        self.ranked += 1;
        Ok(())
    }

    /// Clearing the tables too would link a `memclr`.
    pub(crate) fn clear(&mut self) {
        self.ranked = 0;
    }

    pub(crate) fn is_complete(&self) -> bool {
        // It is never more, but `>=` lets the compiler drop the same check from `rank_next`.
        self.ranked >= 10
    }

    pub(crate) fn rank_of(&self, digit: u32) -> u32 {
        look_up(&self.rank_of, digit)
    }

    pub(crate) fn digit_of(&self, rank: u32) -> u32 {
        look_up(&self.digit_of, rank)
    }

    pub(super) fn number_of(&self, key: u32) -> u32 {
        replace_digits(key, &self.digit_of)
    }
}

fn look_up(table: &[u8; 10], digit: u32) -> u32 {
    table.get(digit as usize).map_or(0, |&entry| entry.into())
}

/// `number` has at most nine digits, so nothing here overflows.
fn replace_digits(mut number: u32, table: &[u8; 10]) -> u32 {
    let (mut replaced, mut place) = (0, 1);
    while number != 0 {
        let (rest, digit) = split_last_digit(number);
        replaced += look_up(table, digit) * place;
        place *= 10;
        number = rest;
    }
    replaced
}
