//! The sort job on text.

use super::{job::Sealed, reader::Reader, task::Task};
use crate::values::sorter::{Keys, no_keys};
use crate::{Answer, DigitOrder, Error, ErrorKind, Job, MAX_NUMBERS, count::checked_count};

/// Reads the ten digits from least to greatest, a count of up to `N`, and that many numbers.
/// Answers with the numbers in ascending order.
///
/// ```
/// use tinyrank_core::{Job, SortJob};
///
/// let mut job = SortJob::new();
/// job.feed(b"0 8 1 3 5 4 9 7 6 2\n3\n21\n80\n12\n")?;
/// assert!(job.finish()?.eq(*b"80\n12\n21\n"));
/// # Ok::<(), tinyrank_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SortJob<const N: usize = MAX_NUMBERS>(Reader<SortTask<N>>);

impl SortJob {
    /// A job for up to [`MAX_NUMBERS`] numbers.
    pub const fn new() -> Self {
        Self::sized()
    }
}

impl<const N: usize> SortJob<N> {
    /// A job for up to `N` numbers. `N` is from 1 to 999,999,999.
    pub const fn sized() -> Self {
        Self(Reader::new(SortTask {
            order: DigitOrder::EMPTY,
            count: 0,
            keys: no_keys(),
        }))
    }
}

impl<const N: usize> Default for SortJob<N> {
    fn default() -> Self {
        Self::sized()
    }
}

impl<const N: usize> Sealed for SortJob<N> {}

impl<const N: usize> Job for SortJob<N> {
    // Inlined, which saves the C library a call for each byte.
    #[inline]
    fn push(&mut self, byte: u8) -> Result<(), Error> {
        self.0.push(byte)
    }

    fn missing(&self) -> Option<u32> {
        self.0.task.missing()
    }

    #[inline]
    fn finish(&mut self) -> Result<Answer<'_>, Error> {
        self.0.finish()
    }

    fn reset(&mut self) {
        self.0.reset();
    }
}

/// Takes the place of a key that has been written, and sinks below every other.
///
/// It must be exactly `u32::MAX`. Like `pop`, `PeekMut` has a loop that lifts a key back up, and
/// the compiler drops that loop only for a value that nothing exceeds.
const SPENT: u32 = u32::MAX;

/// Past the count, text is read straight into keys and written straight from them. Going through
/// `Sorter::push` and `pop_least` would take each number apart twice more.
#[derive(Clone, Debug)]
#[repr(C)]
struct SortTask<const N: usize> {
    order: DigitOrder,
    /// 0 until the count is read.
    count: usize,
    keys: Keys<N>,
}

impl<const N: usize> Task for SortTask<N> {
    fn read_digit(&self, digit: u32) -> u32 {
        match self.count {
            0 => digit,
            _ => self.order.rank_of(digit),
        }
    }

    fn write_digit(&self, rank: u32) -> u32 {
        self.order.digit_of(rank)
    }

    fn accept(&mut self, number: u32) -> Result<(), ErrorKind> {
        match self.missing() {
            Some(0) => Err(ErrorKind::TooManyNumbers),
            Some(_) => self.keys.push(number).map_err(|_| ErrorKind::OverCapacity),
            None if self.order.is_complete() => {
                self.count = checked_count::<N>(number)? as usize;
                Ok(())
            }
            None => self.order.rank_next(number),
        }
    }

    fn missing(&self) -> Option<u32> {
        (self.count != 0).then(|| (self.count - self.keys.len()) as u32)
    }

    fn current(&self) -> Option<u32> {
        // The top bit is enough to tell, and an AVR tests that in one step.
        self.keys.peek().copied().filter(|key| key >> 31 == 0)
    }

    // Inlined on a Cortex-M0, the heap's loop runs out of registers.
    #[cfg_attr(target_arch = "arm", inline(never))]
    fn advance(&mut self) {
        if let Some(mut least) = self.keys.peek_mut() {
            *least = SPENT;
        }
    }

    fn reset(&mut self) {
        self.order.clear();
        self.count = 0;
        self.keys.clear();
    }
}
