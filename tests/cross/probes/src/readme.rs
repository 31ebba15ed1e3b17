//! The whole of an image that calls the top README's `sort` as firmware would: in a loop, and
//! reading an error's kind and line. The image names its job `Measured`, and sets `IS_STATIC`.

mod rig;

use crate::{IS_STATIC, Measured as SortJob};
use core::hint::black_box;
use rig::{CTRL_D, port_read, port_write, status};
use tinyrank_core::{Error, Job};

include!(concat!(env!("OUT_DIR"), "/readme_sort.rs"));

#[unsafe(no_mangle)]
extern "C" fn run() -> u32 {
    static mut JOB: SortJob = SortJob::new();
    let job = match IS_STATIC {
        true => &raw mut JOB,
        false => &mut SortJob::new(),
    };
    // Otherwise the compiler could take the job apart, and drop what this image never reads.
    black_box(job);
    // SAFETY: the rig calls `run` once.
    let job = unsafe { &mut *job };
    loop {
        let status = status(sort(job, whole_input(), |byte| port_write(byte)));
        // The rig has only one input, but the compiler must not know that.
        if black_box(true) {
            return status;
        }
    }
}

/// This is in the rig's section, since firmware has its own way to receive a request.
#[inline(never)]
#[unsafe(link_section = ".rig_uncounted")]
fn whole_input() -> &'static [u8] {
    unsafe extern "C" {
        static rig_input: u8;
    }
    let mut length = 0;
    while port_read() != CTRL_D {
        length += 1;
    }
    // SAFETY: the port has just read these bytes from there, and nothing writes to them.
    unsafe { core::slice::from_raw_parts(&raw const rig_input, length) }
}
