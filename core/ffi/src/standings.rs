//! The prizes job on integers.

use crate::{
    capacity::{TINYRANK_MAX_RANKS, TINYRANK_STANDINGS_WORDS},
    pointers::{Storage, const_state, init, inputs, output, outputs, state},
    result::{TINYRANK_BUFFER_TOO_SMALL, code_of, result_of, tinyrank_result},
};
use tinyrank_core::{CONTEST_PRIZES, Standings};

/// The contest's prizes in yen, from first place to fifth: 100000, 50000, 30000, 20000 and 10000.
#[unsafe(no_mangle)]
pub static tinyrank_contest_prizes: [u32; 5] = *CONTEST_PRIZES.first_chunk().unwrap();

/// Prizes, on integers: init, reset with a count, push every seat, then ask for the prizes.
#[repr(C)]
pub struct tinyrank_standings {
    opaque: [u64; TINYRANK_STANDINGS_WORDS],
}

unsafe impl Storage for tinyrank_standings {
    type Value = Standings<TINYRANK_MAX_RANKS>;
}

/// Makes `standings` empty and without a count, whatever it held.
#[unsafe(no_mangle)]
#[unsafe(export_name = concat!("tinyrank_standings_init", env!("INIT_SUFFIX")))]
pub unsafe extern "C" fn tinyrank_standings_init(
    standings: *mut tinyrank_standings,
) -> tinyrank_result {
    result_of(|| unsafe { init(standings) })
}

/// Starts a contest with seats 1 to `count`. Refuses, changing nothing, with
/// TINYRANK_ZERO_COUNT or TINYRANK_OVER_CAPACITY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_standings_reset(
    standings: *mut tinyrank_standings,
    count: u32,
) -> tinyrank_result {
    result_of(|| unsafe { state(standings) }?.reset(count).map_err(code_of))
}

/// Gives `seat` the next rank: push the seats in finishing order. Refuses, changing nothing, with
/// TINYRANK_NOT_STARTED before the first reset, TINYRANK_TOO_MANY_NUMBERS,
/// TINYRANK_SEAT_OUT_OF_RANGE or TINYRANK_REPEATED_SEAT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_standings_push(
    standings: *mut tinyrank_standings,
    seat: u32,
) -> tinyrank_result {
    result_of(|| unsafe { state(standings) }?.push(seat).map_err(code_of))
}

/// Sets `*rank` to the rank of `seat`, where the winner's is 1. It is known as soon as that seat
/// is pushed. It is 0 for a seat that has no rank yet, or does not exist.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_standings_rank(
    standings: *const tinyrank_standings,
    seat: u32,
    rank: *mut u32,
) -> tinyrank_result {
    result_of(|| unsafe {
        output(rank)?.write(const_state(standings)?.rank(seat).unwrap_or(0));
        Ok(())
    })
}

/// Writes what seat 1 wins, what seat 2 wins and so on to `prizes`. `table` has `table_length`
/// amounts: for first place, second place and so on. Later ranks win 0.
///
/// Refuses with TINYRANK_NOT_STARTED before the first reset, TINYRANK_ENDS_EARLY until every
/// seat is placed, or TINYRANK_BUFFER_TOO_SMALL if `capacity`, in prizes, is below the count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_standings_prizes(
    standings: *const tinyrank_standings,
    table: *const u32,
    table_length: usize,
    prizes: *mut u32,
    capacity: usize,
) -> tinyrank_result {
    result_of(|| {
        let (table, slots) = unsafe { (inputs(table, table_length)?, outputs(prizes, capacity)?) };
        let prizes = unsafe { const_state(standings) }?
            .prizes(table)
            .map_err(code_of)?;
        if prizes.len() > capacity {
            return Err(TINYRANK_BUFFER_TOO_SMALL);
        }
        for (slot, prize) in slots.iter_mut().zip(prizes) {
            slot.write(prize);
        }
        Ok(())
    })
}
