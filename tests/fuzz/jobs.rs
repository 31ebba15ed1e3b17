//! Any bytes, split in any way, must get the oracle's verdict from both jobs.

#![no_main]

use test_support::oracle::{self, CONTEST_TABLE, verdict_of};
use tinyrank_core::{PrizeJob, SortJob};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The last bytes, read backwards, double as the pieces' lengths. So a case is a seed as it is.
    let mut rest = bytes;
    let mut pieces = Vec::new();
    for length in bytes.iter().rev() {
        pieces.extend(rest.split_off(..usize::from(length % 16)));
    }
    pieces.push(rest);

    check::<777, 100>(bytes, &pieces);
    // Small enough that the fuzzer fills it often.
    check::<3, 3>(bytes, &pieces);
});

fn check<const NUMBERS: usize, const RANKS: usize>(input: &[u8], pieces: &[&[u8]]) {
    let sorted = verdict_of(&mut SortJob::<NUMBERS>::sized(), pieces.iter().copied());
    assert_eq!(sorted, oracle::sort(input, NUMBERS));
    let paid = verdict_of(&mut PrizeJob::<RANKS>::sized(), pieces.iter().copied());
    assert_eq!(paid, oracle::prizes(input, RANKS, &CONTEST_TABLE));
}
