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
fn a_reused_prize_job_survives_calls_in_any_order_and_keeps_its_last_table() {
    let table = [u32::MAX, 7, 0, 1_000_000_000];
    let mut job = PrizeJob::<9>::sized();
    job.set_table(&[1; 9]);
    job.set_table(&table);
    for_seeds(3000, |rng| {
        let text = random::prizes_text(rng, 9);
        call_at_random(rng, &mut job, &text, |text| oracle::prizes(text, 9, &table));
    });
}

fn refusal(error: Error) -> Refusal {
    (error.kind(), error.line())
}

/// Feeds `text`, perhaps finishing too soon, goes on calling, and leaves the job in any state.
fn call_at_random(
    rng: &mut Rng,
    job: &mut dyn Job,
    text: &[u8],
    oracle: impl Fn(&[u8]) -> Verdict,
) {
    job.reset();
    assert_eq!(job.missing(), None);
    let text = &text[..rng.usize(..=4 * text.len()).min(text.len())];
    let expected = oracle(text);
    push_past_any_error(job, text, expected.clone().err());
    match expected {
        // Sometimes the next reset meets an input that was never finished.
        _ if rng.u8(..8) == 0 => {}
        Ok(answer) => read_part_of_the_answer(rng, job, answer.as_bytes()),
        Err(expected) => check_that_the_refusal_sticks(rng, job, expected),
    }
}

fn push_past_any_error(job: &mut dyn Job, text: &[u8], expected: Option<Refusal>) {
    let results = text.iter().map(|&byte| job.push(byte));
    for result in results.skip_while(Result::is_ok) {
        assert_eq!(result.err().map(refusal), expected);
    }
}

fn read_part_of_the_answer(rng: &mut Rng, job: &mut dyn Job, mut unread: &[u8]) {
    for _ in 0..rng.u8(1..20) {
        let mut buffer = vec![0; rng.usize(..12)];
        let length = job.finish().unwrap().read(&mut buffer);
        let wanted = unread.split_off(..buffer.len().min(unread.len()));
        assert_eq!(Some(&buffer[..length]), wanted);
        assert_eq!(job.missing(), Some(0));
        check_late_input(rng, job, (ErrorKind::AlreadyFinished, None));
    }
}

fn check_that_the_refusal_sticks(rng: &mut Rng, job: &mut dyn Job, expected: Refusal) {
    for _ in 0..rng.u8(1..4) {
        assert_eq!(job.finish().err().map(refusal), Some(expected));
        check_late_input(rng, job, expected);
    }
}

fn check_late_input(rng: &mut Rng, job: &mut dyn Job, expected: Refusal) {
    assert_eq!(job.push(rng.u8(..)).map_err(refusal), Err(expected));
    assert_eq!(job.feed(b""), Ok(()));
}
