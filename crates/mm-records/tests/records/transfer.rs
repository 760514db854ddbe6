use std::fs;

use mm_config::{Blanks, BuiltIn, Changes};
use mm_records::{
    Attempt, Attempts, Exercise, Filter, Grade, Imported, MatchProgress, Outcome, Page, Ranking,
    Record, SqliteStore, Store, TechniqueName, Transfer,
};
use rstest::rstest;

use crate::{code_game, preset, win};

fn all(store: &SqliteStore) -> Vec<Record> {
    let page = Page::Oldest {
        past: None,
        size: 99,
    };
    let stored = store.select(&Filter::all(), page).unwrap();
    stored.into_iter().map(|stored| stored.record).collect()
}

fn import(store: &SqliteStore, games: &[Record]) -> Imported {
    let folder = tempfile::tempdir().unwrap();
    let (other, path) = (SqliteStore::in_memory(), folder.path().join("a copy.db"));
    for game in games {
        other.insert(game).unwrap();
    }
    other.back_up(&path).unwrap();
    store.import(&path).unwrap()
}

fn game(rows: &[&str], outcome: Outcome) -> Record {
    code_game("Ada", preset("classic"), "GGGG", rows, outcome)
}

#[test]
fn nothing_is_added_twice_but_twins_stay_twins() {
    let (store, games) = (
        SqliteStore::in_memory(),
        [win("Ada"), win("Ada"), win("Bo")],
    );
    store.insert(&win("ADA")).unwrap();
    assert_eq!(
        (import(&store, &games).games, import(&store, &games).known),
        (2, 3)
    );
    assert_eq!(all(&store), games);
}

#[rstest]
fn a_game_that_went_on_elsewhere_is_one_game(#[values([0, 1], [1, 0])] order: [usize; 2]) {
    let states = [
        game(&["BBBB=0,0"], Outcome::Unfinished),
        game(&["BBBB=0,0", "GGGG=4,0"], Outcome::Won),
    ];
    let store = SqliteStore::in_memory();
    store.insert(&states[order[0]]).unwrap();
    import(&store, &[states[order[1]].clone()]);
    assert_eq!(all(&store), states[1..]);
}

#[rstest]
#[case::false_feedback(game(&["BBBB=4,0"], Outcome::Won))]
#[case::false_win(game(&["BBBB=0,0"], Outcome::Won))]
#[case::open_after_a_win(game(&["GGGG=4,0"], Outcome::Unfinished))]
#[case::false_ranking({
    let mut game = win("Ada");
    (game.ranking, game.opponent) = (Ranking::Ranked, mm_records::Opponent::new("human"));
    game
})]
fn a_game_that_does_not_replay_is_left_out(#[case] forged: Record) {
    let store = SqliteStore::in_memory();
    let imported = import(&store, &[win("Bo"), forged]);
    assert!(imported.warning.unwrap().to_string().contains("game 2"));
    assert_eq!(all(&store), [win("Bo")]);
}

#[test]
fn a_backup_never_overwrites_and_an_empty_one_can_be_imported() {
    assert_eq!(import(&SqliteStore::in_memory(), &[]), Imported::default());
    let file = tempfile::NamedTempFile::new().unwrap();
    let error = SqliteStore::in_memory().back_up(file.path()).unwrap_err();
    assert!(error.to_string().contains("exists already"));
    assert_eq!(fs::read(file.path()).unwrap(), b"");
}

/// What `format-2.db` holds: all that came with that format.
fn samples() -> (Vec<Record>, Vec<Attempt>) {
    let blanks = Changes::new().blanks(Blanks::Allowed);
    let boxed = blanks.apply(&preset("original"), &BuiltIn).unwrap();
    let mut in_a_match = code_game("Ben", boxed, "KK__", &["KW_B=2,0"], Outcome::Unfinished);
    let name = |name: &str| name.parse().unwrap();
    let first = MatchProgress::first(7, name("Ada"), [name("Ben"), name("Zoë")], 4);
    (in_a_match.in_match, in_a_match.kind) = (first.next(5), mm_records::PlayKind::Match);
    let digits = code_game("Ada", preset("1a2b"), "0123", &["0123=4A0B"], Outcome::Won);
    let attempt = |exercise, grade| {
        let (lock, ended) = (preset("lock"), "2026-12-25T09:00:00Z".parse().unwrap());
        let rows = vec![lock.read_row("682=1,0").unwrap()];
        Attempt::new(name("Ada"), ended, exercise, lock, rows, grade)
    };
    let puzzle = Exercise::Puzzle(["empty-row", "chain"].map(TechniqueName::new).into());
    (
        vec![in_a_match, digits],
        vec![
            attempt(puzzle, Grade::Clean),
            attempt(Exercise::Practice, Grade::Missed),
        ],
    )
}

#[test]
fn a_database_of_format_2_opens_and_imports_whole() {
    let folder = tempfile::tempdir().unwrap();
    let (path, fresh) = (folder.path().join("records.db"), SqliteStore::in_memory());
    fs::write(&path, include_bytes!("../data/format-2.db")).unwrap();
    fresh.import(&path).unwrap();
    fresh.import(&path).unwrap();
    for store in [SqliteStore::at(&path), fresh] {
        assert_eq!(
            (all(&store), store.attempts(&Filter::all()).unwrap()),
            samples()
        );
    }
}

#[test]
fn a_database_of_format_1_is_imported_and_left_as_it_is() {
    let (file, sample) = (
        tempfile::NamedTempFile::new().unwrap(),
        include_bytes!("../data/format-1.db"),
    );
    fs::write(file.path(), sample).unwrap();
    let imported = SqliteStore::in_memory().import(file.path()).unwrap();
    assert_eq!((imported.games, imported.warning), (4, None));
    assert_eq!(fs::read(file.path()).unwrap(), sample);
}

