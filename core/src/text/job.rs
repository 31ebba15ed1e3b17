//! What the text layer offers: a job to push bytes into, and an answer to pull bytes from.

use crate::Error;
use core::{fmt, iter::FusedIterator};

/// A job on text: [`SortJob`](crate::SortJob) or [`PrizeJob`](crate::PrizeJob).
///
/// A job does no I/O, and the work for one byte, in or out, is O(log N). A job keeps its first
/// input error: `push` and `finish` return it again until `reset`.
///
/// ```
/// use tinyrank_core::{Error, Job, PrizeJob, SortJob};
///
/// fn solve(job: &mut dyn Job, input: &[u8]) -> Result<Vec<u8>, Error> {
///     job.reset();
///     job.feed(input)?;
///     Ok(job.finish()?.collect())
/// }
///
/// assert_eq!(solve(&mut SortJob::new(), b"0 9 8 7 6 5 4 3 2 1\n2\n1 9")?, b"9\n1\n");
/// assert_eq!(solve(&mut PrizeJob::new(), b"2\n2 1")?, b"50000\n100000\n");
/// # Ok::<(), Error>(())
/// ```
pub trait Job: Sealed + Send {
    /// Takes the next byte of input. A number is judged at the separator that ends it.
    ///
    /// After a successful `finish`, refuses with
    /// [`AlreadyFinished`](crate::ErrorKind::AlreadyFinished) and leaves the answer intact.
    fn push(&mut self, byte: u8) -> Result<(), Error>;

    /// Pushes each byte, up to the first error. The input may be split anywhere.
    ///
    /// An empty slice does nothing and returns `Ok`, in any state: it does not end the input.
    fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        bytes.iter().try_for_each(|&byte| self.push(byte))
    }

    /// How many numbers are still owed, or `None` until the count has been accepted.
    ///
    /// This is for progress and messages. Do not end the input at `Some(0)`: that would hide any
    /// extra numbers, and so answer `1,234` as if it were `1`.
    fn missing(&self) -> Option<u32>;

    /// Ends the input, and returns the answer if all of the input was right.
    ///
    /// Calling it again resumes the answer at the first byte not yet taken.
    fn finish(&mut self) -> Result<Answer<'_>, Error>;

    /// Forgets the input, the error and the answer, in place. A prize table stays.
    ///
    /// This takes O(1) steps for sort and O(N) for prizes.
    fn reset(&mut self);
}

/// Other crates cannot name this, so they cannot implement [`Job`].
pub trait Sealed {}

/// The bytes of an answer: one decimal number a line, each line ended by LF.
///
/// ```
/// use tinyrank_core::{Job, PrizeJob};
///
/// let mut job = PrizeJob::new();
/// job.feed(b"2\n2 1")?;
///
/// let mut buffer = [0; 6];
/// assert_eq!(job.finish()?.read(&mut buffer), 6);
/// assert_eq!(&buffer, b"50000\n");
/// assert!(job.finish()?.eq(*b"100000\n"));
/// # Ok::<(), tinyrank_core::Error>(())
/// ```
#[must_use = "an answer is produced only as its bytes are taken"]
pub struct Answer<'job>(pub(crate) &'job mut dyn AnswerSource);

/// Hides a job's type and capacity from [`Answer`], which lets [`Job`] be a trait object.
pub(crate) trait AnswerSource: Send {
    fn next_byte(&mut self) -> Option<u8>;
}

impl Answer<'_> {
    /// Moves the next bytes into `buffer`, and returns how many.
    ///
    /// Fewer than `buffer.len()` means that the answer is over. An empty buffer takes nothing.
    #[must_use = "the rest of the buffer is not part of the answer"]
    pub fn read(&mut self, buffer: &mut [u8]) -> usize {
        let mut length = 0;
        for slot in buffer {
            let Some(byte) = self.next() else { break };
            *slot = byte;
            length += 1;
        }
        length
    }
}

impl Iterator for Answer<'_> {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        self.0.next_byte()
    }
}

impl FusedIterator for Answer<'_> {}

impl fmt::Debug for Answer<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Answer").finish_non_exhaustive()
    }
}
