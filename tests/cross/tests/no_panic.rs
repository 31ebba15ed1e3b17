//! The linker's proof that neither the core nor the C ABI can panic.

use cross::{CORTEX_M0, CORTEX_M4F, RV32IMAC, declared_names, rust_probe};
use object::Object;

#[test]
fn the_whole_api_links_without_a_panic_path() {
    for target in [CORTEX_M0, CORTEX_M4F, RV32IMAC] {
        for opt_level in ["s", "z", "3"] {
            let image = std::fs::read(rust_probe("whole_api", target, opt_level)).unwrap();
            let image = object::File::parse(&*image).unwrap();
            // The proof is empty for a function that the linker dropped.
            let mut dropped = declared_names();
            dropped.retain(|name| image.symbol_by_name(name).is_none());
            assert!(dropped.is_empty(), "{target} at {opt_level}: {dropped:?}");
        }
    }
}
