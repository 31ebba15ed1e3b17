//! Reads `tinyrank.h`. The probes' build script shares this file.

/// The functions and the table that the header declares, sorted.
pub fn declared_names() -> Vec<&'static str> {
    let header = include_str!("../../../core/ffi/include/tinyrank.h");
    let starts = ["tinyrank_result ", "const char *", "extern const uint32_t "];
    let name_in = |line: &'static str| {
        let rest = starts.iter().find_map(|start| line.strip_prefix(start))?;
        rest.split(['(', '[']).next()
    };
    let mut names = Vec::from_iter(header.lines().filter_map(name_in));
    names.sort();
    assert!(!names.is_empty());
    names
}
