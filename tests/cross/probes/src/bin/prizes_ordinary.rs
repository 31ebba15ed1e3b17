//! Baseline: prizes with `str::parse` and `write!`.

#![no_std]
#![no_main]

use core::convert::identity;
use probes::ordinary::{read_number, write_number};

#[unsafe(no_mangle)]
extern "C" fn run() -> u32 {
    static mut PRIZES: [u32; 100] = [0; 100];
    // SAFETY: the rig calls `run` once.
    let prizes = unsafe { &mut PRIZES[..read_number(identity) as usize] };
    for rank in 0..prizes.len() {
        let prize = tinyrank_core::CONTEST_PRIZES.get(rank).unwrap_or(&0);
        prizes[read_number(identity) as usize - 1] = *prize;
    }
    for prize in prizes {
        write_number(*prize, identity);
    }
    0
}

probes::allow_panics!();
