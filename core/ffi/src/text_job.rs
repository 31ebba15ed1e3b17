//! The calls that both text jobs have, written once.

use crate::{
    pointers::{Storage, const_state, inputs, output, outputs, state},
    result::{TINYRANK_NOT_STARTED, code_of, result_of, tinyrank_result},
};
use tinyrank_core::{Error, Job};

/// A result code has no room for a line, so the last error's is kept here.
#[repr(C)]
pub struct TextJob<J> {
    error_line: u32,
    pub job: J,
}

fn keep_line(error_line: &mut u32, error: Error) -> tinyrank_result {
    *error_line = error.line().unwrap_or(0);
    code_of(error.kind())
}

pub unsafe fn push<J: Job>(
    job: *mut impl Storage<Value = TextJob<J>>,
    byte: u8,
) -> tinyrank_result {
    result_of(|| {
        let TextJob { error_line, job } = unsafe { state(job) }?;
        job.push(byte).map_err(|error| keep_line(error_line, error))
    })
}

pub unsafe fn feed<J: Job>(
    job: *mut impl Storage<Value = TextJob<J>>,
    bytes: *const u8,
    length: usize,
) -> tinyrank_result {
    result_of(|| {
        let (TextJob { error_line, job }, bytes) = unsafe { (state(job)?, inputs(bytes, length)?) };
        job.feed(bytes)
            .map_err(|error| keep_line(error_line, error))
    })
}

pub unsafe fn missing<J: Job>(
    job: *const impl Storage<Value = TextJob<J>>,
    missing: *mut u32,
) -> tinyrank_result {
    result_of(|| {
        let (TextJob { job, .. }, missing) = unsafe { (const_state(job)?, output(missing)?) };
        missing.write(job.missing().ok_or(TINYRANK_NOT_STARTED)?);
        Ok(())
    })
}

pub unsafe fn finish<J: Job>(
    job: *mut impl Storage<Value = TextJob<J>>,
    buffer: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> tinyrank_result {
    result_of(|| {
        // First, so that a caller who ignores the result sends nothing.
        let length = unsafe { output(length) }?.write(0);
        let (TextJob { error_line, job }, buffer) =
            unsafe { (state(job)?, outputs(buffer, capacity)?) };
        let answer = job.finish().map_err(|error| keep_line(error_line, error))?;
        // The buffer first, so that no byte is taken once it is full.
        for (slot, byte) in buffer.iter_mut().zip(answer) {
            slot.write(byte);
            *length += 1;
        }
        Ok(())
    })
}

pub unsafe fn error_line<J>(
    job: *const impl Storage<Value = TextJob<J>>,
    line: *mut u32,
) -> tinyrank_result {
    result_of(|| unsafe {
        output(line)?.write(const_state(job)?.error_line);
        Ok(())
    })
}

pub unsafe fn reset<J: Job>(job: *mut impl Storage<Value = TextJob<J>>) -> tinyrank_result {
    result_of(|| {
        let TextJob { error_line, job } = unsafe { state(job) }?;
        *error_line = 0;
        job.reset();
        Ok(())
    })
}