#[test]
fn a_snapshot_is_a_records_file_and_any_records_file_is_imported_from_its_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let (store, path) = (SqliteStore::in_memory(), folder.path().join("copy.db"));
    assert_eq!(
        store.import_bytes(store.snapshot().unwrap()).unwrap().games,
        0
    );
    let file = include_bytes!("../data/format-2.db");
    let imported = store.import_bytes(file.to_vec()).unwrap();
    assert!(imported.games > 0);
    std::fs::write(&path, store.snapshot().unwrap()).unwrap();
    assert_eq!(
        SqliteStore::at(path).count(&Filter::all()),
        Ok(imported.games)
    );
    for junk in [&[][..], &file[..100], &[7; 4096]] {
        let refusal = store.import_bytes(junk.to_vec()).unwrap_err().to_string();
        assert!(
            refusal.starts_with("That file is not a records file"),
            "{refusal}"
        );
    }
}

#[test]
fn a_virtual_file_system_that_is_gone_is_a_refusal_that_names_no_folder() {
    let refusal = SqliteStore::in_vfs("gone")
        .count(&Filter::all())
        .unwrap_err()
        .to_string();
    assert!(
        refusal.starts_with("The store of records cannot be used"),
        "{refusal}"
    );
}

/// Release 3816204 played these games, and wrote both the file and its export.
#[test]
fn games_that_were_played_in_format_2_come_through_the_migration() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), include_bytes!("../data/format-2-played.db")).unwrap();
    let (store, everything) = (SqliteStore::at(file.path()), Filter::all());
    let contents = || {
        let (format, order) = (mm_records::Format::Json, mm_records::Order::OldestFirst);
        let export: Result<String, _> =
            mm_records::export(&store, &everything, format, order, |it| it).collect();
        let attempts = store.attempts(&everything).unwrap();
        (export.unwrap(), all(&store), attempts)
    };
    let before = contents();
    let mut games: Vec<serde_json::Value> =
        serde_json::from_str(&before.0.replace(r#","feedback":"counts""#, "")).unwrap();
    for game in &mut games {
        game.as_object_mut()
            .unwrap()
            .retain(|field, _| field != "kind" && field != "against");
    }
    assert_eq!(
        games,
        serde_json::from_str::<Vec<serde_json::Value>>(include_str!(
            "../data/format-2-played.json"
        ))
        .unwrap()
    );
    assert_eq!(before.2.len(), 2);

    let added = store.insert(&before.1[0]).unwrap();
    store.delete(&Filter::all().id(added.id)).unwrap();
    assert_eq!(fs::read(file.path()).unwrap()[63], 4, "the format");
    assert_eq!(contents(), before);
}

fn ranked(rows: &[&str], outcome: Outcome, daily_at: Option<&str>) -> Record {
    let mut record = game(rows, outcome);
    record.ranking = Ranking::Ranked;
    if let Some(time) = daily_at {
        record.daily = "2026-12-25".parse().ok();
        record.started = format!("2026-12-25T{time}:00Z").parse().unwrap();
    }
    record
}

#[rstest]
#[case::finished_two_ways(
    ranked(&["BBBB=0,0", "OOOO=0,0", "GGGG=4,0"], Outcome::Won, None),
    ranked(&["BBBB=0,0", "GGGG=4,0"], Outcome::Won, None)
)]
#[case::a_leftover(
    ranked(&["BBBB=0,0", "GGGG=4,0"], Outcome::Won, None),
    ranked(&["BBBB=0,0", "OOOO=0,0", "PPPP=0,0"], Outcome::Unfinished, None)
)]
#[case::given_up_and_then_won(
    ranked(&["BBBB=0,0"], Outcome::Abandoned, None),
    ranked(&["BBBB=0,0", "GGGG=4,0"], Outcome::Won, None)
)]
#[case::one_daily_code_twice(
    ranked(&["BBBB=0,0", "GGGG=4,0"], Outcome::Won, Some("08:00")),
    ranked(&["GGGG=4,0"], Outcome::Won, Some("20:00"))
)]
#[case::a_daily_code_left_over(
    ranked(&["BBBB=0,0", "GGGG=4,0"], Outcome::Won, Some("20:00")),
    ranked(&["OOOO=0,0"], Outcome::Unfinished, Some("08:00"))
)]
fn one_secret_is_ranked_once_whichever_way_the_merge_goes(
    #[case] kept: Record,
    #[case] rival: Record,
) {
    for (ours, theirs) in [(&kept, &rival), (&rival, &kept)] {
        let store = SqliteStore::in_memory();
        store.insert(ours).unwrap();
        (0..2).for_each(|_| drop(import(&store, std::slice::from_ref(theirs))));
        let (ranked, others): (Vec<_>, Vec<_>) =
            (all(&store).into_iter()).partition(|it| it.ranking == Ranking::Ranked);
        assert_eq!((ranked, others.len()), (vec![kept.clone()], 1));
    }
}

#[test]
fn an_imported_game_takes_its_place_by_date() {
    let (store, mut loss) = (
        SqliteStore::in_memory(),
        game(&["BBBB=0,0"], Outcome::Abandoned),
    );
    loss.started = "2026-01-01T00:00:00Z".parse().unwrap();
    store.insert(&win("Ada")).unwrap();
    import(&store, &[loss]);
    let history = store.histories(&Filter::all()).unwrap().remove(0);
    let today = "2026-12-25".parse().unwrap();
    assert_eq!(
        mm_records::Statistics::of(&history, today).streak.current,
        1
    );
}
