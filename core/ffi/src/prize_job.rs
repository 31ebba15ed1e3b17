//! The prizes job on text.

use crate::{
    capacity::{TINYRANK_MAX_RANKS, TINYRANK_PRIZE_JOB_WORDS},
    pointers::{Storage, init, inputs, state},
    result::{result_of, tinyrank_result},
    text_job::{self, TextJob},
};
use core::ffi::c_void;
use tinyrank_core::PrizeJob;

/// Prizes, on text. The input is a count N of up to TINYRANK_MAX_RANKS, then the seat numbers
/// 1 to N in finishing order. The answer is what seat 1 wins, what seat 2 wins and so on.
#[repr(C)]
pub struct tinyrank_prize_job {
    opaque: [u64; TINYRANK_PRIZE_JOB_WORDS],
}

unsafe impl Storage for tinyrank_prize_job {
    type Value = TextJob<PrizeJob<'static, TINYRANK_MAX_RANKS>>;
}

/// Makes `job` ready for an input, whatever it held. It pays tinyrank_contest_prizes.
#[unsafe(no_mangle)]
#[unsafe(export_name = concat!("tinyrank_prize_job_init", env!("INIT_SUFFIX")))]
pub unsafe extern "C" fn tinyrank_prize_job_init(job: *mut tinyrank_prize_job) -> tinyrank_result {
    result_of(|| unsafe { init(job) })
}

/// As tinyrank_sort_job_push.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_prize_job_push(
    job: *mut tinyrank_prize_job,
    byte: u8,
) -> tinyrank_result {
    unsafe { text_job::push(job, byte) }
}

/// As tinyrank_sort_job_feed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_prize_job_feed(
    job: *mut tinyrank_prize_job,
    bytes: *const c_void,
    length: usize,
) -> tinyrank_result {
    unsafe { text_job::feed(job, bytes.cast(), length) }
}

/// As tinyrank_sort_job_missing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_prize_job_missing(
    job: *const tinyrank_prize_job,
    missing: *mut u32,
) -> tinyrank_result {
    unsafe { text_job::missing(job, missing) }
}

/// As tinyrank_sort_job_finish.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_prize_job_finish(
    job: *mut tinyrank_prize_job,
    buffer: *mut c_void,
    capacity: usize,
    length: *mut usize,
) -> tinyrank_result {
    unsafe { text_job::finish(job, buffer.cast(), capacity, length) }
}

/// As tinyrank_sort_job_error_line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_prize_job_error_line(
    job: *const tinyrank_prize_job,
    line: *mut u32,
) -> tinyrank_result {
    unsafe { text_job::error_line(job, line) }
}

/// Forgets the input, the error and the answer, and keeps the table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_prize_job_reset(job: *mut tinyrank_prize_job) -> tinyrank_result {
    unsafe { text_job::reset(job) }
}

/// Pays from the `length` prizes at `table`, which starts with first place. Later ranks win 0.
///
/// The job KEEPS this pointer. The table must stay valid and unchanged until the job's next
/// init or set_table, or its last call. During an answer, it applies from the next line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tinyrank_prize_job_set_table(
    job: *mut tinyrank_prize_job,
    table: *const u32,
    length: usize,
) -> tinyrank_result {
    result_of(|| unsafe {
        state(job)?.job.set_table(inputs(table, length)?);
        Ok(())
    })
}
