//! The sort job on integers.

use crate::{DigitOrder, ErrorKind, decimal::LARGEST};
use heapless::binary_heap::{BinaryHeap, Min};

/// The contest's limit on numbers to sort, and the default capacity of [`Sorter`] and
/// [`SortJob`](crate::SortJob).
pub const MAX_NUMBERS: usize = 777;

pub(crate) type Keys<const N: usize> = BinaryHeap<u32, Min, N>;

pub(crate) const fn no_keys<const N: usize>() -> Keys<N> {
    const {
        assert!(
            N > 0 && N as u64 <= LARGEST as u64,
            "N must be 1 to 999,999,999"
        )
    }
    Keys::new()
}

/// Takes up to `N` numbers and gives them back in ascending [`DigitOrder`], duplicates kept.
///
/// Each call takes O(log N) steps: there is no sorting phase. Pushes and pops may be mixed.
///
/// ```
/// use tinyrank_core::{DigitOrder, Sorter};
///
/// let mut sorter = Sorter::new();
/// sorter.reset(DigitOrder::from_ascending([0, 8, 1, 3, 5, 4, 9, 7, 6, 2])?);
/// for number in [21, 80, 12] {
///     sorter.push(number)?;
/// }
/// assert_eq!((sorter.len(), sorter.peek_least()), (3, Some(80)));
/// assert!(sorter.drain().eq([80, 12, 21]));
/// # Ok::<(), tinyrank_core::ErrorKind>(())
/// ```
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Sorter<const N: usize = MAX_NUMBERS> {
    order: DigitOrder,
    keys: Keys<N>,
}

impl Sorter {
    /// A sorter for [`MAX_NUMBERS`] numbers, with no order yet.
    pub const fn new() -> Self {
        Self::sized()
    }
}

impl<const N: usize> Sorter<N> {
    /// A sorter for `N` numbers, with no order yet. `N` is from 1 to 999,999,999:
    ///
    /// ```compile_fail,E0080
    /// let sorter = tinyrank_core::Sorter::<0>::sized();
    /// ```
    pub const fn sized() -> Self {
        Self {
            order: DigitOrder::EMPTY,
            keys: no_keys(),
        }
    }

    /// Drops every number, and sets the order for those to come.
    pub fn reset(&mut self, order: DigitOrder) {
        self.order = order;
        self.keys.clear();
    }

    /// Adds a number.
    ///
    /// Refuses, changing nothing, before the first `reset` ([`ErrorKind::NotStarted`]), above
    /// 999,999,999 ([`ErrorKind::NumberTooLarge`]) and when full ([`ErrorKind::OverCapacity`]).
    pub fn push(&mut self, number: u32) -> Result<(), ErrorKind> {
        if !self.order.is_complete() {
            return Err(ErrorKind::NotStarted);
        }
        let key = self.order.key(number)?;
        self.keys.push(key).map_err(|_| ErrorKind::OverCapacity)
    }

    /// Removes and returns the least number, or `None` if there is none.
    pub fn pop_least(&mut self) -> Option<u32> {
        self.keys.pop().map(|key| self.order.number_of(key))
    }

    /// The number that `pop_least` would return, left in place.
    pub fn peek_least(&self) -> Option<u32> {
        self.keys.peek().map(|&key| self.order.number_of(key))
    }

    /// Removes every number, least first, and keeps the order.
    ///
    /// As with `Vec::drain`, dropping the iterator drops the numbers that it has not yet given.
    /// To take only some, use `pop_least`.
    pub fn drain(&mut self) -> impl ExactSizeIterator<Item = u32> {
        Drain(self)
    }

    /// How many numbers it holds.
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    /// Whether it holds no numbers.
    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }
}

impl<const N: usize> Default for Sorter<N> {
    fn default() -> Self {
        Self::sized()
    }
}

struct Drain<'sorter, const N: usize>(&'sorter mut Sorter<N>);

impl<const N: usize> Iterator for Drain<'_, N> {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        self.0.pop_least()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<const N: usize> ExactSizeIterator for Drain<'_, N> {}

impl<const N: usize> Drop for Drain<'_, N> {
    fn drop(&mut self) {
        self.0.keys.clear();
    }
}
