use mm_config::PlayerName;
use mm_records::Retention::{Lasting, Passing, Resumable};
use mm_records::{
    BoardKey, Bookmark, Bookmarks, Filter, GameKind, Record, Retention, SqliteStore, Store,
    StoreError, Transfer,
};
use rstest::rstest;

use crate::{all, win};

fn bookmark(key: u64, retention: Retention, state: &str) -> Bookmark {
    let (player, game) = ("Ada".parse().unwrap(), Some(GameKind::Mastermind));
    Bookmark::new(BoardKey(key), player, game, retention, state.to_owned())
}

fn state(store: &SqliteStore, key: u64) -> Option<String> {
    Some(store.bookmark(BoardKey(key)).unwrap()?.state)
}

fn game_on(key: u64) -> Record {
    let mut record = win("Ada");
    (record.key, record.state) = (Some(BoardKey(key)), "seed=5".to_owned());
    record
}

#[rstest]
#[case(Lasting, Some("first"), true)]
#[case(Lasting, Some("older"), false)]
#[case(Lasting, None, false)]
#[case(Passing, Some("older"), false)]
#[case(Passing, None, true)]
fn a_bookmark_is_replaced_only_by_one_who_has_seen_it(
    #[case] retention: Retention,
    #[case] seen: Option<&str>,
    #[case] is_replaced: bool,
) {
    let store = SqliteStore::in_memory();
    for key in [1, 2] {
        store.put(None, &bookmark(key, retention, "first")).unwrap();
    }
    let put = store.put(seen, &bookmark(1, Lasting, "second"));
    let started = store.start_record(seen, &game_on(2));
    assert_eq!([put.is_ok(), started.is_ok()], [is_replaced; 2]);
    assert_eq!(state(&store, 1).unwrap() == "second", is_replaced);
    assert_eq!(state(&store, 2).is_none(), is_replaced);
}

#[test]
fn a_board_has_one_record_and_then_no_bookmark() {
    let (store, record) = (SqliteStore::in_memory(), game_on(u64::MAX));
    store.start_record(None, &record).unwrap();
    store.insert(&win("Bo")).unwrap();
    assert_eq!(store.start_record(None, &record), Err(StoreError::Conflict));
    assert_eq!(
        store.put(None, &bookmark(u64::MAX, Lasting, "")),
        Err(StoreError::Conflict)
    );
    assert_eq!(
        all(&store, &Filter::all().key(BoardKey(u64::MAX))),
        [record]
    );
}

#[test]
fn only_the_passing_bookmarks_that_were_used_longest_ago_go() {
    let store = SqliteStore::in_memory();
    store.put(None, &bookmark(0, Resumable, "")).unwrap();
    let last = 501;
    for key in (1..last).chain([1, last]) {
        store.put(None, &bookmark(key, Passing, "")).unwrap();
    }
    let kept = [0, 1, 2, 3].map(|key| state(&store, key).is_some());
    assert_eq!(kept, [true, true, false, true]);
    assert_eq!(store.resumable().unwrap().len(), 1);
}

#[rstest]
#[case(Filter::all(), true)]
#[case(Filter::all().player("ADA".parse::<PlayerName>().unwrap()), true)]
#[case(Filter::all().player("Bo".parse::<PlayerName>().unwrap()), false)]
#[case(Filter::all().games([GameKind::Baseball]), false)]
#[case(Filter::all().id(mm_records::RecordId(1)), false)]
fn a_bookmark_is_not_counted_but_is_cleared_with_its_player(
    #[case] filter: Filter,
    #[case] is_cleared: bool,
) {
    let store = SqliteStore::in_memory();
    store.put(None, &bookmark(1, Lasting, "")).unwrap();
    assert_eq!(
        (store.count(&filter), store.delete(&filter)),
        (Ok(0), Ok(0))
    );
    assert_eq!(state(&store, 1).is_none(), is_cleared);
}

#[test]
fn an_import_brings_lasting_bookmarks_and_overwrites_no_progress() {
    let (ours, theirs) = (SqliteStore::in_memory(), SqliteStore::in_memory());
    for (key, retention) in [(1, Resumable), (2, Lasting), (3, Passing)] {
        let bookmark = bookmark(key, retention, "theirs");
        theirs.put(None, &bookmark).unwrap();
    }
    theirs.insert(&game_on(4)).unwrap();
    for key in [1, 4] {
        ours.put(None, &bookmark(key, Resumable, "ours")).unwrap();
    }
    ours.import_bytes(theirs.snapshot().unwrap()).unwrap();
    let states = [1, 2, 3, 4].map(|key| state(&ours, key).unwrap_or_default());
    assert_eq!(states, ["ours", "theirs", "", ""]);
    assert_eq!(all(&ours, &Filter::all()), [game_on(4)]);
}
