//! The prizes job on integers.

use crate::{ErrorKind, count::checked_count};

/// The contest's limit on seats, and the default capacity of [`Standings`] and
/// [`PrizeJob`](crate::PrizeJob).
pub const MAX_RANKS: usize = 100;

/// The contest's prizes in yen, from first place to fifth.
pub const CONTEST_PRIZES: &[u32] = &[100_000, 50_000, 30_000, 20_000, 10_000];

/// Takes up to `N` seat numbers in finishing order, and says what each seat wins.
///
/// ```
/// use tinyrank_core::{CONTEST_PRIZES, Standings};
///
/// let mut standings = Standings::new();
/// standings.reset(3)?;
/// for seat in [2, 3, 1] {
///     standings.push(seat)?;
/// }
/// assert_eq!(standings.rank(3), Some(2));
/// assert!(standings.prizes(CONTEST_PRIZES)?.eq([30_000, 100_000, 50_000]));
/// # Ok::<(), tinyrank_core::ErrorKind>(())
/// ```
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Standings<const N: usize = MAX_RANKS> {
    /// 0 until a count is set.
    count: u16,
    placed: u16,
    /// By seat: its rank from 1, or 0 while it has none. A vector would have to be filled when the
    /// count arrives, which is O(N) work for one byte; an array is zero already.
    ranks: [u16; N],
}

impl Standings {
    /// Standings for up to [`MAX_RANKS`] seats, with no count yet.
    pub const fn new() -> Self {
        Self::sized()
    }
}

impl<const N: usize> Standings<N> {
    /// Standings for up to `N` seats, with no count yet. `N` is from 1 to 65,535:
    ///
    /// ```compile_fail,E0080
    /// let standings = tinyrank_core::Standings::<65_536>::sized();
    /// ```
    pub const fn sized() -> Self {
        const { assert!(N > 0 && N <= u16::MAX as usize, "N must be 1 to 65,535") }
        Self {
            count: 0,
            placed: 0,
            ranks: [0; N],
        }
    }

    /// Forgets every rank, in O(N) steps, and starts a contest with seats 1 to `count`.
    ///
    /// Refuses, changing nothing, 0 ([`ErrorKind::ZeroCount`]) and a count above `N`
    /// ([`ErrorKind::OverCapacity`]).
    pub fn reset(&mut self, count: u32) -> Result<(), ErrorKind> {
        self.set_count(count)?;
        self.clear_ranks();
        Ok(())
    }

    /// Gives `seat` the next rank. Push the seats in finishing order.
    ///
    /// Refuses, changing nothing, before the first `reset` ([`ErrorKind::NotStarted`]), once every
    /// seat is placed ([`ErrorKind::TooManyNumbers`]), a seat that does not exist
    /// ([`ErrorKind::SeatOutOfRange`]) and one that has a rank ([`ErrorKind::RepeatedSeat`]).
    pub fn push(&mut self, seat: u32) -> Result<(), ErrorKind> {
        if self.missing().ok_or(ErrorKind::NotStarted)? == 0 {
            return Err(ErrorKind::TooManyNumbers);
        }
        // Seat 0 wraps to an index that no count reaches.
        let index = seat.wrapping_sub(1);
        let exists = index < u32::from(self.count);
        match self.ranks.get_mut(index as usize).filter(|_| exists) {
            None => Err(ErrorKind::SeatOutOfRange),
            Some(1..) => Err(ErrorKind::RepeatedSeat),
            Some(rank) => {
                self.placed += 1;
                *rank = self.placed;
                Ok(())
            }
        }
    }

    /// The rank of `seat`, where the winner's is 1. It is known as soon as that seat is pushed.
    ///
    /// Returns `None` for a seat that has no rank yet, or does not exist.
    pub fn rank(&self, seat: u32) -> Option<u32> {
        let index = usize::try_from(seat.checked_sub(1)?).ok()?;
        Some(u32::from(*self.ranks.get(index)?)).filter(|&rank| rank != 0)
    }

    /// The prize of seat 1, seat 2 and so on. `table` starts with the winner's prize, and ranks
    /// past its end win 0.
    ///
    /// Refuses before the first `reset` ([`ErrorKind::NotStarted`]) and until every seat is placed
    /// ([`ErrorKind::EndsEarly`]).
    pub fn prizes(&self, table: &[u32]) -> Result<impl ExactSizeIterator<Item = u32>, ErrorKind> {
        if self.missing().ok_or(ErrorKind::NotStarted)? != 0 {
            return Err(ErrorKind::EndsEarly);
        }
        Ok((0..self.count).map(|index| self.prize_at(index, table).unwrap_or(0)))
    }

    /// The prize of seat `index + 1`, if it has a rank.
    pub(crate) fn prize_at(&self, index: u16, table: &[u32]) -> Option<u32> {
        let ranks_ahead = self.ranks.get(usize::from(index))?.checked_sub(1)?;
        Some(table.get(usize::from(ranks_ahead)).copied().unwrap_or(0))
    }

    pub(crate) fn missing(&self) -> Option<u32> {
        (self.count != 0).then(|| u32::from(self.count - self.placed))
    }

    pub(crate) fn set_count(&mut self, count: u32) -> Result<(), ErrorKind> {
        self.count = checked_count::<N>(count)? as u16;
        Ok(())
    }

    pub(crate) fn clear(&mut self) {
        self.count = 0;
        self.clear_ranks();
    }

    fn clear_ranks(&mut self) {
        self.placed = 0;
        self.ranks.fill(0);
    }
}

impl<const N: usize> Default for Standings<N> {
    fn default() -> Self {
        Self::sized()
    }
}
