//! Decimal arithmetic for a processor that cannot divide.

use core::iter::from_fn;

/// The largest number of nine digits. With ten, a sort key would not always fit a `u32`.
pub(crate) const LARGEST: u32 = 999_999_999;

/// Returns `number * 10`, which must fit.
pub(crate) fn times_ten(number: u32) -> u32 {
    if cfg!(target_arch = "avr") {
        // Shifts are faster than an AVR's library routine. Without `black_box`, the compiler would
        // turn them back into a call to it.
        let doubled = number << 1;
        doubled + (core::hint::black_box(doubled) << 2)
    } else {
        number * 10
    }
}

/// Returns `(number / 10, number % 10)`, for which a Cortex-M0 or an AVR would call a slow library
/// routine. A test tries every `u32`.
pub(crate) fn split_last_digit(number: u32) -> (u32, u32) {
    // 0.8 is 0.11001100… in binary. Start with its first byte, rounded up.
    let three_quarters = (number | 1) - (number >> 2);
    let first_byte = three_quarters + (three_quarters >> 4);
    // Repeat that byte. The error that is left is too small to change the quotient.
    let two_bytes = first_byte + (first_byte >> 8);
    let four_bytes = two_bytes + (two_bytes >> 16);
    let four_fifths = first_byte + (four_bytes >> 8);
    let rest = four_fifths >> 3;
    // The low bytes are enough to find the digit, which spares an AVR a long multiplication.
    let digit = (number as u8).wrapping_sub((rest as u8).wrapping_mul(10));
    (rest, digit.into())
}

/// The digits of `number` in ASCII, first to last, and none for 0.
///
/// Each one is found afresh, because an iterator that held a buffer could link a `memcpy`.
pub(crate) fn digits(number: u32) -> impl Iterator<Item = u8> {
    // The number that the digits so far spell.
    let mut given = 0;
    from_fn(move || {
        let mut leading = number;
        while leading != given {
            let (rest, digit) = split_last_digit(leading);
            if rest == given {
                given = leading;
                return Some(b'0' + digit as u8);
            }
            leading = rest;
        }
        None
    })
}
