//! The whole of an image that runs one static job. The image names its job `Measured`, and sets
//! `SENDS_ERRORS` to write an error's text in place of an answer.

mod rig;

use crate::{Measured, SENDS_ERRORS};
use rig::{CTRL_D, port_read, port_write, status};
use tinyrank_core::{Error, Job};

#[unsafe(no_mangle)]
extern "C" fn run() -> u32 {
    static mut JOB: Measured = Measured::sized();
    let job = &raw mut JOB;
    // Otherwise the compiler could take the job apart, and drop what this image never reads.
    core::hint::black_box(job);
    // SAFETY: the rig calls `run` once.
    match solve(unsafe { &mut *job }) {
        Err(error) if SENDS_ERRORS => {
            error.bytes().for_each(|byte| port_write(byte));
            port_write(b'\n');
            0
        }
        result => status(result),
    }
}

fn solve(job: &mut impl Job) -> Result<(), Error> {
    while let byte = port_read()
        && byte != CTRL_D
    {
        job.push(byte)?;
    }
    for byte in job.finish()? {
        port_write(byte);
    }
    Ok(())
}
