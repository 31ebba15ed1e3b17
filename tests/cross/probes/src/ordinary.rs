//! Input and output for the baselines, as Rust is usually written. Bad input panics.

use crate::{port_read, port_write};
use core::fmt::{self, Write};

/// Reads a word, changes each digit with `map`, and parses it.
pub fn read_number(map: impl Fn(u8) -> u8) -> u32 {
    let bytes = core::iter::repeat_with(|| port_read()).skip_while(u8::is_ascii_whitespace);
    let (mut word, mut length) = ([0; 16], 0);
    for digit in bytes.take_while(u8::is_ascii_digit) {
        word[length] = b'0' + map(digit - b'0');
        length += 1;
    }
    str::from_utf8(&word[..length]).unwrap().parse().unwrap()
}

/// Writes a line, with each digit changed by `map`.
pub fn write_number(number: u32, map: impl Fn(u8) -> u8) {
    write!(Port(map), "{number}").unwrap();
    port_write(b'\n');
}

struct Port<F>(F);

impl<F: Fn(u8) -> u8> Write for Port<F> {
    fn write_str(&mut self, digits: &str) -> fmt::Result {
        digits
            .bytes()
            .for_each(|digit| port_write(b'0' + self.0(digit - b'0')));
        Ok(())
    }
}
