use mm_core::{Feedback, Row};
use mm_records::{
    Attempt, Attempts, Exercise, Filter, GameKind, Grade, SqliteStore, Store, TechniqueName,
};

use crate::preset;

/// Each `number` is another puzzle.
fn puzzle(player: &str, number: usize, grade: Grade) -> Attempt {
    let variant = preset("classic");
    let guess = variant.rules().codes().iter().nth(number).unwrap();
    Attempt::new(
        player.parse().unwrap(),
        "2026-12-25T09:00:00.5Z".parse().unwrap(),
        Exercise::Puzzle(vec![
            TechniqueName::new("chain"),
            TechniqueName::new("from-a-later-version"),
        ]),
        variant,
        vec![
            Row {
                guess,
                feedback: Feedback::NOTHING
            };
            20
        ],
        grade,
    )
}

#[test]
fn attempts_come_back_whole_and_apart_from_games() {
    let store = SqliteStore::in_memory();
    let clear = |filter| {
        store
            .clear(&filter)
            .and_then(|()| store.attempts(&Filter::all()))
            .unwrap()
    };
    let mut practice = puzzle("Ben", 1, Grade::Missed);
    practice.exercise = Exercise::Practice;
    let all = [puzzle("Ada", 0, Grade::Helped), practice];
    all.iter()
        .for_each(|each| store.insert_attempt(each).unwrap());
    assert_eq!(store.attempts(&Filter::all()).unwrap(), all);
    assert_eq!(store.count(&Filter::all()), Ok(0));
    assert_eq!(clear(Filter::all().games([GameKind::Baseball])), all);
    assert_eq!(clear(Filter::all().player("ADA".parse().ok())), all[1..]);
}
