//! Reads a linked image, without running it.

use crate::{command, run};

/// Panics if the name of any symbol has one of `parts` in it.
pub fn assert_links_none_of(image: &str, parts: &[&str]) {
    let names = run(&mut command(&format!(
        "nm --demangle --just-symbols {image}"
    )));
    assert!(
        names.contains("tinyrank"),
        "{image}: cannot read its symbols"
    );
    let is_unwanted = |name: &&str| parts.iter().any(|part| name.contains(part));
    let unwanted = Vec::from_iter(names.lines().filter(is_unwanted));
    assert!(unwanted.is_empty(), "{image} links {unwanted:#?}");
}

/// The size of every section that is loaded and has contents: code, constants and initial data.
pub fn flash(image: &str) -> u64 {
    let sizes = run(&mut command(&format!("size {image}")));
    let text_and_data = sizes.lines().nth(1).unwrap().split_whitespace().take(2);
    text_and_data.map(|size| size.parse::<u64>().unwrap()).sum()
}
