//! The prizes job on text.

use super::{job::Sealed, reader::Reader, task::Task};
use crate::{Answer, CONTEST_PRIZES, Error, ErrorKind, Job, MAX_RANKS, Standings};

/// Reads a count of up to `N`, and then that many seat numbers in finishing order. Answers with
/// what seat 1 wins, what seat 2 wins and so on.
///
/// ```
/// use tinyrank_core::{Job, PrizeJob};
///
/// let mut job = PrizeJob::new();
/// job.set_table(&[500, 200]);
/// job.feed(b"3\n2\n3\n1\n")?;
/// assert!(job.finish()?.eq(*b"0\n500\n200\n"));
/// # Ok::<(), tinyrank_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PrizeJob<'table, const N: usize = MAX_RANKS>(Reader<PrizeTask<'table, N>>);

impl PrizeJob<'_> {
    /// A job for up to [`MAX_RANKS`] seats that pays [`CONTEST_PRIZES`].
    pub const fn new() -> Self {
        Self::sized()
    }
}

impl<'table, const N: usize> PrizeJob<'table, N> {
    /// A job for up to `N` seats that pays [`CONTEST_PRIZES`]. `N` is from 1 to 65,535.
    pub const fn sized() -> Self {
        Self(Reader::new(PrizeTask {
            table: None,
            paid: 0,
            standings: Standings::sized(),
        }))
    }

    /// Pays from `table`, which starts with the winner's prize. Ranks past its end win 0.
    ///
    /// The table stays through `reset`. In the middle of an answer, it applies from the next line.
    pub fn set_table(&mut self, table: &'table [u32]) {
        self.0.task.table = Some(table);
    }
}

impl<const N: usize> Default for PrizeJob<'_, N> {
    fn default() -> Self {
        Self::sized()
    }
}

impl<const N: usize> Sealed for PrizeJob<'_, N> {}

impl<const N: usize> Job for PrizeJob<'_, N> {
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

#[derive(Clone, Debug)]
#[repr(C)]
struct PrizeTask<'table, const N: usize> {
    /// `None` stands for the contest's table, whose address would move a static job into flash.
    table: Option<&'table [u32]>,
    paid: u16,
    standings: Standings<N>,
}

impl<const N: usize> Task for PrizeTask<'_, N> {
    fn accept(&mut self, number: u32) -> Result<(), ErrorKind> {
        match self.missing() {
            None => self.standings.set_count(number),
            Some(_) => self.standings.push(number),
        }
    }

    fn missing(&self) -> Option<u32> {
        self.standings.missing()
    }

    fn current(&self) -> Option<u32> {
        let table = self.table.unwrap_or(CONTEST_PRIZES);
        self.standings.prize_at(self.paid, table)
    }

    fn advance(&mut self) {
        self.paid += 1;
    }

    fn reset(&mut self) {
        self.paid = 0;
        self.standings.clear();
    }
}
