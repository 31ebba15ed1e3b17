#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(
    missing_docs,
    clippy::expect_used,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unreachable,
    clippy::unwrap_used
)]

mod count;
mod decimal;
mod error;

// The value layer: integers in, integers out.
mod digit_order;
mod sorter;
mod standings;

// The text layer: bytes in, bytes out.
mod job;
mod pipeline;
mod prize_job;
mod reader;
mod sort_job;
mod task;
mod writer;

pub use digit_order::DigitOrder;
pub use error::{Error, ErrorKind};
pub use job::{Answer, Job};
pub use prize_job::PrizeJob;
pub use sort_job::SortJob;
pub use sorter::{MAX_NUMBERS, Sorter};
pub use standings::{CONTEST_PRIZES, MAX_RANKS, Standings};
