//! The value layer: integers in, integers out.

pub(crate) mod digit_order;
mod heapsort;
pub(crate) mod sorter;
pub(crate) mod standings;
