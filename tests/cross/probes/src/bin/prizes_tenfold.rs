#![no_std]
#![no_main]

#[path = "../job.rs"]
mod job;
type Measured = tinyrank_core::PrizeJob<'static, 1000>;
const SENDS_ERRORS: bool = false;
