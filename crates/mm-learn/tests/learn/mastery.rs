use std::collections::HashMap;

use mm_core::{Dice, Feedback, Row, Seed};
use mm_learn::{Mastery, Strength};
use mm_records::{Attempt, Exercise, Grade, TechniqueName};
use mm_session::testing::classic;
use mm_tutor::{Puzzle, Rating, Technique};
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

/// Each word is a level, and `c` for clean, `h` for helped or `m` for missed. As in the records of
/// format 3, the puzzles have no rating of their own.
#[rstest]
#[case("", 1)]
#[case("1c 1c 1c", 2)]
#[case("1c 1c 2c 2c 3c 3c 4c 4c", 4)]
#[case("1c 1c 2m 2m 1m 1m", 1)]
#[case("5h 5h 5h 5h 5h 5h", 1)]
#[case("5c 5c 5c 5c 5c 5c 5c 5c 5c 5c", 5)]
fn released_attempts_give_the_rating_its_start_and_the_level_follows(
    #[case] results: &str,
    #[case] level: u8,
) {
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
    assert_eq!(mastery(&attempts).level().get(), level);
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
fn a_puzzles_own_rating_counts_before_its_level() {
    let after = |rating| {
        let attempt = Attempt {
            rating,
            ..puzzle(0, "empty-row", Grade::Clean)
        };
        mastery(&[attempt]).strength.rating()
    };
    assert!(after(Some(450)) < after(None) && after(None) < after(Some(1200)));
}

/// A simulated player solves a puzzle with the chance that the two ratings imply. The puzzles are real ones.
#[test]
fn the_rating_finds_a_players_strength_within_30_puzzles_and_they_solve_three_in_four() {
    const PLAYERS: u32 = 200;
    let (mut dice, mut made) = (Dice::seeded(Seed(1)), HashMap::new());
    for truth in [800.0, 1000.0, 1400.0, 1800.0, 2200.0] {
        let (mut errors, mut solved_later) = (Vec::new(), 0);
        for _ in 0..PLAYERS {
            let mut strength = Strength::default();
            for number in 1..=60 {
                let (aim, seed) = (Rating((strength.aim().0 + 25) / 50 * 50), dice.below(3));
                let make = || {
                    Puzzle::near(
                        &classic(),
                        aim,
                        &mut Dice::seeded(Seed(u64::from(aim.0) + seed)),
                    )
                };
                let rating = *made
                    .entry((aim.0, seed))
                    .or_insert_with(|| make().unwrap().rating());
                let chance = 1.0 / (1.0 + 10_f64.powf((f64::from(rating.0) - truth) / 400.0));
                let is_solved = (dice.below(10_000) as f64) < chance * 10_000.0;
                strength = strength.after(
                    rating,
                    if is_solved {
                        Grade::Clean
                    } else {
                        Grade::Missed
                    },
                );
                errors
                    .extend((number == 30).then(|| (f64::from(strength.rating().0) - truth).abs()));
                solved_later += u32::from(number > 30 && is_solved);
            }
        }
        errors.sort_by(f64::total_cmp);
        let (median, ninth_decile) = (errors[errors.len() / 2], errors[errors.len() * 9 / 10]);
        let share = f64::from(solved_later) / f64::from(30 * PLAYERS);
        println!(
            "{truth}: out by {median} (median) and {ninth_decile} (9 in 10); solves {share:.2}"
        );
        assert!(median < 100.0 && ninth_decile < 250.0 && (0.70..0.80).contains(&share));
    }
}

#[test]
fn a_technique_of_a_later_version_is_passed_over() {
    let mastery = mastery(&[puzzle(0, "telepathy", Grade::Clean)]);
    assert_eq!(mastery.solved, 1);
    assert!(mastery.techniques.values().all(|grasp| grasp.met == 0));
}
