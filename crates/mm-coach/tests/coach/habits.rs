//! Habits against their definition, with every candidate rated.

use std::collections::BTreeSet;

use mm_coach::Habit;
use mm_config::{BuiltIn, Changes};
use mm_core::{Code, Dice, Row, Rules, Seed};

use crate::{patient, preset};

fn by_definition(rules: Rules, earlier: &[Row], guess: Code) -> Option<Habit> {
    let lost = |codes: &[Code]| {
        let rated = patient().rate(rules, earlier, codes).unwrap();
        (rated.iter().map(|it| it.lost.guesses)).fold(f64::INFINITY, f64::min)
    };
    let own = lost(&[guess]);
    if own < 1e-9 {
        return None;
    } else if earlier.is_empty() {
        return Some(Habit::Opening);
    }
    let fits = |code: &Code| earlier.iter().all(|row| row.admits(*code));
    let candidates: Vec<Code> = rules.codes().iter().filter(fits).collect();
    let is_dead = |peg| candidates.iter().all(|code| !code.pegs().contains(peg));
    let least = lost(&candidates);
    let tests = [
        (Habit::Repeat, earlier.iter().any(|row| row.guess == guess)),
        (
            Habit::DeadColour,
            guess.pegs().iter().any(is_dead) && least < own - 1e-9,
        ),
        (Habit::Misfit, !fits(&guess) && least < own - 1e-9),
        (Habit::MissedProbe, fits(&guess) && least > 1e-9),
        (Habit::WeakSplit, true),
    ];
    tests.into_iter().find(|test| test.1).map(|test| test.0)
}

#[test]
fn each_guess_gets_the_first_habit_that_fits() {
    let changes = Changes::new().pegs(3);
    let rules = changes.apply(&preset("classic"), &BuiltIn).unwrap().rules();
    let (mut dice, mut met) = (Dice::seeded(Seed(3)), BTreeSet::new());
    for _ in 0..60 {
        let (secret, mut rows) = (rules.codes().draw(&mut dice), Vec::<Row>::new());
        while rows.len() < 5 && !rows.iter().any(|row| row.wins()) {
            let fits = |code: &Code| rows.iter().all(|row| row.admits(*code));
            let guess = match dice.below(8) {
                0 => rows.first().map(|row| row.guess),
                1..4 => None,
                _ => dice.pick(Vec::from_iter(rules.codes().iter().filter(fits)).into_iter()),
            };
            let guess = guess.unwrap_or_else(|| rules.codes().draw(&mut dice));
            rows.push(Row::scored(secret, guess));
        }
        let review = patient().review(rules, &rows).unwrap();
        let habits = patient().habits(rules, &review).unwrap();
        for (index, &habit) in habits.iter().enumerate() {
            let expected = by_definition(rules, &rows[..index], rows[index].guess);
            assert_eq!(habit, expected, "row {index} of {rows:?}");
        }
        met.extend(habits.into_iter().flatten());
    }
    assert_eq!(Vec::from_iter(met), Habit::ALL);
}
