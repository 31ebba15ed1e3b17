//! What the command answers.

use crate::{answered, pipe_into, refusal, root, run, tinyrank};
use test_support::{
    cases, oracle,
    random::{self, for_seeds},
};

#[test]
fn every_case_from_a_file_and_from_stdin() {
    for case in cases::all() {
        // A note names the file, and must fit in 80 columns, so keep its path short.
        let folder = format!("tests/cases/{}", case.job);
        let path = case.path.strip_prefix(&folder).unwrap().to_str().unwrap();
        let mut from_file = tinyrank(&[case.job, path]);
        from_file.current_dir(root().join(folder));
        for (name, outcome) in [
            (path, pipe_into(&mut from_file, &b""[..])),
            ("<stdin>", run(&[case.job], &case.input)),
            ("<stdin>", run(&[case.job, "-"], &case.input)),
        ] {
            match &case.expected {
                // A title earns a note, which `messages.txt` holds.
                Ok(answer) if path.contains("saved") => {
                    assert_eq!((outcome.status, &outcome.stdout), (Some(0), answer));
                }
                Ok(answer) => assert_eq!(outcome, answered(answer), "{path}"),
                Err(line) => {
                    let message = refusal(outcome);
                    let line = line.map_or(" ".into(), |line| format!("{line}:"));
                    let start = format!("error: {name}:{line}");
                    assert!(message.starts_with(&start), "{message}");
                }
            }
        }
    }
}

/// The library's tests hold the core to the same oracle.
#[test]
fn text_in_the_cores_format_gets_the_cores_verdict() {
    let mut answers = 0;
    for_seeds(300, |rng| {
        let sort = ("sort", random::sort_text(rng, 30));
        for (job, mut text) in [sort, ("prizes", random::prizes_text(rng, 30))] {
            // The command refuses some layouts, so prizes gets a column or a single row.
            let (marks, plain) = match job {
                "sort" => (&b","[..], b' '),
                _ if rng.bool() => (&b" \t,;"[..], b'\n'),
                _ => (&b"\r\n"[..], b' '),
            };
            for mark in text.iter_mut().filter(|byte| marks.contains(byte)) {
                *mark = plain;
            }
            match oracle::solve(job, &text) {
                Ok(answer) => {
                    assert_eq!(run(&[job], text), answered(&answer));
                    answers += 1;
                }
                // The command reads more spellings than the core.
                Err((tinyrank_core::ErrorKind::UnexpectedCharacter, _)) => {}
                Err((_, line)) => {
                    let line = line.map_or(" ".into(), |line| format!("{line}:"));
                    let message = refusal(run(&[job], text));
                    assert!(message.starts_with(&format!("error: <stdin>:{line}")));
                }
            }
        }
    });
    assert!(answers > 300);
}

fn sort_one(word: &str) -> crate::Outcome {
    run(&["sort"], format!("0 1 2 3 4 5 6 7 8 9\n1\n{word}"))
}

#[test]
fn a_spelling_with_one_reading_gives_that_number() {
    for (number, spellings) in [
        ("0", &["0.00e+00"][..]),
        ("5", &["'5'", "“5”", "‘5’", "５．０", "，、5；", "5.0000"]),
        ("5", &["\u{200e}\"\u{200b}5\u{2069}\"\u{feff}"]),
        ("5", &["\u{200b} 5 ''"]),
        ("10", &["0.0000000010e10"]),
        ("1000", &["1000.000", "1.000E+03", "\"1000.0\""]),
        ("999999999", &["9.99999999e8", "999999999.000000000000"]),
    ] {
        for word in spellings {
            assert_eq!(sort_one(word), answered(&format!("{number}\n")), "{word}");
        }
    }
}

