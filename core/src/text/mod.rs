//! The text layer: bytes in, bytes out. It is built on the value layer.

pub(crate) mod job;
pub(crate) mod prize_job;
mod reader;
pub(crate) mod sort_job;
mod task;
mod writer;
