//! The linker's proof that neither the core nor the C ABI can panic, or needs `core::fmt` or a
//! routine for division.

use cross::{
    ATMEGA1284P, CORTEX_M0, CORTEX_M4F, RV32IMAC, build::rust_probe, header::declared_names,
    image::assert_links_none_of,
};
use object::Object;
use test_support::root;

#[test]
fn the_whole_api_links_no_panic_formatting_or_division() {
    for chip in [CORTEX_M0, CORTEX_M4F, RV32IMAC, ATMEGA1284P] {
        for profile in ["size", "smallest", "fastest"] {
            let image = rust_probe("whole_api", chip, profile);
            // Each routine for division has `div` in its name, such as `__aeabi_uidiv`.
            assert_links_none_of(&image, &["core::fmt", "div"]);
            let image = std::fs::read(root().join(image)).unwrap();
            let image = object::File::parse(&*image).unwrap();
            // The proof is empty for a function that the linker dropped.
            let mut dropped = declared_names();
            dropped.retain(|name| image.symbol_by_name(name).is_none());
            assert!(dropped.is_empty(), "{chip}, {profile}: {dropped:?}");
        }
    }
}
