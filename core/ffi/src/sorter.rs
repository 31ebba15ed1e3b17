//! The sort job on integers.

use crate::{
    pointers::{Storage, init, output, state},
    result::{Outcome, TINYRANK_EMPTY, TINYRANK_NULL_POINTER, code_of, result_of, tinyrank_result},
};
use tinyrank_core::{DigitOrder, MAX_NUMBERS, Sorter};

/// The most numbers that a sort job or a sorter holds.
#[allow(dead_code, reason = "it is for the header")]
pub const TINYRANK_MAX_NUMBERS: usize = 777;
const _: () = assert!(TINYRANK_MAX_NUMBERS == MAX_NUMBERS);

/// Sort, on integers: init, reset with an order, then push and pop in any mix.
#[repr(C)]
pub struct tinyrank_sorter {
    opaque: [u64; 393],
}

unsafe impl Storage for tinyrank_sorter {
    type Value = Sorter;
}

unsafe fn digit_order(order: *const u8) -> Outcome<DigitOrder> {
    let digits = unsafe { order.cast::<[u8; 10]>().as_ref() }.ok_or(TINYRANK_NULL_POINTER)?;
    DigitOrder::from_ascending(*digits).map_err(code_of)
}

/// Sets `*sign` to -1, 0 or 1 as `a` is less than, equal to or greater than `b`, for any two
/// values. `order` points to the ten digits from least to greatest, starting with 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_compare(
    order: *const u8,
    a: u32,
    b: u32,
    sign: *mut i32,
) -> tinyrank_result {
    result_of(|| unsafe {
        output(sign)?.write(digit_order(order)?.compare(a, b) as i32);
        Ok(())
    })
}

/// Makes `sorter` empty and without an order, whatever it held.
#[unsafe(no_mangle)]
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
