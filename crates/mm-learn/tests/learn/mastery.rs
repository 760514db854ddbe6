use mm_core::{Feedback, Row};
use mm_learn::Mastery;
use mm_records::{Attempt, Exercise, Grade, TechniqueName};
use mm_session::testing::classic;
use mm_tutor::Technique;
use rstest::rstest;

/// Each `number` is another puzzle.
fn puzzle(number: usize, technique: &str, grade: Grade) -> Attempt {
    let guess = classic().rules().codes().iter().nth(number).unwrap();
    Attempt::new(
        "Ada".parse().unwrap(),
        "2026-12-25T09:00:00Z".parse().unwrap(),
        Exercise::Puzzle(vec![TechniqueName::new(technique)]),
        classic(),
        vec![Row {
            guess,
            feedback: Feedback::NOTHING,
        }],
        grade,
    )
}

fn mastery(attempts: &[Attempt]) -> Mastery {
    Mastery::of(&"Ada".parse().unwrap(), attempts)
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
        let technique = Technique::ALL
            .iter()
            .find(|it| it.level().get().to_string() == word[..1]);
        puzzle(number, technique.unwrap().name(), grade)
    };
    let attempts: Vec<_> = results
        .split_whitespace()
        .enumerate()
        .map(attempt)
        .collect();
    assert_eq!(mastery(&attempts).level.get(), level);
}

#[rstest]
#[case([0, 1, 2], true)]
#[case([0, 1, 1], false)]
fn three_different_puzzles_master_a_technique(#[case] numbers: [usize; 3], #[case] mastered: bool) {
    let attempts = numbers.map(|number| puzzle(number, Technique::Supposing.name(), Grade::Clean));
    assert_eq!(
        mastery(&attempts).techniques[&Technique::Supposing].is_mastered(),
        mastered
    );
}

#[test]
fn a_technique_of_a_later_version_is_passed_over() {
    let mastery = mastery(&[puzzle(0, "telepathy", Grade::Clean)]);
    assert_eq!(mastery.solved, 1);
    assert!(mastery.techniques.values().all(|grasp| grasp.met == 0));
}
