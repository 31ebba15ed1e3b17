//! Sorts an array that is already in memory. The numbers go in and out as 11 octal digits each.

#![no_std]
#![no_main]

#[path = "../rig.rs"]
mod rig;

use tinyrank_core::DigitOrder;

/// That of `sort/full.in`.
const ORDER: DigitOrder = match DigitOrder::from_ascending([0, 4, 8, 9, 3, 5, 6, 2, 1, 7]) {
    Ok(order) => order,
    Err(_) => panic!(),
};

/// This is in the rig's section, so that only `sort` is measured.
#[unsafe(no_mangle)]
#[unsafe(link_section = ".rig_uncounted")]
extern "C" fn run() -> u32 {
    static mut NUMBERS: [u32; 777] = [0; 777];
    let numbers = &raw mut NUMBERS;
    // SAFETY: the rig calls `run` once.
    let numbers = unsafe { &mut *numbers };
    for number in &mut *numbers {
        for _ in 0..11 {
            *number = *number << 3 | u32::from(rig::port_read() & 7);
        }
    }
    let sort: fn(&DigitOrder, &mut [u32]) -> u32 = |order, list| order.sort(list).is_err().into();
    let status = core::hint::black_box(sort)(&ORDER, numbers);
    for number in numbers {
        for place in (0..11).rev() {
            rig::port_write(b'0' + (*number >> (3 * place) & 7) as u8);
        }
    }
    status
}
