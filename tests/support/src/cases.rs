//! Loads `tests/cases`.

use crate::root;
use std::{ffi::OsStr, fs, path::PathBuf};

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
        for folder in ["", "/unicode", "/saved", "/refused", "/saved/refused"] {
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
                    expected: match folder.ends_with("/refused") {
                        true => Err(beside("line").ok().map(|line| line.trim().parse().unwrap())),
                        false => Ok(beside("out").unwrap()),
                    },
                });
            }
        }
    }
    cases
}

/// The cases outside `saved` and `unicode`, which the library, C and the boards run too.
pub fn plain() -> impl Iterator<Item = Case> {
    let is_for_the_command = |folder: &OsStr| folder == "saved" || folder == "unicode";
    let is_plain = move |case: &Case| !case.path.iter().any(is_for_the_command);
    all().into_iter().filter(is_plain)
}
