//! What the tests of every front end share: the cases and the oracle.

pub mod cases;
pub mod oracle;

use std::path::Path;

/// The top folder of the repository.
pub fn root() -> &'static Path {
    let support = Path::new(env!("CARGO_MANIFEST_DIR"));
    support.ancestors().nth(2).unwrap()
}