#[test]
fn a_line_with_no_digit_or_with_text_before_its_first_is_a_title() {
    for title in ["**Sample**", "-----", "[run 2]", "(#2)", "\"\",\"x\"", "Ⅳ"] {
        let outcome = run(&["prizes"], format!("{title}\n1 1"));
        assert_eq!(outcome.stdout, "100000\n");
        assert!(outcome.stderr.contains("skipped line 1 "), "{title}");
    }
    assert_eq!(run(&["prizes"], ",,,\n\"\"\n1 1"), answered("100000\n"));
    for line in [
        "-2",
        "[2, 1]",
        "-2 x",
        "＃ 2",
        "①",
        "٣",
        "\u{fffd}",
        "\u{fffd}T",
    ] {
        let message = refusal(run(&["prizes"], format!("{line}\n1 1")));
        assert!(message.starts_with("error: <stdin>:1:1: "), "{message}");
    }
}

#[test]
fn text_right_after_the_count_is_no_title() {
    for input in ["1\nx 2\n1", "1\n# x\n1"] {
        let message = refusal(run(&["prizes"], input));
        assert!(message.starts_with("error: <stdin>:2:1: "), "{message}");
    }
}

#[test]
fn a_closing_fence_is_dropped_only_if_it_was_opened() {
    let fenced = run(&["prizes"], " ~~~\r\nHeat\r\n1 1\r\n ~~~~ \r\n\r\n");
    assert_eq!(fenced.stdout, "100000\n");
    for input in [
        "x\n1 1\n```",
        "~~~\n1 1\n```",
        "```\n1 1\n``",
        "```\n1 1\n```1",
    ] {
        assert!(refusal(run(&["prizes"], input)).starts_with("error: <stdin>:3:1: "));
    }
}

#[test]
fn any_other_spelling_is_refused_for_its_own_cause() {
    for (cause, spellings) in [
        ("thousands", &["5.000", "12.000", "123.000"][..]),
        ("thousands", &["1.234.567", "1’234", "1_000"]),
        ("thousands", &["\"1 234\"", "'1,234'"]),
        ("thousands", &["\u{200e}\"1,234\"", "１．０００"]),
        ("thousands", &["\"2,40,000\"", "'12,34,56,789'"]),
        (
            "been cut",
            &["52...", "52…", "…52", "5..", "[...]", "5．．．"],
        ),
        ("rounded", &["1e1", "9.9999999e8", "1e9223372036854775807"]),
        ("not a whole", &["0.001", "1234.567", "5e-1", "5e-9"]),
        ("not a whole", &["5.50", "1.00000000000000000001"]),
        ("nine digits", &["1.000000000e9", "\"4294967297\""]),
        ("has a sign", &["+5", "−5", "-0.0"]),
        ("`-` cannot", &["1-3", "-", "-x"]),
        ("`.` cannot", &["5.", ".5", "1.2.3", "1.234.5", ".234"]),
        (
            "`e` cannot",
            &["5e", "e5", "5.e0", "1e99999999999999999999"],
        ),
        ("`,` cannot", &["\"5,0\"", "\"1,23\"", "\"1,2345\""]),
        ("`,` cannot", &["\"1,2,345\"", "\"1,234,56\""]),
        ("`\"` cannot", &["\"5", "5\"", "\"5\"5", "\"", "\"\"5\"\""]),
        ("`x` cannot", &["1.23x", "x.123"]),
        ("U+FF02", &["＂２１＂"]),
        ("`E` cannot", &["２．１Ｅ＋０１"]),
        ("U+202E", &["\u{202e}21"]),
    ] {
        for word in spellings {
            let message = refusal(sort_one(word));
            let first_line = message.lines().next().unwrap();
            assert!(first_line.contains(cause), "{message}");
        }
    }
}

/// Each of these has the low byte of a digit or a separator.
#[test]
fn no_other_script_is_cut_down_to_ascii() {
    for page in [0x100, 0x400, 0x4e00, 0x1f600] {
        for byte in *b"019 ,\n" {
            let character = char::from_u32(page + u32::from(byte)).unwrap();
            let message = refusal(sort_one(&format!("5{character}")));
            assert!(message.contains("cannot be part of a number"), "{message}");
        }
    }
}
