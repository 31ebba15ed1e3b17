#![no_std]
#![no_main]

#[path = "../readme.rs"]
mod readme;
type Measured = tinyrank_core::PrizeJob<'static>;
const IS_STATIC: bool = true;
