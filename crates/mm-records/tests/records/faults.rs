use std::fs;
use std::path::{Path, PathBuf};

use mm_records::{Filter, Page, SqliteStore, Store, Transfer};
use mm_words::Text;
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
#[case::foreign_version(|path: &Path| run(path, "PRAGMA user_version = 7; PRAGMA application_id = 0"), "not a records file")]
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
fn a_row_that_is_no_legal_game_is_left_out_and_named(
    #[values(
        "moves = 'zzzz=0,0'",
        "moves = 'aaaa=4,0 aaaa=4,0'",
        "secret = 'a'",
        "outcome = '?'",
        "player = ''",
        "hints = -1"
    )]
    change: &str,
) {
    let (_folder, path) = with_games(3);
    run(&path, &format!("UPDATE games SET {change} WHERE id = 3"));
    let store = SqliteStore::at(&path);
    assert_eq!(
        store.select(&Filter::all(), Page::LastPlayed).unwrap()[0]
            .receipt
            .id
            .0,
        2
    );
    assert!(store.histories(&Filter::all()).unwrap()[0].games.len() >= 2);
    let notice = store.take_notice().unwrap().to_string();
    assert!(
        notice.contains("game 3") && notice.contains("records import"),
        "{notice}"
    );
    assert_eq!(store.take_notice(), None);
}

fn with_games(count: usize) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("records.db");
    SqliteStore::at(&path).insert(&win("Ada")).unwrap();
    let columns = "player, player_key, game, variant, seat, opponent, outcome, length, hints, ranked, secret, moves, saved";
    run(&path, &format!(
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
         INSERT INTO games (revision, started, {columns}) SELECT i, started + i, {columns} FROM n, games WHERE id = 1"
    ));
    (folder, path)
}

#[test]
fn a_backup_warns_of_a_row_that_cannot_be_read() {
    let (folder, path) = with_games(3);
    run(&path, "UPDATE games SET moves = 'zz' WHERE id = 2");
    let store = SqliteStore::at(&path);
    store.back_up(&folder.path().join("copy.db")).unwrap();
    assert!(store.take_notice().unwrap().to_string().contains("game 2"));
}

#[rstest]
#[case::last_byte(|bytes: &mut Vec<u8>| bytes.truncate(bytes.len() - 1))]
#[case::last_pages(|bytes: &mut Vec<u8>| bytes.truncate(bytes.len() - 3 * 4096))]
#[case::middle_pages(|bytes: &mut Vec<u8>| bytes[20 * 4096..22 * 4096].fill(7))]
fn a_broken_file_loses_only_the_games_that_it_names(#[case] spoil: fn(&mut Vec<u8>)) {
    let (_folder, path) = with_games(1000);
    edit(&path, spoil);
    let (before, store, fresh) = (
        fs::read(&path).unwrap(),
        SqliteStore::at(&path),
        SqliteStore::in_memory(),
    );
    let read = store
        .select(
            &Filter::all(),
            Page::Oldest {
                past: None,
                size: 2000,
            },
        )
        .unwrap()
        .len();
    assert!((800..=1000).contains(&read), "{read}");
    assert!(
        read == 1000
            || store
                .take_notice()
                .unwrap()
                .to_string()
                .contains("leaves out game")
    );
    assert_eq!(fresh.import(&path).unwrap().games, read as u64);
    assert!(fs::read(&path).unwrap() == before);
}

#[test]
fn an_index_that_is_out_of_step_stops_a_write_and_a_backup() {
    let (folder, path) = with_games(3);
    let old = fs::read(&path).unwrap();
    run(&path, "UPDATE games SET revision = 9 WHERE id = 2");
    let connection = rusqlite::Connection::open(&path).unwrap();
    let root = "SELECT rootpage FROM sqlite_schema WHERE name = 'games_by_revision'";
    let page = connection
        .query_row(root, [], |row| row.get::<_, u32>(0))
        .unwrap() as usize;
    let stale = (page - 1) * 4096..page * 4096;
    edit(&path, |bytes| {
        bytes[stale.clone()].copy_from_slice(&old[stale])
    });
    let (store, copy) = (SqliteStore::at(&path), folder.path().join("copy.db"));
    assert!(
        store
            .insert(&win("Bo"))
            .unwrap_err()
            .to_string()
            .contains("damaged")
    );
    assert!(store.back_up(&copy).is_err() && !copy.exists());
    assert_eq!(SqliteStore::in_memory().import(&path).unwrap().games, 3);
}

#[cfg(unix)]
#[test]
fn a_game_goes_on_in_a_new_file_once_the_old_one_is_moved() {
    let (folder, path) = with_games(2);
    let store = SqliteStore::at(&path);
    let receipt = store.insert(&win("Bo")).unwrap();
    fs::rename(&path, folder.path().join("away.db")).unwrap();
    assert!(
        store
            .update(receipt, &win("Bo"))
            .unwrap_err()
            .to_string()
            .contains("was moved")
    );
    store.update(receipt, &win("Bo")).unwrap();
    assert_eq!(SqliteStore::at(&path).count(&Filter::all()), Ok(1));
}

#[test]
fn a_wait_for_a_lock_is_explained_while_it_lasts() {
    let (_folder, path) = with_games(2);
    let holder = rusqlite::Connection::open(&path).unwrap();
    holder.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let holder = std::sync::Mutex::new(Some(holder));
    let let_go = move |notice: &Text| {
        notice.to_string().contains("Waiting") && holder.lock().unwrap().take().is_some()
    };
    assert!(
        SqliteStore::at(&path)
            .on_wait(let_go)
            .insert(&win("Bo"))
            .is_ok()
    );
}
