//! The calls that take a digit order and need no state.

use crate::{
    pointers::{in_place, output},
    result::{Outcome, TINYRANK_NULL_POINTER, code_of, result_of, tinyrank_result},
};
use tinyrank_core::DigitOrder;

pub(crate) unsafe fn digit_order(order: *const u8) -> Outcome<DigitOrder> {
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

/// Sorts the `count` numbers in place, under `order`, which is as for tinyrank_compare. Any count
/// will do. Unlike a job, this runs in one stretch, of O(N log N) steps at worst.
///
/// If a number is above 999,999,999, returns TINYRANK_NUMBER_TOO_LARGE and changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_sort(
    order: *const u8,
    numbers: *mut u32,
    count: usize,
) -> tinyrank_result {
    result_of(|| {
        let (numbers, order) = unsafe { (in_place(numbers, count)?, digit_order(order)?) };
        order.sort(numbers).map_err(code_of)
    })
}

/// Sets `*key` to the ordinary integer that sorts as `number` does under `order`, which is as for
/// tinyrank_compare. Refuses a number above 999,999,999 with TINYRANK_NUMBER_TOO_LARGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_key(
    order: *const u8,
    number: u32,
    key: *mut u32,
) -> tinyrank_result {
    result_of(|| unsafe {
        output(key)?.write(digit_order(order)?.key(number).map_err(code_of)?);
        Ok(())
    })
}
