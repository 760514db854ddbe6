//! Any text, as a pasted puzzle. A row that is read must be read alike once it has been written.
#![no_main]

use std::sync::LazyLock;

use mm_config::{BuiltIn, Settings, Variant};

static GAMES: LazyLock<[Variant; 3]> = LazyLock::new(|| {
    ["classic", "lock", "1a2b"]
        .map(|name| Settings::default().variant(Some(name), &BuiltIn).unwrap())
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in &*GAMES {
        for text in game.cut_into_rows(text).rows {
            let _ = (game.how_read(&text), game.wording(&text));
            if let Ok(row) = game.read_row(&text) {
                assert!(game.rules().allows(row.feedback));
                assert_eq!(game.read_row(&game.write_row(row)), Ok(row));
            }
        }
    }
});
