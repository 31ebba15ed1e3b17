//! The `tinyrank` command: files and standard streams on one side, `tinyrank-core` on the other.

mod advice;
mod arguments;
mod excerpt;
mod input;
mod layout;
mod report;
mod solve;
mod spelling;
mod words;

use arguments::Command;
use input::Input;
use report::{Report, note};
use solve::{JobName, solve};
use words::Words;

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};
use tinyrank_core::{Job, PrizeJob, SortJob};

fn main() -> ExitCode {
    match Command::from_arguments() {
        Command::Sort { source } => run(JobName::Sort, &mut SortJob::new(), &source.file),
        Command::Prizes { prizes, source } => {
            let mut job = PrizeJob::new();
            if !prizes.is_empty() {
                job.set_table(&prizes);
            }
            run(JobName::Prizes, &mut job, &source.file)
        }
    }
}

fn run(name: JobName, job: &mut dyn Job, file: &Path) -> ExitCode {
    let input = match Input::read(file) {
        Ok(input) => input,
        Err(report) => return fail(report),
    };
    let words = Words::split(&input.text);
    let status = solve(job, &words.list)
        .map_err(|refusal| advice::explain(name, &input.name, &words.list, refusal))
        .and_then(|answer| print(&answer))
        .map_or_else(fail, |()| ExitCode::SUCCESS);

    // Last, so that a refusal's first line is always its error.
    if let Some((first, last)) = words.title {
        let lines = match first == last {
            true => format!("line {first}"),
            false => format!("lines {first} to {last}"),
        };
        note(&format!(
            "note: skipped {lines} of {} as a title",
            input.name
        ));
    }
    status
}

fn print(answer: &[u8]) -> Result<(), Report> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(answer).and_then(|()| stdout.flush()) {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => {
            written.map_err(|error| Report::new(format!("cannot write the answer: {error}")))
        }
    }
}

fn fail(report: Report) -> ExitCode {
    report.print();
    ExitCode::FAILURE
}
