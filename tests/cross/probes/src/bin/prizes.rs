#![no_std]
#![no_main]

probes::image!(tinyrank_core::PrizeJob);
