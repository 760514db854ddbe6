//! Players' ids and names, and games' ids.

use mm_config::PlayerName;
use mm_records::{
    Attempts, BoardKey, Bookmark, Bookmarks, Filter, GameKind, Moves, Outcome, Page, PlayKind,
    Players, Record, Retention, Rival, Seat, SqliteStore, Store, StoreError, Transfer,
};
use rstest::rstest;

use crate::{all, code_game, preset, win};

fn name(text: &str) -> PlayerName {
    text.parse().unwrap()
}

fn keyed(key: u64, record: Record) -> Record {
    Record {
        key: Some(BoardKey(key)),
        ..record
    }
}

fn grid(squares: &[&str]) -> Record {
    let moves = Moves::tictactoe(
        Default::default(),
        squares.iter().map(|it| it.parse().unwrap()).collect(),
    );
    keyed(
        1,
        Record {
            moves,
            seat: Seat::X,
            outcome: Outcome::Unfinished,
            ..win("Ada")
        },
    )
}

fn owners(store: &SqliteStore) -> Vec<String> {
    all(store, &Filter::all())
        .iter()
        .map(|it| it.player.to_string())
        .collect()
}

#[test]
fn an_id_is_saved_with_a_players_first_game_and_outlives_their_name() {
    let store = SqliteStore::in_memory();
    let id = store.id_of(&name("Ada"));
    assert_eq!(store.identities().unwrap(), []);
    store.insert(&win("ADA")).unwrap();
    store.rename(&name("ada"), &name("Lovelace")).unwrap();
    assert_eq!(store.id_of(&name("Lovelace")), id);
    assert_ne!(store.id_of(&name("Ada")), id);
    store.clear(&Filter::all()).unwrap();
    assert_eq!(store.identities().unwrap(), []);
}

#[test]
fn a_rename_reaches_the_other_sides_record_but_no_namesake_elsewhere() {
    let store = SqliteStore::in_memory();
    store.insert(&win("Sam")).unwrap();
    for is_here in [true, false] {
        store
            .insert(&Record {
                kind: PlayKind::Duel,
                against: Some(Rival {
                    name: name("Sam"),
                    is_here,
                }),
                ..win("Ben")
            })
            .unwrap();
    }
    store.rename(&name("Sam"), &name("Samuel")).unwrap();
    let rivals = all(&store, &Filter::all())
        .into_iter()
        .filter_map(|it| Some(it.against?.name.to_string()));
    assert_eq!(Vec::from_iter(rivals), ["Samuel", "Sam"]);
}

#[test]
fn a_window_that_is_open_cannot_bring_an_old_name_back() {
    let store = SqliteStore::in_memory();
    let bookmark = Bookmark::new(
        BoardKey(2),
        name("Ada"),
        Some(GameKind::Mastermind),
        Retention::Resumable,
        "a".into(),
    );
    store.put(None, &bookmark).unwrap();
    let receipt = store.insert(&win("Ada")).unwrap();
    store.rename(&name("Ada"), &name("Ben")).unwrap();
    assert_eq!(
        store.update(receipt, &win("Ada")),
        Err(StoreError::Conflict)
    );
    assert_eq!(store.put(Some("a"), &bookmark), Err(StoreError::Conflict));
}

#[test]
fn a_backup_from_before_a_rename_adds_to_the_new_name() {
    let store = SqliteStore::in_memory();
    let lost = store.insert(&keyed(1, win("Ada"))).unwrap();
    let backup = store.snapshot().unwrap();
    store.delete(&Filter::all().id(lost.id)).unwrap();
    store.rename(&name("Ada"), &name("Ben")).unwrap();
    assert_eq!(store.import_bytes(backup).unwrap().players, [name("Ben")]);
    assert_eq!(owners(&store), ["Ben"]);
}

#[rstest]
fn a_game_with_a_move_taken_back_is_one_game_in_its_last_state(
    #[values([0, 1], [1, 0])] order: [usize; 2],
) {
    let (phone, laptop) = (SqliteStore::in_memory(), SqliteStore::in_memory());
    let receipt = phone.insert(&grid(&["5", "1", "9"])).unwrap();
    let first = phone.snapshot().unwrap();
    let last = Record {
        undos: 2,
        ..grid(&["5", "2"])
    };
    phone.update(receipt, &last).unwrap();
    let files = [first, phone.snapshot().unwrap()];
    for index in order {
        laptop.import_bytes(files[index].clone()).unwrap();
    }
    assert_eq!(all(&laptop, &Filter::all()), [last]);
}

#[test]
fn two_games_that_are_alike_but_for_their_ids_are_both_kept() {
    let [here, there] = [1, 2].map(|key| {
        let store = SqliteStore::in_memory();
        store.insert(&keyed(key, win("Ada"))).unwrap();
        store
    });
    assert_eq!(
        here.import_bytes(there.snapshot().unwrap()).unwrap().games,
        1
    );
}

#[test]
fn imported_games_take_their_places_by_when_they_were_played() {
    let begun = |player, day: &str| Record {
        started: format!("2026-{day}T09:00Z").parse().unwrap(),
        ..code_game(
            player,
            preset("classic"),
            "YRBY",
            &["OOOO=0,0"],
            Outcome::Unfinished,
        )
    };
    let (old, store) = (SqliteStore::in_memory(), SqliteStore::in_memory());
    old.insert(&begun("Old", "01-01")).unwrap();
    store.insert(&begun("New", "06-01")).unwrap();
    store.import_bytes(old.snapshot().unwrap()).unwrap();
    assert_eq!(owners(&store), ["Old", "New"]);
    let first = |page| store.select(&Filter::all(), page).unwrap().remove(0);
    let newest = first(Page::Newest {
        past: None,
        size: 1,
    });
    assert_eq!(first(Page::LastPlayed), newest);
    assert_eq!(
        first(Page::Newest {
            past: Some(newest.receipt.id),
            size: 1
        })
        .record
        .player,
        name("Old")
    );
}

#[test]
fn a_store_in_memory_goes_on_from_a_snapshot() {
    let (first, second) = (SqliteStore::in_memory(), SqliteStore::in_memory());
    first.insert(&win("Ada")).unwrap();
    second.load(&first.snapshot().unwrap()).unwrap();
    let before = second.changes();
    assert_eq!(second.attempts(&Filter::all()), Ok(vec![]));
    assert_eq!(second.changes(), before);
    second.insert(&win("Ben")).unwrap();
    assert_ne!(second.changes(), before);
    assert_eq!(owners(&second), ["Ada", "Ben"]);
}

#[rstest]
#[case(include_bytes!("../data/format-1.db"))]
#[case(include_bytes!("../data/format-2-played.db"))]
fn a_backup_without_ids_adds_nothing_after_a_rename(#[case] file: &[u8]) {
    let store = SqliteStore::in_memory();
    for player in store.import_bytes(file.to_vec()).unwrap().players {
        store
            .rename(&player, &name(&format!("{player} II")))
            .unwrap();
    }
    let again = store.import_bytes(file.to_vec()).unwrap();
    assert_eq!((again.games, again.attempts), (0, 0));
}
