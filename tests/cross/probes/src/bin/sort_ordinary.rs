//! Baseline: sort with `str::parse`, `sort_unstable` and `write!`. Bad input panics.

#![no_std]
#![no_main]

#[path = "../rig.rs"]
mod rig;

use core::convert::identity;
use core::fmt::{self, Write};
use rig::{port_read, port_write};

#[unsafe(no_mangle)]
extern "C" fn run() -> u32 {
    static mut KEYS: [u32; 777] = [0; 777];
    let (mut digit_of, mut rank_of) = ([0; 10], [0; 10]);
    for (digit, rank) in digit_of.iter_mut().zip(0..) {
        *digit = read_number(identity) as u8;
        rank_of[usize::from(*digit)] = rank;
    }
    // SAFETY: the rig calls `run` once.
    let keys = unsafe { &mut KEYS[..read_number(identity) as usize] };
    keys.fill_with(|| read_number(|digit| rank_of[usize::from(digit)]));
    keys.sort_unstable();
    for key in keys {
        write_number(*key, |rank| digit_of[usize::from(rank)]);
    }
    0
}

/// Reads a word, changes each digit with `map`, and parses it.
fn read_number(map: impl Fn(u8) -> u8) -> u32 {
    let bytes = core::iter::repeat_with(|| port_read()).skip_while(u8::is_ascii_whitespace);
    let (mut word, mut length) = ([0; 16], 0);
    for digit in bytes.take_while(u8::is_ascii_digit) {
        word[length] = b'0' + map(digit - b'0');
        length += 1;
    }
    str::from_utf8(&word[..length]).unwrap().parse().unwrap()
}

/// Writes a line, with each digit changed by `map`.
fn write_number(number: u32, map: impl Fn(u8) -> u8) {
    write!(Port(map), "{number}").unwrap();
    port_write(b'\n');
}

struct Port<F>(F);

impl<F: Fn(u8) -> u8> Write for Port<F> {
    fn write_str(&mut self, digits: &str) -> fmt::Result {
        for digit in digits.bytes() {
            port_write(b'0' + self.0(digit - b'0'));
        }
        Ok(())
    }
}

#[unsafe(no_mangle)]
extern "C" fn a_panic_path_was_linked() -> ! {
    loop {
        core::hint::spin_loop();
    }
}
