//! The capacities that `build.rs` checked, and the sizes of the structs that follow from them.

/// cbindgen:ignore
pub const TINYRANK_MAX_NUMBERS: usize = parse(env!("TINYRANK_MAX_NUMBERS"));
/// cbindgen:ignore
pub const TINYRANK_MAX_RANKS: usize = parse(env!("TINYRANK_MAX_RANKS"));

const fn parse(text: &str) -> usize {
    match usize::from_str_radix(text, 10) {
        Ok(capacity) => capacity,
        Err(_) => unreachable!(),
    }
}

// In words of 8 bytes, on any target. `pointers::init` stops the build if one is too small.
pub const TINYRANK_SORT_JOB_WORDS: usize = (TINYRANK_MAX_NUMBERS + 21) / 2;
pub const TINYRANK_SORTER_WORDS: usize = (TINYRANK_MAX_NUMBERS + 9) / 2;
pub const TINYRANK_PRIZE_JOB_WORDS: usize = (TINYRANK_MAX_RANKS + 34) / 4;
pub const TINYRANK_STANDINGS_WORDS: usize = (TINYRANK_MAX_RANKS + 5) / 4;
