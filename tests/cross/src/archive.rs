//! Checks what an archive offers to the linker, and asks of it.

use crate::{command, header::declared_names, run};

/// Allows the init functions' names to carry a capacity.
pub fn assert_defines_only_declared_names(archive: &str) {
    let names = symbols(archive, "--defined-only");
    let mut names = Vec::from_iter(names.lines().filter_map(|name| name.split("_for_").next()));
    names.sort();
    assert_eq!(names, declared_names());
}

/// It needs no symbol from the firmware, and no rule but those for code and constants.
pub fn assert_needs_nothing(archive: &str) {
    assert_eq!(symbols(archive, "--undefined-only"), "");
    let sections = run(&mut command(&format!("objdump -hw {archive}")));
    let mut loaded = sections.lines().filter(|line| line.contains("ALLOC"));
    assert!(loaded.clone().count() > 0, "{sections}");
    let is_known = |line: &str| line.contains(" .text") || line.contains(" .rodata");
    assert_eq!(loaded.find(|line| !is_known(line)), None);
}

fn symbols(archive: &str, which: &str) -> String {
    run(&mut command(&format!(
        "nm --extern-only --just-symbols {which} {archive}"
    )))
}
