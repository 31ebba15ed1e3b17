//! The library on an ATmega, under simavr.

use cross::{ATMEGA1284P, build::rust_probe, inputs, rig};
use test_support::cases;

/// The cycles that one byte lasts: 10 bits, at 115200 baud and 16 MHz.
const ONE_BYTE: u64 = 10 * 16_000_000 / 115_200;

#[test]
fn every_plain_case_is_read_as_fast_as_a_uart_sends_it() {
    for job in ["sort", "prizes"] {
        let image = rust_probe(job, ATMEGA1284P, "size");
        for case in cases::plain().filter(|case| case.job == job) {
            let (reply, cost) = rig::measure(&image, ATMEGA1284P, &case.input);
            assert_eq!(reply, inputs::reply(job, &case.input), "{:?}", case.path);
            assert!(cost.pause_in <= ONE_BYTE, "{:?}", case.path);
        }
    }
}
