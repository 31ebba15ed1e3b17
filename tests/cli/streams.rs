//! Files, pipes and terminals.

use crate::{answered, pipe_into, refusal, run, tinyrank};
use std::io;

#[test]
fn input_stops_at_one_mebibyte() {
    let at_limit = "1 1".to_owned() + &" ".repeat((1 << 20) - 3);
    assert_eq!(run(&["prizes"], &at_limit), answered("100000\n"));
    let endless = pipe_into(&mut tinyrank(&["sort"]), io::repeat(b' '));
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

const WRITERS: [&[&str]; 4] = [&["prizes"], &["--help"], &["sort", "-h"], &["--version"]];

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in WRITERS {
        let full = std::fs::File::create("/dev/full").unwrap();
        let message = refusal(pipe_into(tinyrank(arguments).stdout(full), &b"1 1"[..]));
        assert!(message.contains("cannot write the answer: No space left"));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in WRITERS {
        let (_, writer) = io::pipe().unwrap();
        let outcome = pipe_into(tinyrank(arguments).stdout(writer), &b"1 1"[..]);
        assert_eq!(outcome, answered(""));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_line_that_a_terminal_may_have_cut_is_refused() {
    use std::{fs::File, io::Write};
    let paste = |file: &str, input: &str| -> crate::Outcome {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let child = tinyrank(&["sort", file]).stdin(terminal.slave).spawn();
        let mut keyboard = File::from(terminal.master);
        write!(keyboard, "{input}\n\x04").unwrap();
        child.unwrap().wait_with_output().unwrap().into()
    };
    let start = "0 1 2 3 4 5 6 7 8 9\n410\n";
    let long = start.to_owned() + &"123456789 ".repeat(410);
    let answer = "123456789\n".repeat(410);
    assert_eq!(run(&["sort"], &long), answered(&answer));
    for file in ["-", "/dev/stdin"] {
        let message = refusal(paste(file, &long));
        assert!(message.contains(":3:1: the terminal may have cut"));
        assert!(message.contains("use a file") && message.contains("shorter lines"));
    }

    let longest = paste("-", &format!("0 1 2 3 4 5 6 7 8 9\n1\n{:>4094}", 77));
    assert_eq!((longest.status, &*longest.stdout), (Some(0), "77\n"));
    assert!(longest.stderr.contains("then press Ctrl-D"));
}
