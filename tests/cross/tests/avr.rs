//! The library on an ATmega, under simavr.

use cross::{ATMEGA1284P, build::rust_probe, inputs, rig, simavr::simulate};
use test_support::{cases, oracle};

/// The USART keeps two bytes while it receives a third, and loses that one when a fourth starts.
/// So a byte must be read within the time of two more: 10 bits each, at 115200 baud and 16 MHz.
const LONGEST_WAIT: u64 = 2 * 10 * 16_000_000 / 115_200;

#[test]
fn every_ascii_case() {
    for job in ["sort", "prizes"] {
        let image = rust_probe(job, ATMEGA1284P, "size");
        for case in cases::ascii().filter(|case| case.job == job) {
            let expected = oracle::solve(job, &case.input);
            let expected = expected.map_err(|(kind, line)| (kind as u8, line.unwrap_or(0)));
            let (reply, _) = rig::run(&image, ATMEGA1284P, &case.input);
            assert_eq!(reply, expected, "{:?}", case.path);
        }
    }
}

/// The longest that a byte of `sort/full.in` waits in the UART, in cycles. The answer must be right.
fn longest_wait(probe: &str) -> u64 {
    let (image, input) = (rust_probe(probe, ATMEGA1284P, "size"), inputs::full("sort"));
    rig::write_input(&image, input.as_bytes());
    let (printed, figure) = simulate(&image, ATMEGA1284P, "uart");
    assert_eq!(rig::reply(&printed), Ok(inputs::answer("sort", &input)));
    println!("{probe}: a byte waited {} cycles", figure("wait:"));
    figure("wait:")
}

#[test]
fn sort_keeps_up_with_a_uart_at_115200_baud() {
    assert!((1..LONGEST_WAIT).contains(&longest_wait("uart")));
}

/// The simulation loses no byte, so this answer is right too, and only the timing tells.
#[test]
fn a_firmware_that_stalls_does_not() {
    assert!(longest_wait("uart_stalling") > LONGEST_WAIT);
}
