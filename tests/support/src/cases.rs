//! Loads `tests/cases`.

use crate::{oracle, root};
use std::{fs, path::PathBuf};
use tinyrank_core::ErrorKind;

pub struct Case {
    /// `sort` or `prizes`.
    pub job: &'static str,
    /// From the top folder.
    pub path: PathBuf,
    pub input: Vec<u8>,
    /// The answer, or the line that the refusal must name.
    pub expected: Result<String, Option<u32>>,
}

/// The cases as the command must treat them.
pub fn all() -> Vec<Case> {
    let mut cases = Vec::new();
    for job in ["sort", "prizes"] {
        for folder in ["", "/unicode", "/saved", "/refused"] {
            let entries = fs::read_dir(root().join(format!("tests/cases/{job}{folder}")));
            let mut inputs = Vec::from_iter(entries.unwrap().map(|entry| entry.unwrap().path()));
            inputs.retain(|path| path.extension() == Some("in".as_ref()));
            inputs.sort();
            assert!(!inputs.is_empty(), "no cases in {job}{folder}");
            for path in inputs {
                let beside = |extension| fs::read_to_string(path.with_extension(extension));
                cases.push(Case {
                    job,
                    path: path.strip_prefix(root()).unwrap().into(),
                    input: fs::read(&path).unwrap(),
                    expected: match folder {
                        "/refused" => {
                            Err(beside("line").ok().map(|line| line.trim().parse().unwrap()))
                        }
                        _ => Ok(beside("out").unwrap()),
                    },
                });
            }
        }
    }
    cases
}

/// The ASCII cases as the library, C and the boards must treat them: these clean nothing up, so
/// they refuse titles, quotes and points.
pub fn ascii() -> impl Iterator<Item = Case> {
    let cases = all().into_iter().filter(|case| case.input.is_ascii());
    cases.map(|mut case| {
        let has_title = case.input.first().is_some_and(u8::is_ascii_alphabetic);
        if has_title || case.path.parent().unwrap().ends_with("saved") {
            let (kind, line) = oracle::solve(case.job, &case.input).unwrap_err();
            assert_eq!(kind, ErrorKind::UnexpectedCharacter);
            case.expected = Err(line);
        }
        case
    })
}
