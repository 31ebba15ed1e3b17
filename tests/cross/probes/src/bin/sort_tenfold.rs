#![no_std]
#![no_main]

#[path = "../job.rs"]
mod job;
type Measured = tinyrank_core::SortJob<7770>;
const SENDS_ERRORS: bool = false;
