//! The linker's proof that neither the core nor the C ABI can panic.

use cross::{
    ATMEGA1284P, CORTEX_M0, CORTEX_M4F, RV32IMAC, build::rust_probe, header::declared_names,
};
use object::Object;
use test_support::root;

#[test]
fn the_whole_api_links_without_a_panic_path() {
    for chip in [CORTEX_M0, CORTEX_M4F, RV32IMAC, ATMEGA1284P] {
        for profile in ["size", "smallest", "fastest"] {
            let image = rust_probe("whole_api", chip, profile);
            let image = std::fs::read(root().join(image)).unwrap();
            let image = object::File::parse(&*image).unwrap();
            // The proof is empty for a function that the linker dropped.
            let mut dropped = declared_names();
            dropped.retain(|name| image.symbol_by_name(name).is_none());
            assert!(dropped.is_empty(), "{chip}, {profile}: {dropped:?}");
        }
    }
}
