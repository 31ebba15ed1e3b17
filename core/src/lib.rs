// The README's examples need another crate, so `tests/support` runs them.
#![cfg_attr(not(doctest), doc = include_str!("../README.md"))]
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
mod text;
mod values;

pub use error::{Error, ErrorKind};
pub use text::{
    job::{Answer, Job},
    prize_job::PrizeJob,
    sort_job::SortJob,
};
pub use values::{
    digit_order::DigitOrder,
    sorter::{MAX_NUMBERS, Sorter},
    standings::{CONTEST_PRIZES, MAX_RANKS, Standings},
};
