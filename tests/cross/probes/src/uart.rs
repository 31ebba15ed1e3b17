//! The sort job on an ATmega's first USART, polled, at 115200 baud from 16 MHz.

use crate::status_of;
use core::hint::black_box;
use tinyrank_core::SortJob;

const UCSR0A: *mut u8 = 0xC0 as _;
const UCSR0B: *mut u8 = 0xC1 as _;
const UBRR0L: *mut u8 = 0xC4 as _;
const UDR0: *mut u8 = 0xC6 as _;

const DOUBLE_SPEED: u8 = 1 << 1;
const RECEIVER_ON: u8 = 1 << 4;
const RECEIVED: u8 = 1 << 7;

/// Before its 4,000th byte it idles for `stall` turns of a loop. The answer goes to the rig's port.
pub fn sort(stall: u16) -> u32 {
    // SAFETY, here and below: these are the USART's registers, and nothing else uses them.
    unsafe {
        UCSR0A.write_volatile(DOUBLE_SPEED);
        UBRR0L.write_volatile(16);
    }
    let mut received = 0_u16;
    status_of(&mut SortJob::new(), || unsafe {
        UCSR0B.write_volatile(RECEIVER_ON);
        received += 1;
        if received == 4000 {
            (0..stall).for_each(|turn| _ = black_box(turn));
        }
        while UCSR0A.read_volatile() & RECEIVED == 0 {}
        UDR0.read_volatile()
    })
}
