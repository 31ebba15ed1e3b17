//! The C ABI: it checks the pointers, and leaves the jobs themselves to `tinyrank-core`.
//!
//! cbindgen turns the doc comments into `include/tinyrank.h`, so they are written for C. The rules
//! at the top of that header are the safety contract of every unsafe function and block here.

#![no_std]
#![expect(non_camel_case_types, reason = "these are the names that C sees")]
// cbindgen reads only `no_mangle`, so an init function has that beside the `export_name` that wins.
#![allow(unused_attributes)]

// In the order of the header.
mod capacity;

mod result;

mod sort_job;

mod prize_job;

mod digit_order;

mod sorter;

mod standings;

mod pointers;
mod text_job;

/// An archive must have a handler, though nothing in a release build refers to it.
#[cfg(all(feature = "panic-handler", target_os = "none"))]
#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

#[cfg(all(feature = "panic-handler", not(target_os = "none")))]
extern crate std;

// No call passes a float, and this is the Arm ABI's mark for code that suits either float ABI. It
// speaks for its whole object, so it stays out when this crate is folded into other Rust code.
#[cfg(all(feature = "panic-handler", target_arch = "arm", target_abi = "eabi"))]
core::arch::global_asm!(".eabi_attribute Tag_ABI_VFP_args, 3");
