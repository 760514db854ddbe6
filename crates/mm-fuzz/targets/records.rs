//! A real records file with some bytes changed, as a file to import. What gets in must be sound.
#![no_main]

use mm_records::{Filter, SqliteStore, Store, Transfer};

const SAMPLE: &[u8] = include_bytes!("../../mm-records/tests/data/format-2-played.db");

libfuzzer_sys::fuzz_target!(|damage: (u16, Vec<(u16, u8)>)| {
    let (cut, changes) = damage;
    let mut file = SAMPLE.to_vec();
    for (place, byte) in changes {
        file[usize::from(place) % SAMPLE.len()] = byte;
    }
    file.truncate(SAMPLE.len().saturating_sub(cut.into()));
    let store = SqliteStore::in_memory();
    let games = store
        .import_bytes(file)
        .map_or(0, |imported| imported.games);
    let histories = store.histories(&Filter::all()).unwrap();
    assert_eq!(
        histories
            .iter()
            .map(|it| it.games.len() as u64)
            .sum::<u64>(),
        games
    );
});
