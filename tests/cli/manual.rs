//! The examples in `--help` and in the manual.

use crate::{answered, run};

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

/// Each `console` block is `$ [echo INPUT |] tinyrank ARGUMENTS`, and then all that it prints.
#[test]
fn the_manuals_examples_are_true() {
    let manual = [
        include_str!("../../README.md"),
        include_str!("../../host/README.md"),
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
