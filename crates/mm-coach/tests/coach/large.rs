use std::time::Duration;

use mm_coach::{Advice, Coach, Precision};
use mm_core::{Dice, Feedback, Row, Rules, Seed};
use mm_solver::Strategy;

use crate::patient;

fn largest() -> Rules {
    Rules::builder()
        .pegs(10)
        .colours(26)
        .guesses(99)
        .build()
        .unwrap()
}

#[test]
fn the_largest_board_is_broken_and_the_secret_is_never_ruled_out() {
    let (secret, mut rows) = (
        largest().codes().draw(&mut Dice::seeded(Seed(1))),
        Vec::<Row>::new(),
    );
    while let Advice::Play(plan) = patient().advise(largest(), &rows, Strategy::Knuth).unwrap() {
        assert!(rows.len() < 30);
        assert!(
            plan.survey.precision() == Precision::Estimate || plan.survey.codes().contains(&secret)
        );
        rows.push(Row::scored(secret, plan.guess));
    }
    assert_eq!(rows.last().unwrap().guess, secret);
}

#[test]
fn the_codes_without_two_colours_are_counted_from_a_sample() {
    let row = Row {
        guess: largest().code([0, 0, 0, 0, 0, 1, 1, 1, 1, 1]).unwrap(),
        feedback: Feedback::NOTHING,
    };
    let survey = patient().survey(largest(), &[row]).unwrap();
    assert_eq!(
        (survey.count(), survey.precision()),
        (24u64.pow(10), Precision::Estimate)
    );
}

#[test]
fn an_estimate_is_written_to_two_figures() {
    let written = [7, 1296, 996_000, 2_460_000_000, 26u64.pow(10)]
        .map(|count| Precision::Estimate.count_text(count).to_string());
    assert_eq!(
        written,
        [
            "about 7",
            "about 1,300",
            "about 1 million",
            "about 2.5 billion",
            "about 140 trillion"
        ]
    );
}

#[test]
fn one_guess_with_two_answers_is_a_proven_contradiction() {
    let guess = largest().code(0..10).unwrap();
    let rows = [Feedback::new(1, 3), Feedback::new(2, 2)].map(|feedback| Row { guess, feedback });
    let diagnosis = patient().diagnose(largest(), &rows).unwrap();
    assert_eq!(
        diagnosis
            .suspects
            .iter()
            .map(|suspect| suspect.could_be.clone())
            .collect::<Vec<_>>(),
        [[rows[1].feedback], [rows[0].feedback]]
    );
}

#[test]
fn running_out_of_time_is_never_called_a_contradiction() {
    let (hasty, mut timeouts) = (Coach::with_patience(Duration::ZERO), 0);
    for seed in 0..6 {
        let mut dice = Dice::seeded(Seed(seed));
        let secret = largest().codes().draw(&mut dice);
        let rows: Vec<Row> = (0..10)
            .map(|_| Row::scored(secret, largest().codes().draw(&mut dice)))
            .collect();
        let advice = hasty.advise(largest(), &rows, Strategy::Knuth);
        assert!(
            !matches!(advice, Ok(Advice::Mend(_))) && hasty.diagnose(largest(), &rows).is_none()
        );
        timeouts += usize::from(hasty.find(largest(), &rows).is_err());
    }
    assert!(timeouts > 0);
}
