#![no_std]
#![no_main]

#[unsafe(no_mangle)]
#[unsafe(link_section = ".rig_uncounted")]
extern "C" fn run() -> u32 {
    probes::slice::sort_with(|order, numbers| order.sort(numbers).is_err().into())
}
