//! Baseline: sort with `str::parse`, `sort_unstable` and `write!`.

#![no_std]
#![no_main]

use core::convert::identity;
use probes::ordinary::{read_number, write_number};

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

probes::allow_panics!();
