//! The sort job on integers.

use crate::{
    capacity::{TINYRANK_MAX_NUMBERS, TINYRANK_SORTER_WORDS},
    digit_order::digit_order,
    pointers::{Storage, const_state, init, output, state},
    result::{TINYRANK_EMPTY, code_of, result_of, tinyrank_result},
};
use tinyrank_core::Sorter;

/// Sort, on integers: init, reset with an order, then push and pop in any mix.
#[repr(C)]
pub struct tinyrank_sorter {
    opaque: [u64; TINYRANK_SORTER_WORDS],
}

unsafe impl Storage for tinyrank_sorter {
    type Value = Sorter<TINYRANK_MAX_NUMBERS>;
}

/// Makes `sorter` empty and without an order, whatever it held.
#[unsafe(no_mangle)]
#[unsafe(export_name = concat!("tinyrank_sorter_init", env!("INIT_SUFFIX")))]
pub unsafe extern "C" fn tinyrank_sorter_init(sorter: *mut tinyrank_sorter) -> tinyrank_result {
    result_of(|| unsafe { init(sorter) })
}

/// Drops every number and copies `order`, which is as for tinyrank_compare. A refused order
/// changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_sorter_reset(
    sorter: *mut tinyrank_sorter,
    order: *const u8,
) -> tinyrank_result {
    result_of(|| unsafe {
        state(sorter)?.reset(digit_order(order)?);
        Ok(())
    })
}

/// Adds a number. Refuses, changing nothing, with TINYRANK_NOT_STARTED before the first reset,
/// TINYRANK_NUMBER_TOO_LARGE or TINYRANK_OVER_CAPACITY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_sorter_push(
    sorter: *mut tinyrank_sorter,
    number: u32,
) -> tinyrank_result {
    result_of(|| unsafe { state(sorter) }?.push(number).map_err(code_of))
}

/// Moves the least number into `*number`, or returns TINYRANK_EMPTY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_sorter_pop_least(
    sorter: *mut tinyrank_sorter,
    number: *mut u32,
) -> tinyrank_result {
    result_of(|| unsafe {
        output(number)?.write(state(sorter)?.pop_least().ok_or(TINYRANK_EMPTY)?);
        Ok(())
    })
}

/// Copies the least number into `*number` and leaves it in the sorter, or returns TINYRANK_EMPTY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_sorter_peek_least(
    sorter: *const tinyrank_sorter,
    number: *mut u32,
) -> tinyrank_result {
    result_of(|| unsafe {
        output(number)?.write(const_state(sorter)?.peek_least().ok_or(TINYRANK_EMPTY)?);
        Ok(())
    })
}

/// Sets `*length` to how many numbers the sorter holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_sorter_len(
    sorter: *const tinyrank_sorter,
    length: *mut usize,
) -> tinyrank_result {
    result_of(|| unsafe {
        output(length)?.write(const_state(sorter)?.len());
        Ok(())
    })
}
