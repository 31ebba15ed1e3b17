//! What the tests of every front end share: the cases, the oracle and seeded inputs.

pub mod cases;
pub mod oracle;
pub mod random;

use std::path::Path;

#[cfg(doctest)]
#[doc = include_str!("../../../core/README.md")]
struct LibraryManual;

/// The top folder of the repository.
pub fn root() -> &'static Path {
    let support = Path::new(env!("CARGO_MANIFEST_DIR"));
    support.ancestors().nth(2).unwrap()
}
