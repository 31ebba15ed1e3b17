//! The `tinyrank` command: files and standard streams on one side, `tinyrank-core` on the other.

mod advice;
mod arguments;
mod excerpt;
mod input;
mod report;
mod solve;

use advice::JobName;
use arguments::Command;
use input::Input;
use report::Report;

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};
use tinyrank_core::{Job, PrizeJob, SortJob};

fn main() -> ExitCode {
    let outcome = match Command::from_arguments() {
        Command::Sort { source } => run(JobName::Sort, &mut SortJob::new(), &source.file),
        Command::Prizes { prizes, source } => {
            let mut job = PrizeJob::new();
            if !prizes.is_empty() {
                job.set_table(&prizes);
            }
            run(JobName::Prizes, &mut job, &source.file)
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(report) => {
            report.print();
            ExitCode::FAILURE
        }
    }
}

fn run(name: JobName, job: &mut dyn Job, file: &Path) -> Result<(), Report> {
    let input = Input::read(file)?;
    let answer = solve::solve(job, &input.text)
        .map_err(|refusal| advice::explain(name, &input, &refusal))?;
    let mut stdout = io::stdout().lock();
    match stdout.write_all(&answer).and_then(|()| stdout.flush()) {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => {
            written.map_err(|error| Report::new(format!("cannot write the answer: {error}")))
        }
    }
}
