//! The `tinyrank` command, run as a process.

use std::{
    fmt::Write as _,
    io::{self, Read},
    process::{Command, Stdio},
    thread,
};
use test_support::{cases, root};

#[derive(Debug, PartialEq)]
struct Outcome {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

fn answered(answer: &str) -> Outcome {
    Outcome {
        status: Some(0),
        stdout: answer.into(),
        stderr: String::new(),
    }
}

fn run_into(stdout: Stdio, arguments: &[&str], mut input: impl Read + Send) -> Outcome {
    let mut child = Command::new(env!("CARGO_BIN_EXE_tinyrank"))
        .args(arguments)
        .current_dir(root())
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(stdout)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The copy fails if the command stops reading, as it may.
        scope.spawn(move || io::copy(&mut input, &mut stdin));
        child.wait_with_output().unwrap()
    });
    Outcome {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    run_into(Stdio::piped(), arguments, input.as_ref())
}

/// Checks what every refusal has in common, and returns its message.
fn refusal(outcome: Outcome) -> String {
    let message = outcome.stderr;
    assert_eq!(
        (outcome.status, &*outcome.stdout),
        (Some(1), ""),
        "{message}"
    );
    assert!(message.len() < 1000, "{message}");
    assert!(
        !message.contains(|c: char| c.is_control() && c != '\n'),
        "{message:?}"
    );
    message
}

#[test]
fn every_case_from_a_file_and_from_stdin() {
    for case in cases::all() {
        let path = case.path.to_str().unwrap();
        for (name, outcome) in [
            (path, run(&[case.job, path], "")),
            ("<stdin>", run(&[case.job], &case.input)),
            ("<stdin>", run(&[case.job, "-"], &case.input)),
        ] {
            match &case.expected {
                Ok(answer) => assert_eq!(outcome, answered(answer), "{path}"),
                Err(line) => {
                    let message = refusal(outcome);
                    let line = line.map_or(" ".into(), |line| format!("{line}:"));
                    assert!(
                        message.starts_with(&format!("error: {name}:{line}")),
                        "{message}"
                    );
                    assert!(
                        message.contains(case.says.as_deref().unwrap_or("help: ")),
                        "{message}"
                    );
                }
            }
        }
    }
}

/// `UPDATE_EXPECT=1 cargo test --test cli` rewrites the snapshot; read its diff.
#[test]
fn refusals_match_their_snapshot() {
    let mut messages = String::new();
    let mut record = |name: &str, job, input: &[u8]| {
        writeln!(messages, "# {job}: {name}\n{}", refusal(run(&[job], input))).unwrap();
    };
    for case in cases::all().iter().filter(|case| case.expected.is_err()) {
        record(
            &case.path.file_stem().unwrap().to_string_lossy(),
            case.job,
            &case.input,
        );
    }
    let zeros = "0".repeat(1_000_000);
    for (name, input) in [
        ("a megabyte of digits", "7".repeat(1_000_000)),
        ("a fault deep in a long word", format!("{zeros}x")),
        (
            "a fault deep in a long line",
            format!("{}0 1", " ".repeat(1_000_000)),
        ),
        ("a long run of zero-width text", "\u{200b}".repeat(300_000)),
        (
            "an 8-bit escape, and right-to-left text",
            "1 \u{9b}31m \u{202e}1".into(),
        ),
        (
            "a column after wide characters and a tab",
            "２、\t１　１".into(),
        ),
        ("a count with no line end", "3".into()),
    ] {
        record(name, "prizes", input.as_bytes());
    }
    expect_test::expect_file![root().join("tests/refusals.txt")].assert_eq(&messages);
}

#[test]
fn prizes_replace_the_whole_table() {
    let arguments = ["prizes", "--prize", "4294967295", "--prize=7"];
    assert_eq!(run(&arguments, "3 3 1 2"), answered("7\n0\n4294967295\n"));
}

#[test]
fn wrong_usage_has_status_2_and_names_its_cause() {
    for (arguments, cause) in [
        (&[][..], "Usage:"),
        (&["rank"], "'rank'"),
        (&["sort", "--prize", "1"], "'--prize'"),
        (&["sort", "a", "b\u{9b}\r"], r"'b\u{9b}\r'"),
        (&["prizes", "--prize", "100,000"], "no commas"),
        (&["prizes", "--prize", "-1"], "from 0 to 4294967295"),
        (&["prizes", "--prize", "4294967296"], "from 0 to 4294967295"),
    ] {
        let outcome = run(arguments, "");
        assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""));
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn the_examples_in_help_are_true() {
    for job in ["sort", "prizes"] {
        let help = run(&[job, "--help"], "").stdout;
        let mut table = help.lines().skip_while(|line| !line.ends_with("Answer"));
        let column = table.next().unwrap().find("Answer").unwrap();
        let rows = table.take_while(|row| !row.is_empty());
        let (input, answer): (String, String) = rows
            .map(|row| (row[..column].to_owned(), format!("{}\n", &row[column..])))
            .unzip();
        assert_eq!(run(&[job], input), answered(&answer));
    }
}

#[test]
fn version_is_the_packages() {
    let version = concat!("tinyrank ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(run(&["--version"], ""), answered(version));
}

#[test]
fn input_stops_at_one_mebibyte() {
    let at_limit = "1 1".to_owned() + &" ".repeat((1 << 20) - 3);
    assert_eq!(run(&["prizes"], &at_limit), answered("100000\n"));
    let endless = run_into(Stdio::piped(), &["sort"], io::repeat(b' '));
    for outcome in [run(&["prizes"], at_limit + " "), endless] {
        assert!(refusal(outcome).starts_with("error: <stdin> is over 1 MiB"));
    }
}

#[test]
fn an_unreadable_file_is_named() {
    for (file, shown) in [("tests", "tests"), ("no\x1b[2Jfile", r"no\u{1b}[2Jfile")] {
        let message = refusal(run(&["sort", file], ""));
        assert!(
            message.starts_with(&format!("error: cannot read {shown}: ")),
            "{message}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let message = refusal(run_into(full.into(), &["prizes"], &b"1 1"[..]));
    assert!(message.contains("cannot write the answer: No space left"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (_, writer) = io::pipe().unwrap();
    assert_eq!(
        run_into(writer.into(), &["prizes"], &b"1 1"[..]),
        answered("")
    );
}

/// Each `console` block is `$ [echo INPUT |] tinyrank ARGUMENTS`, and then all that it prints.
#[test]
fn the_manuals_examples_are_true() {
    let manual = [
        include_str!("../README.md"),
        include_str!("../host/README.md"),
    ]
    .concat();
    let examples = Vec::from_iter(manual.split("```console\n$ ").skip(1));
    assert_eq!(examples.len(), 5);
    for example in examples {
        let (command, printed) = example
            .split_once("```")
            .unwrap()
            .0
            .split_once('\n')
            .unwrap();
        let (echo, arguments) = command.split_once("tinyrank ").unwrap();
        let input = echo
            .split_whitespace()
            .filter(|word| !["echo", "|"].contains(word));
        let outcome = run(
            &Vec::from_iter(arguments.split(' ')),
            Vec::from_iter(input).join(" "),
        );
        assert_eq!(outcome.stdout + &outcome.stderr, printed);
    }
}
