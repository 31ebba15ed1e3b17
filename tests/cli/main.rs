//! The `tinyrank` command, run as a process.

mod inputs;
mod layouts;
mod manual;
mod messages;
mod sheets;
mod short_lines;
mod streams;
mod usage;

// `short_lines` has too many inputs to start a process for each.
#[path = "../../host/src/words/mod.rs"]
#[expect(dead_code, unused_imports)]
mod words;

use std::{
    io::{self, Read},
    process::{Command, Output, Stdio},
    thread,
};
use test_support::root;

const ON_A_SOFT_BREAK: &str = "= help: a soft line break (Shift+Enter) does not end a line\n";

#[derive(Debug, PartialEq)]
struct Outcome {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

fn answered(answer: &str) -> Outcome {
    Outcome {
        status: Some(0),
        stdout: answer.into(),
        stderr: String::new(),
    }
}

fn tinyrank(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tinyrank"));
    command.args(arguments).current_dir(root());
    command.env_remove("CLICOLOR_FORCE");
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn pipe_into(command: &mut Command, mut input: impl Read + Send) -> Outcome {
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The copy fails if the command stops reading, as it may.
        scope.spawn(move || io::copy(&mut input, &mut stdin));
        child.wait_with_output().unwrap().into()
    })
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    pipe_into(&mut tinyrank(arguments), input.as_ref())
}

/// Runs `prizes` with a `--prize` for each amount.
fn pay(amounts: &[u32], input: &str) -> Outcome {
    let options = amounts.iter().map(|amount| format!("--prize={amount}"));
    pipe_into(tinyrank(&["prizes"]).args(options), input.as_bytes())
}

#[track_caller]
fn assert_says_in_order(message: &str, parts: &[&str]) {
    let places = parts.iter().map(|part| message.find(part).expect(message));
    assert!(places.is_sorted(), "{message}");
}

/// Checks what every refusal has in common, and returns its message.
fn refusal(outcome: Outcome) -> String {
    let (message, printed) = (outcome.stderr, &*outcome.stdout);
    assert_eq!((outcome.status, printed), (Some(1), ""), "{message}");
    // These bounds keep the user's text from flooding a message. One fixed line may come on top.
    let lines = message.split_inclusive('\n');
    let rest = String::from_iter(lines.filter(|line| line.trim_start() != ON_A_SOFT_BREAK));
    assert!(rest.len() < 1500 && rest.lines().count() < 24, "{message}");
    // The error's own line names the file, so it can have any length.
    let fits = |line: &str| line.starts_with("error: ") || line.chars().count() <= 80;
    assert!(message.lines().all(fits), "{message}");
    let is_control = |c: char| c.is_control() && c != '\n';
    assert!(!message.contains(is_control), "{message:?}");
    message
}
