#![no_std]
#![no_main]

#[path = "../job.rs"]
mod job;
type Measured = tinyrank_core::PrizeJob<'static>;
const SENDS_ERRORS: bool = false;
