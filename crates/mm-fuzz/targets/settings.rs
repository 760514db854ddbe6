//! Any bytes, as the settings file. Settings that load must give a game.
#![no_main]

use mm_config::{BuiltIn, Settings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    if let Ok(settings) = Settings::load(file.path(), &BuiltIn) {
        settings.variant(None, &BuiltIn).unwrap();
    }
});
