//! The rig's port, and a panic handler that cannot link.
//!
//! Each image includes this as a module. With a shared library, an image would reuse any generic
//! function that the library had compiled for another probe, and its size would move with that.

#![allow(dead_code, reason = "`whole_api` uses no port")]

#[cfg(target_arch = "arm")]
core::arch::global_asm!(include_str!("../rig/arm.s"), options(raw));
#[cfg(target_arch = "riscv32")]
core::arch::global_asm!(include_str!("../rig/riscv.s"));

unsafe extern "C" {
    /// The next byte of input, or Ctrl-D at its end.
    pub safe fn port_read() -> u8;
    pub safe fn port_write(byte: u8);
    /// Only the baseline defines this.
    safe fn a_panic_path_was_linked() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    a_panic_path_was_linked()
}
