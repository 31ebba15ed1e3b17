//! The examples in `--help` and in the manual.

use crate::{answered, assert_says_in_order, refusal, run};

#[test]
fn the_examples_in_help_are_true() {
    for job in ["sort", "prizes"] {
        let help = run(&[job, "--help"], "").stdout;
        let mut table = help.lines().skip_while(|line| !line.ends_with("Answer"));
        let heading = table.next().unwrap();
        let [start, end] = ["Input", "Answer"].map(|column| heading.find(column).unwrap());
        let rows = table.take_while(|row| !row.is_empty());
        let (input, answer): (String, String) = rows
            .map(|row| (row[start..end].to_owned(), format!("{}\n", &row[end..])))
            .unzip();
        assert_eq!(run(&[job], input), answered(&answer));
    }
}

#[test]
fn the_example_of_prizes_stands_under_the_amounts_that_it_pays() {
    let help = run(&["prizes", "--help"], "").stdout;
    let parts = ["place win 100000", "Answer", "Write one seat", "--prize 60"];
    assert_says_in_order(&help, &parts);
}

#[test]
fn the_manuals_two_sheets_are_refused_and_paid() {
    let manual = include_str!("../../host/README.md");
    let (_, sheets) = manual.split_once("Refused    Paid\n").unwrap();
    let rows = sheets.split_once("```").unwrap().0.split_inclusive('\n');
    let (left, right): (Vec<_>, String) = rows.map(|row| row.split_at("Refused    ".len())).unzip();
    assert!(refusal(run(&["prizes"], left.join("\n"))).contains("order of these seats"));
    let paid = "50000\n20000\n100000\n0\n10000\n30000\n0\n";
    assert_eq!(run(&["prizes"], right), answered(paid));
}

/// Each `console` block is some commands, each after a `$`, and then all that they print.
#[test]
#[cfg(unix)]
fn the_manuals_examples_are_true() {
    let manual = [
        include_str!("../../README.md"),
        include_str!("../../host/README.md"),
    ]
    .concat();
    let examples = Vec::from_iter(manual.split("```console\n").skip(1));
    assert_eq!(examples.len(), 7);
    for example in examples {
        let lines = example.split_once("```").unwrap().0.split_inclusive('\n');
        let (commands, printed): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with("$ "));
        let commands = String::from_iter(commands.iter().map(|line| &line[2..]));
        let script = format!("tinyrank() {{ \"$PROGRAM\" \"$@\" 2>&1; }}\n{commands}");
        let mut shell = std::process::Command::new("sh");
        shell
            .args(["-c", &script])
            .current_dir(test_support::root());
        shell
            .env("PROGRAM", env!("CARGO_BIN_EXE_tinyrank"))
            .env_remove("CLICOLOR_FORCE");
        assert_eq!(
            crate::Outcome::from(shell.output().unwrap()).stdout,
            printed.concat()
        );
    }
}
