//! What the Rust probes share: the rig's port, and a panic handler that cannot link.

#![no_std]

pub mod ordinary;
pub mod slice;
pub mod uart;

use core::hint::black_box;
use tinyrank_core::{Error, Job};

#[cfg(target_arch = "arm")]
core::arch::global_asm!(include_str!("../rig/arm.s"));
#[cfg(target_arch = "riscv32")]
core::arch::global_asm!(include_str!("../rig/riscv.s"));

const CTRL_D: u8 = 0x04;

unsafe extern "C" {
    /// The next byte of input, or Ctrl-D at its end.
    pub safe fn port_read() -> u8;
    safe fn port_write(byte: u8);
    /// Only the baselines define this.
    safe fn a_panic_path_was_linked() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    a_panic_path_was_linked()
}

/// Lets a baseline link although it can panic.
#[macro_export]
macro_rules! allow_panics {
    () => {
        #[unsafe(no_mangle)]
        extern "C" fn a_panic_path_was_linked() -> ! {
            loop {
                core::hint::spin_loop();
            }
        }
    };
}

/// Defines the whole of an image that runs one static job.
#[macro_export]
macro_rules! image {
    ($job:ty) => {
        #[unsafe(no_mangle)]
        extern "C" fn run() -> u32 {
            static mut JOB: $job = <$job>::sized();
            let job = &raw mut JOB;
            // SAFETY: the rig calls `run` once.
            $crate::status_of(unsafe { &mut *job }, || $crate::port_read())
        }
    };
}

pub fn status_of(job: &mut impl Job, read: impl FnMut() -> u8) -> u32 {
    // Otherwise the compiler could take the job apart, and drop what this image never reads.
    black_box(&mut *job);
    match solve(job, read) {
        Ok(()) => 0,
        Err(error) => error.line().unwrap_or(0) << 8 | error.kind() as u32,
    }
}

fn solve(job: &mut impl Job, mut read: impl FnMut() -> u8) -> Result<(), Error> {
    while let byte = read()
        && byte != CTRL_D
    {
        job.push(byte)?;
    }
    for byte in job.finish()? {
        port_write(byte);
    }
    Ok(())
}
