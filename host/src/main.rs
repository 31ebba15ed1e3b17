//! The `tinyrank` command: files and standard streams on one side, `tinyrank-core` on the other.

mod advice;
mod arguments;
mod escape;
mod input;
mod payout;
mod report;
mod solve;
mod words;

use arguments::{Command, ONE_AMOUNT_OR_TWO, has_loose_amount};
use input::Input;
use report::{Report, note};
use solve::{Refusal, solve};
use words::{JobName, Word, Words};

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};
use tinyrank_core::SortJob;

fn main() -> ExitCode {
    match Command::from_arguments() {
        Ok(Command::Sort(source)) => run(JobName::Sort, &source.file, |words| {
            solve(&mut SortJob::new(), words)
        }),
        Ok(Command::Prizes(options)) => run(JobName::Prizes, &options.source.file, |words| {
            payout::pay(words, &options.amounts, options.table)
        }),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => finish_output(help.print()),
    }
}

fn run(
    name: JobName,
    file: &Path,
    answer: impl Fn(&mut [Word]) -> Result<Vec<u8>, Refusal>,
) -> ExitCode {
    let input = match Input::read(file) {
        Ok(input) => input,
        Err(report) if has_loose_amount() => {
            return fail(report.help(ONE_AMOUNT_OR_TWO.join("\n")));
        }
        Err(report) => return fail(report),
    };
    let mut words = Words::split(name, &input.text);
    let solved = answer(&mut words.list);
    if solved.is_err() && !input.is_plain_text() {
        let report = Report::new(format!("{}: this is not plain text", input.name));
        return fail(report.help("save it as CSV or plain text, in UTF-8"));
    }
    let status = match solved {
        Ok(answer) => finish_output(io::stdout().write_all(&answer)),
        Err(refusal) => fail(advice::explain(name, &input.name, &words, refusal)),
    };

    // Last, so that a refusal's first line is always its error.
    if let Some(lines) = words.title.lines() {
        let file = input.name;
        note(&format!("note: skipped {lines} of {file} as a title"));
    }
    status
}

fn finish_output(written: io::Result<()>) -> ExitCode {
    match written.and_then(|()| io::stdout().flush()) {
        // A reader such as `head` has all that it wants. If stdout was closed before the program
        // started, Rust's runtime discards what is written, so that gives no error either.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => fail(Report::new(format!("cannot write the answer: {error}"))),
        Ok(()) => ExitCode::SUCCESS,
    }
}

fn fail(report: Report) -> ExitCode {
    report.print();
    ExitCode::FAILURE
}
