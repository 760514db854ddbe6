//! Any bytes, as a strategy tree.
#![no_main]

use mm_arena::WrittenTree;
use mm_config::{BuiltIn, Settings};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let classic = Settings::default().variant(None, &BuiltIn).unwrap();
    let _ = WrittenTree::read(&classic, file);
});
