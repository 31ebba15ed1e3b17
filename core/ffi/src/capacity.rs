//! The capacities that `build.rs` checked, and the sizes of the structs that follow from them.

#![expect(clippy::manual_div_ceil, reason = "cbindgen copies the sums into C")]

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

// Each is the bytes beside the list and then the list, rounded up to words of 8 bytes.
// `pointers::init` stops the build if one is too small. Two numbers fill a word; counting their
// bytes would overflow C's `int`.
pub const TINYRANK_SORT_JOB_WORDS: usize = 80 / 8 + (TINYRANK_MAX_NUMBERS + 1) / 2;
pub const TINYRANK_SORTER_WORDS: usize = 32 / 8 + (TINYRANK_MAX_NUMBERS + 1) / 2;
pub const TINYRANK_PRIZE_JOB_WORDS: usize = (62 + 2 * TINYRANK_MAX_RANKS + 7) / 8;
pub const TINYRANK_STANDINGS_WORDS: usize = (4 + 2 * TINYRANK_MAX_RANKS + 7) / 8;
