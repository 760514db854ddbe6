use mm_core::{Feedback, Row};
use mm_records::{Attempt, Exercise, Filter, GameKind, Grade, Mastery, SqliteStore, Store};
use mm_tutor::Technique;
use rstest::rstest;

use crate::preset;

/// Each `number` is another puzzle.
fn puzzle(player: &str, number: usize, level: u8, grade: Grade) -> Attempt {
    let variant = preset("classic");
    let guess = variant.rules().codes().iter().nth(number).unwrap();
    let technique = Technique::ALL
        .iter()
        .find(|each| each.level().get() == level);
    Attempt::new(
        player.parse().unwrap(),
        "2026-12-25T09:00:00.5Z".parse().unwrap(),
        Exercise::Puzzle(vec![*technique.unwrap()]),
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
    let mut practice = puzzle("Ben", 1, 1, Grade::Missed);
    practice.exercise = Exercise::Practice;
    let all = [puzzle("Ada", 0, 3, Grade::Helped), practice];
    all.iter()
        .for_each(|each| store.insert_attempt(each).unwrap());
    assert_eq!(store.attempts(&Filter::all()).unwrap(), all);
    assert_eq!(store.count(&Filter::all()), Ok(0));
    assert_eq!(
        store.delete_attempts(&Filter::all().games([GameKind::Baseball])),
        Ok(0)
    );
    assert_eq!(
        store.delete_attempts(&Filter::all().player("ADA".parse().ok())),
        Ok(1)
    );
    assert_eq!(store.attempts(&Filter::all()).unwrap(), all[1..]);
}

/// Each word is a level, and `c` for clean, `h` for helped or `m` for missed.
#[rstest]
#[case("", 1)]
#[case("1c 1c", 2)]
#[case("1c 1h 1c", 1)]
#[case("1c 5m 1c", 2)]
#[case("1c 1c 1c 1c", 2)]
#[case("1c 1c 2m 2m 1m 1m", 1)]
#[case("5c 5c 5c 5c 5c 5c 5c 5c 5c 5c", 5)]
fn the_level_moves_with_results(#[case] results: &str, #[case] level: u8) {
    let attempt = |(number, word): (usize, &str)| {
        let grade = match &word[1..] {
            "c" => Grade::Clean,
            "h" => Grade::Helped,
            _ => Grade::Missed,
        };
        puzzle("Ada", number, word[..1].parse().unwrap(), grade)
    };
    let attempts: Vec<_> = results
        .split_whitespace()
        .enumerate()
        .map(attempt)
        .collect();
    assert_eq!(
        Mastery::of(&"Ada".parse().unwrap(), &attempts).level.get(),
        level
    );
}

#[rstest]
#[case([0, 1, 2], true)]
#[case([0, 1, 1], false)]
fn three_different_puzzles_master_a_technique(#[case] numbers: [usize; 3], #[case] mastered: bool) {
    let all = Mastery::all(&numbers.map(|number| puzzle("Ada", number, 4, Grade::Clean)));
    assert_eq!(
        all[0].techniques[&Technique::Supposing].is_mastered(),
        mastered
    );
}
