//! Loads `tests/cases`.

use crate::root;
use std::{fs, path::PathBuf};

pub struct Case {
    /// `sort` or `prizes`.
    pub job: &'static str,
    /// From the top folder.
    pub path: PathBuf,
    pub input: Vec<u8>,
    /// The answer, or the line that the refusal must name.
    pub expected: Result<String, Option<u32>>,
}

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

/// The cases that need no cleaning up, which the library, C and the boards run too.
pub fn ascii() -> impl Iterator<Item = Case> {
    let is_plain = |case: &Case| !case.path.parent().unwrap().ends_with("saved");
    let cases = all().into_iter().filter(is_plain);
    // The core names a title's line, where the command skips it and says that the input ends early.
    let is_numbers = |byte: &u8| b"0123456789 \n".contains(byte);
    cases.filter(move |case| match case.expected {
        Err(None) => case.input.iter().all(is_numbers),
        _ => case.input.is_ascii(),
    })
}
