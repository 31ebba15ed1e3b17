//! The sort job on text.

use crate::{
    capacity::{TINYRANK_MAX_NUMBERS, TINYRANK_SORT_JOB_WORDS},
    pointers::{Storage, init},
    result::{result_of, tinyrank_result},
    text_job::{self, TextJob},
};
use core::ffi::c_void;
use tinyrank_core::SortJob;

/// Sort, on text. The input is the ten digits from least to greatest, starting with 0; a count
/// of up to TINYRANK_MAX_NUMBERS; and that many numbers. The answer is those numbers, ascending.
#[repr(C)]
pub struct tinyrank_sort_job {
    opaque: [u64; TINYRANK_SORT_JOB_WORDS],
}

unsafe impl Storage for tinyrank_sort_job {
    type Value = TextJob<SortJob<TINYRANK_MAX_NUMBERS>>;
}

/// Makes `job` ready for an input, whatever it held.
#[unsafe(no_mangle)]
#[unsafe(export_name = concat!("tinyrank_sort_job_init", env!("INIT_SUFFIX")))]
pub unsafe extern "C" fn tinyrank_sort_job_init(job: *mut tinyrank_sort_job) -> tinyrank_result {
    result_of(|| unsafe { init(job) })
}

/// Takes the next byte of input.
///
/// The first input error is kept: push, feed and finish return it until reset. After a
/// successful finish, returns TINYRANK_ALREADY_FINISHED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_sort_job_push(
    job: *mut tinyrank_sort_job,
    byte: u8,
) -> tinyrank_result {
    unsafe { text_job::push(job, byte) }
}

/// Pushes `length` bytes, up to the first error. The input may be split anywhere.
/// A length of 0 does nothing and returns TINYRANK_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_sort_job_feed(
    job: *mut tinyrank_sort_job,
    bytes: *const c_void,
    length: usize,
) -> tinyrank_result {
    unsafe { text_job::feed(job, bytes.cast(), length) }
}

/// Sets `*missing` to how many numbers are still owed, or returns TINYRANK_NOT_STARTED until
/// the count is known. Do not end the input when it reaches 0: that would hide extra numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_sort_job_missing(
    job: *const tinyrank_sort_job,
    missing: *mut u32,
) -> tinyrank_result {
    unsafe { text_job::missing(job, missing) }
}

/// Ends the input. If all of it was right, writes the answer's next bytes, up to `capacity` and
/// with no NUL, and sets `*length` to how many. On an error, `*length` is 0.
///
/// Call it again for more, until `*length` is less than `capacity`. A capacity of 0 only ends
/// the input, and returns whether it was right.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_sort_job_finish(
    job: *mut tinyrank_sort_job,
    buffer: *mut c_void,
    capacity: usize,
    length: *mut usize,
) -> tinyrank_result {
    unsafe { text_job::finish(job, buffer.cast(), capacity, length) }
}

/// Sets `*line` to the line, from 1, of the last error from push, feed or finish. It is 0 if
/// there was none, and for TINYRANK_ENDS_EARLY and TINYRANK_ALREADY_FINISHED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_sort_job_error_line(
    job: *const tinyrank_sort_job,
    line: *mut u32,
) -> tinyrank_result {
    unsafe { text_job::error_line(job, line) }
}

/// Forgets the input, the error and the answer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_sort_job_reset(job: *mut tinyrank_sort_job) -> tinyrank_result {
    unsafe { text_job::reset(job) }
}
