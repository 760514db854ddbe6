//! Files that have been cut short or overwritten, and disks that fail.

use std::fs;
use std::path::Path;

use mm_records::{Attempt, Attempts, Exercise, Filter, Grade, Page, SqliteStore, Store, Transfer};
use mm_words::Text;
use rusqlite::Connection;

use crate::{preset, win};

const GAMES: usize = 300;
const PAGE: usize = 4096;

fn file_of_games() -> Vec<u8> {
    let store = SqliteStore::in_memory();
    for _ in 0..GAMES {
        store.insert(&win("Ada")).unwrap();
    }
    store.snapshot().unwrap()
}

fn stored_in(folder: &Path, file: &[u8]) -> (SqliteStore, Connection) {
    let path = folder.join("records.db");
    fs::write(&path, file).unwrap();
    (SqliteStore::at(&path), Connection::open(&path).unwrap())
}

/// How many games `warning` says are left out.
fn lost(warning: Option<Text>) -> usize {
    let warning = warning.unwrap_or_default().to_string();
    let (_, list) = warning.split_once("leaves out").unwrap_or_default();
    let words = list.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
    assert!(!numbers.contains(&0), "{warning}");
    match numbers.split_last() {
        Some((more, named)) if list.contains("more") => named.len() + more,
        _ => numbers.len(),
    }
}

#[test]
fn wherever_a_file_is_cut_or_blanked_every_lost_game_is_counted() {
    let (whole, folder) = (file_of_games(), tempfile::tempdir().unwrap());
    let every_game = Page::Oldest {
        past: None,
        size: 999,
    };
    let places = (whole.len() - 6 * PAGE..whole.len() - 512).step_by(700);
    let blanked = |at: usize| [&whole[..at], &[0; 512], &whole[at + 512..]].concat();
    let mut harmed = 0;
    for (at, file) in places.flat_map(|at| [(at, whole[..at].to_vec()), (at, blanked(at))]) {
        let imported = SqliteStore::in_memory().import_bytes(file.clone()).unwrap();
        assert_eq!(
            imported.games as usize + lost(imported.warning),
            GAMES,
            "import, at {at}"
        );
        let (store, _) = stored_in(folder.path(), &file);
        let read = store.select(&Filter::all(), every_game).unwrap().len();
        assert_eq!(read + lost(store.take_notice()), GAMES, "export, at {at}");
        harmed += usize::from(read < GAMES);
    }
    assert!(harmed > 20, "only {harmed} of the files lost a game");
}

#[test]
fn a_file_without_the_root_of_its_games_is_refused_and_left_as_it_is() {
    let (mut file, folder) = (file_of_games(), tempfile::tempdir().unwrap());
    let query = "SELECT rootpage FROM sqlite_schema WHERE name = 'games'";
    let (_, whole) = stored_in(folder.path(), &file);
    let root: u32 = whole.query_row(query, [], |row| row.get(0)).unwrap();
    file[(root as usize - 1) * PAGE..][..PAGE].fill(0);
    drop(stored_in(folder.path(), &file));
    let path = folder.path().join("records.db");
    let error = SqliteStore::in_memory().import(&path).unwrap_err();
    assert!(error.to_string().contains("too damaged to read"), "{error}");
    assert_eq!(fs::read(path).unwrap(), file);
}

#[test]
fn a_file_in_wal_mode_is_imported_from_its_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let (_, connection) = stored_in(folder.path(), &file_of_games());
    connection
        .pragma_update(None, "journal_mode", "wal")
        .unwrap();
    drop(connection);
    let file = fs::read(folder.path().join("records.db")).unwrap();
    assert_eq!(file[18], 2);
    assert_eq!(
        SqliteStore::in_memory().import_bytes(file).unwrap().games,
        GAMES as u64
    );
}

#[test]
fn a_game_with_damaged_moves_is_in_no_figure() {
    let folder = tempfile::tempdir().unwrap();
    let (store, connection) = stored_in(folder.path(), &file_of_games());
    connection
        .execute_batch("UPDATE games SET moves = 'zz' WHERE id = 7")
        .unwrap();
    assert_eq!(
        store.histories(&Filter::all()).unwrap()[0].games.len(),
        GAMES - 1
    );
    assert!(
        store
            .take_notice()
            .unwrap()
            .to_string()
            .contains("leaves out game 7.")
    );
}

#[test]
fn a_clear_that_stops_half_way_deletes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (store, connection) = stored_in(folder.path(), &file_of_games());
    let (game, classic) = (win("Ada"), preset("classic"));
    let attempt = Attempt::new(
        game.player,
        game.started,
        Exercise::Practice,
        classic,
        Vec::new(),
        Grade::Clean,
    );
    store.insert_attempt(&attempt).unwrap();
    let stop =
        "CREATE TRIGGER stop BEFORE DELETE ON attempts BEGIN SELECT raise(ABORT, 'stop'); END";
    connection.execute_batch(stop).unwrap();
    store.clear(&Filter::all()).unwrap_err();
    assert_eq!(store.count(&Filter::all()), Ok(GAMES as u64));
}
