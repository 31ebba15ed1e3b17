//! The text layer against the oracle, on seeded input and in any order of calls.

use fastrand::Rng;
use std::collections::HashSet;
use test_support::oracle::{self, Refusal, Verdict, verdict_of};
use test_support::random::{self, for_seeds};
use tinyrank_core::{Error, ErrorKind, Job, PrizeJob, SortJob};

fn verdicts_at<const N: usize>(seeds: u64, seen: &mut HashSet<Option<ErrorKind>>) {
    for_seeds(seeds, |rng| {
        let text = random::sort_text(rng, N);
        let verdict = verdict_of(&mut SortJob::<N>::default(), random::pieces(rng, &text));
        assert_eq!(verdict, oracle::sort(&text, N));
        seen.insert(verdict.err().map(|(kind, _)| kind));

        let (text, table) = (random::prizes_text(rng, N), random::table(rng));
        let mut job = PrizeJob::<N>::default();
        job.set_table(&table);
        let verdict = verdict_of(&mut job, random::pieces(rng, &text));
        assert_eq!(verdict, oracle::prizes(&text, N, &table));
        seen.insert(verdict.err().map(|(kind, _)| kind));
    });
}

#[test]
fn any_input_split_any_way_gets_the_oracles_verdict() {
    let mut seen = HashSet::new();
    verdicts_at::<1>(2000, &mut seen);
    verdicts_at::<2>(2000, &mut seen);
    verdicts_at::<9>(5000, &mut seen);
    verdicts_at::<100>(1000, &mut seen);
    verdicts_at::<777>(200, &mut seen);
    assert_eq!(
        seen.len(),
        12,
        "an answer and all 11 input errors: {seen:?}"
    );
}

#[test]
fn a_reused_sort_job_survives_calls_in_any_order() {
    let mut job = SortJob::<9>::sized();
    for_seeds(3000, |rng| {
        let text = random::sort_text(rng, 9);
        call_at_random(rng, &mut job, &text, |text| oracle::sort(text, 9));
    });
}

#[test]
fn a_reused_prize_job_survives_calls_in_any_order_and_keeps_its_table() {
    let table = [u32::MAX, 7, 0, 1_000_000_000];
    let mut job = PrizeJob::<9>::sized();
    job.set_table(&table);
    for_seeds(3000, |rng| {
        let text = random::prizes_text(rng, 9);
        call_at_random(rng, &mut job, &text, |text| oracle::prizes(text, 9, &table));
    });
}

/// Feeds `text`, perhaps finishing too soon, goes on calling, and leaves the job in any state.
fn call_at_random(
    rng: &mut Rng,
    job: &mut dyn Job,
    text: &[u8],
    oracle: impl Fn(&[u8]) -> Verdict,
) {
    let refusal = |error: Error| -> Refusal { (error.kind(), error.line()) };
    job.reset();
    assert_eq!(job.missing(), None);

    let text = &text[..rng.usize(..=4 * text.len()).min(text.len())];
    let expected = oracle(text);
    // Pushing on after an error must return that same error.
    let results: Vec<_> = text.iter().map(|&byte| job.push(byte)).collect();
    for result in results.into_iter().skip_while(Result::is_ok) {
        assert_eq!(result.map_err(refusal).err(), expected.clone().err());
    }
    if rng.u8(..8) == 0 {
        return;
    }

    let mut unread = expected.as_ref().map(String::as_bytes).map_err(|&e| e);
    for _ in 0..rng.u8(1..20) {
        let mut buffer = vec![0; rng.usize(..12)];
        let length = job.finish().map(|mut answer| answer.read(&mut buffer));
        let wanted = unread
            .as_mut()
            .map(|rest| rest.split_off(..buffer.len().min(rest.len())));
        assert_eq!(
            length.map(|length| &buffer[..length]).map_err(refusal),
            wanted.map(Option::unwrap).map_err(|e| *e)
        );

        let late = unread.err().unwrap_or((ErrorKind::AlreadyFinished, None));
        assert_eq!(job.push(rng.u8(..)).map_err(refusal), Err(late));
        assert_eq!(job.feed(b""), Ok(()));
        assert!(unread.is_err() || job.missing() == Some(0));
    }
}
