#![no_std]
#![no_main]

probes::image!(tinyrank_core::SortJob<7770>);
