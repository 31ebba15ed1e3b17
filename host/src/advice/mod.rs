//! Turns a refusal into words that say what to change.
//!
//! Following the advice must not lead to a wrong answer. So where a word has two readings, the
//! advice gives both, and it never says just to delete a character.

mod flaws;
mod hints;
mod labels;
mod ranking;

use crate::report::Report;
use crate::solve::{Fault, Refusal};
use crate::words::{JobName, Place, Words};
use hints::{other_job, soft_break, title_rule};
use labels::{label, standing};
use tinyrank_core::{ErrorKind, MAX_NUMBERS};

const NO_COUNT: &str = "if the count is missing, it goes before the list; otherwise:";
const TOO_FEW: &str = "the count is not itself an entry; put back what is missing,\n\
                       and change the count only if the list is right";
const TOO_MANY: &str = "row numbers, other columns and thousands separators must go\n\
                        (write 1234 for 1,234, and 5 for 5,0);\n\
                        change the count only if the list is right";

pub fn explain(job: JobName, file: &str, words: &Words, refusal: Refusal) -> Report {
    let refusal = ranking::blame_late_status(&words.list, refusal);
    let (list, Refusal { fault, index }) = (&words.list, refusal);
    let (cause, help) = match fault {
        Fault::Flaw(flaw) => flaws::cause_and_help(flaw, job),
        Fault::LateStatus => (
            "a seat is listed both with and without a status".into(),
            Some(ranking::ON_A_LATE_STATUS.into()),
        ),
        Fault::Core(kind) => (
            cause(kind, job, words, index),
            (job == JobName::Sort).then(|| sort_help(kind, index)),
        ),
    };
    let word = list.get(index);
    let mut report = Report::new(match word {
        Some(word) => format!("{file}:{}:{}: {cause}", word.line_number, word.column()),
        None => format!("{file}: {cause}"),
    });
    if let Fault::Core(ErrorKind::RepeatedSeat) | Fault::LateStatus = fault
        && let Some(first) = ranking::earlier_listing(list, index)
    {
        let label = format!("it first stood here, {}", standing(list, first));
        report = report.show(&list[first], label).divide();
    }
    if let Some(word) = word {
        report = report.show(word, label(job, list, index));
    }
    report = match other_job(job, words.text) {
        Some(other_job) => report.help(other_job),
        None => with_rules(report, job, words, refusal, help),
    };
    soft_break(words.text)
        .into_iter()
        .fold(report, Report::help)
}

/// Adds `help` on the fault itself, with the rules that go before and after it.
fn with_rules(
    report: Report,
    job: JobName,
    words: &Words,
    refusal: Refusal,
    help: Option<String>,
) -> Report {
    let (remark, rule) = match job {
        JobName::Sort => (None, Vec::new()),
        JobName::Prizes => ranking::first_and_last_help(&words.list, refusal),
    };
    let title = title_rule(job, words, refusal.fault);
    // This follows the rule, since a forgotten count is the commoner cause.
    let is_out_of_range = matches!(refusal.fault, Fault::Core(ErrorKind::SeatOutOfRange));
    let bibs = is_out_of_range.then_some(ranking::ON_SEAT_NUMBERS);
    let before = [remark, title, help.as_deref()].into_iter().flatten();
    let helps = before.chain(rule.iter().map(String::as_str)).chain(bibs);
    helps.fold(report, Report::help)
}

fn cause(kind: ErrorKind, job: JobName, words: &Words, index: usize) -> String {
    // This is used only in the list, where the job has accepted its count.
    let count = || {
        let word = &words.list[job.index_of_count()];
        format!("{} (line {})", word.value().unwrap_or(0), word.line_number)
    };
    match (kind, job.place_of(index)) {
        (ErrorKind::EndsEarly, _) if words.list.is_empty() => match words.title.has_digit() {
            true => "each line was taken for a title".into(),
            false => "the input has no numbers".into(),
        },
        (ErrorKind::EndsEarly, Place::Order(_)) => {
            format!("{kind}: the digit order has {index} of its ten digits")
        }
        (ErrorKind::EndsEarly, Place::Count) => "the input ends before the count".into(),
        (ErrorKind::EndsEarly, Place::List(entry)) => {
            let (count, length) = (count(), entry - 1);
            format!("{kind}: the count is {count}, but the list has {length}")
        }
        (ErrorKind::TooManyNumbers | ErrorKind::SeatOutOfRange, _) => {
            format!("{kind}, which is {}", count())
        }
        _ => kind.to_string(),
    }
}

fn sort_help(kind: ErrorKind, index: usize) -> String {
    match (JobName::Sort.place_of(index), kind) {
        (Place::Order(_), _) => "start with the ten digits from least to greatest, each once,\n\
                                 with spaces between them; the usual order is 0 1 2 3 4 5 6 7 8 9"
            .into(),
        (Place::Count, _) => {
            format!("after the digit order, say how many numbers follow: 1 to {MAX_NUMBERS}")
        }
        (_, ErrorKind::EndsEarly) => format!("{NO_COUNT}\n{TOO_FEW}"),
        (_, ErrorKind::TooManyNumbers) => format!("{NO_COUNT}\n{TOO_MANY}"),
        _ => "only numbers from 0 to 999999999 can be sorted".into(),
    }
}
