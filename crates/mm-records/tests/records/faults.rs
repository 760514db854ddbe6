use std::fs;
use std::path::Path;

use mm_records::{Filter, Page, SqliteStore, Store};
use rstest::rstest;

use crate::win;

fn run(path: &Path, statement: &str) {
    rusqlite::Connection::open(path)
        .unwrap()
        .execute_batch(statement)
        .unwrap();
}

fn edit(path: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, bytes).unwrap();
}

#[rstest]
#[case::text(|path: &Path| edit(path, |bytes| *bytes = b"my notes\n".repeat(100)), "damaged")]
#[case::one_byte(|path: &Path| edit(path, |bytes| bytes.truncate(1)), "damaged")]
#[case::cut_short(|path: &Path| edit(path, |bytes| bytes.truncate(9000)), "damaged")]
#[case::bad_page(|path: &Path| edit(path, |bytes| bytes[3 * 4096..4 * 4096].fill(7)), "damaged")]
#[case::foreign(|path: &Path| run(path, "PRAGMA user_version = 0; PRAGMA application_id = 0"), "not a records file")]
#[case::newer(|path: &Path| run(path, "PRAGMA user_version = 99"), "newer version")]
fn a_file_that_cannot_be_used_is_named_and_left_as_it_is(
    #[case] spoil: fn(&Path),
    #[case] cause: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("records.db");
    SqliteStore::at(&path).insert(&win("Ada")).unwrap();
    spoil(&path);
    let (before, store) = (fs::read(&path).unwrap(), SqliteStore::at(&path));

    for error in [
        store.insert(&win("Bo")).unwrap_err(),
        store.histories(&Filter::all()).unwrap_err(),
    ] {
        assert!(
            error.to_string().contains("records.db") && error.to_string().contains(cause),
            "{error}"
        );
    }
    assert!(fs::read(&path).unwrap() == before);
}

#[rstest]
fn a_row_that_is_no_legal_game_is_an_error(
    #[values(
        "moves = 'zzzz=0,0'",
        "moves = 'aaaa=4,0 aaaa=4,0'",
        "secret = 'a'",
        "outcome = '?'",
        "player = ''"
    )]
    change: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("records.db");
    SqliteStore::at(&path).insert(&win("Ada")).unwrap();
    run(&path, &format!("UPDATE games SET {change}"));
    assert!(
        SqliteStore::at(&path)
            .select(&Filter::all(), Page::LastPlayed)
            .is_err()
    );
}
