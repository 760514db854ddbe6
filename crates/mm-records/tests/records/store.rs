use std::thread;

use mm_config::PlayerName;
use mm_records::{
    Filter, GameKind, GuessesLost, Opponent, Outcome, Page, Ranking, RecordId, Seat, SqliteStore,
    Stage, Store, StoreError,
};
use rstest::rstest;

use crate::{all, samples, win};

fn filled() -> SqliteStore {
    let store = SqliteStore::in_memory();
    for record in samples() {
        store.insert(&record).unwrap();
    }
    store
}

#[test]
fn each_shape_of_record_comes_back_whole() {
    // Equality leaves out shades and the spelling of names, which the debug form shows.
    assert_eq!(
        format!("{:?}", all(&filled(), &Filter::all())),
        format!("{:?}", samples())
    );
}

#[rstest]
#[case(Filter::all().player("ADA".parse::<PlayerName>().unwrap()), &[4, 3, 1])]
#[case(Filter::all().player("' OR 1 --".parse::<PlayerName>().unwrap()), &[])]
#[case(Filter::all().games([GameKind::Baseball, GameKind::TicTacToe]), &[4, 2])]
#[case(Filter::all().stage(Stage::Unfinished), &[2])]
#[case(Filter::all().stage(Stage::Over).games([GameKind::Mastermind]), &[3, 1])]
#[case(Filter::all().daily("2026-12-25".parse().unwrap()), &[2])]
#[case(Filter::all().id(RecordId(3)), &[3])]
fn a_filter_selects_counts_and_deletes_alike(#[case] filter: Filter, #[case] ids: &[i64]) {
    let store = filled();
    let select = |filter: &Filter| {
        store
            .select(
                filter,
                Page::Newest {
                    past: None,
                    size: 9,
                },
            )
            .unwrap()
    };
    let found = select(&filter);
    assert_eq!(
        found,
        select(&Filter::all())
            .into_iter()
            .filter(|stored| filter.matches(stored))
            .collect::<Vec<_>>()
    );
    assert_eq!(
        found
            .iter()
            .map(|stored| stored.receipt.id.0)
            .collect::<Vec<_>>(),
        ids
    );
    assert_eq!(
        (store.count(&filter), store.delete(&filter)),
        (Ok(ids.len() as u64), Ok(ids.len() as u64))
    );
    assert_eq!(store.count(&Filter::all()), Ok(4 - ids.len() as u64));
}

#[test]
fn an_id_is_never_used_twice() {
    let store = filled();
    store.delete(&Filter::all()).unwrap();
    assert_eq!(store.insert(&win("Ada")).unwrap().id, RecordId(5));
}

#[test]
fn only_the_latest_receipt_can_change_a_record() {
    let store = SqliteStore::in_memory();
    let first = store.insert(&win("Ada")).unwrap();
    store.insert(&win("Bo")).unwrap();
    let second = store.update(first, &win("Cy")).unwrap();

    assert_eq!(store.update(first, &win("Di")), Err(StoreError::Conflict));
    let last = store.select(&Filter::all(), Page::LastPlayed).unwrap();
    assert_eq!((last[0].receipt, &last[0].record), (second, &win("Cy")));
}

#[test]
fn reading_creates_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let store = SqliteStore::at(folder.path().join("new/records.db"));
    assert_eq!(
        (store.count(&Filter::all()), store.delete(&Filter::all())),
        (Ok(0), Ok(0))
    );
    assert!(!folder.path().join("new").exists());
}

#[test]
fn several_stores_may_create_one_file_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let open = || SqliteStore::at(folder.path().join("a folder/records.db"));
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| open().insert(&win("Ada")).unwrap());
        }
    });
    assert_eq!(open().count(&Filter::all()), Ok(8));
}

#[test]
fn a_database_of_format_1_opens_whole_and_takes_new_games() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("records.db");
    std::fs::write(&path, include_bytes!("../data/format-1.db")).unwrap();
    let store = SqliteStore::at(path);
    store.insert(&win("Bo")).unwrap();
    assert_eq!(
        all(&store, &Filter::all()),
        [samples(), vec![win("Bo")]].concat()
    );
}

#[test]
fn reading_format_1_changes_nothing_and_leaves_its_skill_out() {
    let folder = tempfile::tempdir().unwrap();
    let (path, sample) = (
        folder.path().join("records.db"),
        include_bytes!("../data/format-1.db"),
    );
    std::fs::write(&path, sample).unwrap();
    let store = SqliteStore::at(&path);
    let histories = store.histories(&Filter::all()).unwrap();
    assert_eq!(all(&store, &Filter::all()), samples());
    assert!(
        histories
            .iter()
            .flat_map(|history| &history.games)
            .all(|game| game.skill.is_none())
    );
    assert_eq!(store.count(&Filter::all().stage(Stage::Unjudged)), Ok(0));
    assert_eq!(std::fs::read(&path).unwrap(), sample);
}

#[test]
fn the_store_and_the_filter_agree_on_which_games_wait_to_be_judged() {
    let (store, waiting) = (
        SqliteStore::in_memory(),
        Filter::all().stage(Stage::Unjudged),
    );
    for (case, &outcome) in
        (0..32).flat_map(|case| Outcome::ALL.iter().map(move |outcome| (case, outcome)))
    {
        let (mut record, bit) = (win("Ada"), |bit: usize| case >> bit & 1);
        record.outcome = outcome;
        record.hints = bit(0) as u32;
        record.ranking = [Ranking::Ranked, Ranking::Unranked][bit(1)];
        record.seat = [Seat::Breaker, Seat::Maker][bit(2)];
        record.opponent = Opponent::new(["random", "devious"][bit(3)]);
        record.lost = [None, Some(GuessesLost::estimated(0.5))][bit(4)];
        store.insert(&record).unwrap();
    }
    let page = Page::Oldest {
        past: None,
        size: 999,
    };
    let mut expected = store.select(&Filter::all(), page).unwrap();
    expected.retain(|stored| waiting.matches(stored));
    assert_eq!(
        (expected.len(), store.select(&waiting, page).unwrap()),
        (6, expected)
    );
}

#[test]
fn figures_are_stored_only_for_the_game_as_it_was_judged() {
    let (store, mut judged) = (SqliteStore::in_memory(), win("Ada"));
    (judged.skill, judged.lost) = (Some(70), Some(GuessesLost::proven(0.25)));
    let stale = store.insert(&win("Ada")).unwrap();
    let latest = store.update(stale, &win("Ada")).unwrap();
    store.annotate(stale, &judged).unwrap();
    assert_eq!(all(&store, &Filter::all()), [win("Ada")]);
    store.annotate(latest, &judged).unwrap();
    assert_eq!(all(&store, &Filter::all().receipt(latest)), [judged]);
}
