#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn run() -> u32 {
    probes::uart::sort(0)
}
