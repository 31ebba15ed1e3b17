//! Sorts an array that is already in memory. The numbers go in and out as 11 octal digits each.

use crate::{port_read, port_write};
use core::hint::black_box;
use tinyrank_core::DigitOrder;

/// That of `sort/full.in`.
const ORDER: DigitOrder = match DigitOrder::from_ascending([0, 4, 8, 9, 3, 5, 6, 2, 1, 7]) {
    Ok(order) => order,
    Err(_) => panic!(),
};

/// Call it from a function in the rig's section, so that only `sort` is measured.
#[inline(always)]
pub fn sort_with(sort: fn(&DigitOrder, &mut [u32]) -> u32) -> u32 {
    static mut NUMBERS: [u32; 777] = [0; 777];
    let numbers = &raw mut NUMBERS;
    // SAFETY: the rig calls `run` once.
    let numbers = unsafe { &mut *numbers };
    for number in &mut *numbers {
        for _ in 0..11 {
            *number = *number << 3 | u32::from(port_read() & 7);
        }
    }
    let status = black_box(sort)(&ORDER, numbers);
    for number in numbers {
        for place in (0..11).rev() {
            port_write(b'0' + (*number >> (3 * place) & 7) as u8);
        }
    }
    status
}
