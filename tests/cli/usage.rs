//! Arguments and options.

use crate::{answered, refusal, run};

#[test]
fn prizes_replace_the_whole_table() {
    let arguments = ["prizes", "--prize", "4294967295", "--prize=7"];
    assert_eq!(run(&arguments, "3 3 1 2"), answered("7\n0\n4294967295\n"));
    assert_eq!(run(&["prizes", "--prize=0"], "2 2 1"), answered("0\n0\n"));
}

#[test]
fn each_amount_keeps_its_rank_through_a_repeat_a_zero_and_a_rise() {
    let command = "prizes --prize 9 --prize 9 --prize 0 --prize 4 --prize 12 --prize 3";
    let outcome = run(&Vec::from_iter(command.split(' ')), "7 1 2 3 4 5 6 7");
    assert_eq!(outcome, answered("9\n9\n0\n4\n12\n3\n0\n"));
}

#[test]
fn wrong_usage_has_status_2_and_names_its_cause() {
    for (arguments, cause) in [
        (&[][..], "Usage:"),
        (&["rank"], "'rank'"),
        (&["sort", "--prize", "1"], "'--prize'"),
        (&["sort", "--table"], "'--table'"),
        (&["sort", "a", "b\u{9b}\r"], r"'b\u{9b}\r'"),
        (&["prizes", "--prize", "100,000"], "no commas"),
        (&["prizes", "--prize", "100.000"], "one whole number"),
        (&["prizes", "--prize", "$500"], "no commas or $"),
        (&["prizes", "--prize", "00"], "takes no $"),
        (&["prizes", "--prize=00"], "takes no $"),
        (&["prizes", "--prize=700", "--prize=050"], "takes no $"),
        (&["prizes", "--prize", "1", "000", "000"], "one amount"),
        (&["prizes", "--prize=3", "2", "1"], "its own --prize"),
        (&["prizes", "--prize", "-1"], "from 0 to 4294967295"),
        (&["prizes", "--prize", "4294967296"], "from 0 to 4294967295"),
    ] {
        let outcome = run(arguments, "");
        assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""));
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn an_amount_that_is_taken_for_the_file_says_so() {
    let hints = |arguments: &[&str]| {
        let message = refusal(run(arguments, ""));
        message.contains("one amount") && message.contains("its own --prize")
    };
    assert!(hints(&["prizes", "--prize", "1", "000"]));
    assert!(hints(&["prizes", "--prize", "500", "200"]));
    assert!(!hints(&["prizes", "--prize", "500", "200.txt"]));
    assert!(!hints(&["sort", "200"]));
}

#[test]
fn a_mistyped_option_gets_no_tip_on_amounts() {
    for arguments in [
        &["prizes", "--prizes", "500"][..],
        &["prizes", "--prize=9", "--prizes", "500"],
    ] {
        let outcome = run(arguments, "");
        assert_eq!(outcome.status, Some(2));
        assert!(!outcome.stderr.contains("one amount"), "{}", outcome.stderr);
        assert!(
            outcome
                .stderr
                .contains("similar argument exists: '--prize'")
        );
    }
}

#[test]
fn version_is_the_packages() {
    let version = concat!("tinyrank ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(run(&["--version"], ""), answered(version));
}
