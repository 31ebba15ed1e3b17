//! Baseline: an array sorted with `sort_unstable_by`.

#![no_std]
#![no_main]

probes::allow_panics!();

#[unsafe(no_mangle)]
#[unsafe(link_section = ".rig_uncounted")]
extern "C" fn run() -> u32 {
    probes::slice::sort_with(|order, numbers| {
        numbers.sort_unstable_by(|&a, &b| order.compare(a, b));
        0
    })
}
