//! The rig's port, and a panic handler that cannot link.
//!
//! Each image includes this as a module. With a shared library, an image would reuse any generic
//! function that the library had compiled for another probe, and its size would move with that.

#![allow(dead_code, reason = "`whole_api` uses no port")]

#[cfg(target_arch = "arm")]
core::arch::global_asm!(include_str!("../rig/arm.s"), options(raw));
#[cfg(target_arch = "riscv32")]
core::arch::global_asm!(include_str!("../rig/riscv.s"));

pub const CTRL_D: u8 = 0x04;

unsafe extern "C" {
    /// The next byte of input, or Ctrl-D at its end.
    pub safe fn port_read() -> u8;
    pub safe fn port_write(byte: u8);
    /// Only the baseline defines this.
    safe fn a_panic_path_was_linked() -> !;
}

/// What `run` returns to the rig: 0, or an error's code with its line in the higher bytes.
pub fn status(result: Result<(), tinyrank_core::Error>) -> u32 {
    match result {
        Ok(()) => 0,
        Err(error) => error.line().unwrap_or(0) << 8 | error.kind() as u32,
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    a_panic_path_was_linked()
}
