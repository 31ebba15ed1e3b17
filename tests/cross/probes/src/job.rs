//! The whole of an image that runs one static job, of the type that it names `Measured`.

mod rig;

use crate::Measured;
use rig::{CTRL_D, port_read, port_write, status};
use tinyrank_core::{Error, Job};

#[unsafe(no_mangle)]
extern "C" fn run() -> u32 {
    static mut JOB: Measured = Measured::sized();
    let job = &raw mut JOB;
    // Otherwise the compiler could take the job apart, and drop what this image never reads.
    core::hint::black_box(job);
    // SAFETY: the rig calls `run` once.
    status(solve(unsafe { &mut *job }))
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
