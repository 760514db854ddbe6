//! Small boards never reach the search through the public interface, so it is tested from within.

use std::time::Duration;

use mm_core::{Code, Dice, LeadingZero, Repeats, Row, Rules, Seed};
use web_time::Instant;

use crate::{Clue, Coach, Precision};

fn later() -> Instant {
    Instant::now() + Duration::from_secs(600)
}

fn fitting(rules: Rules, rows: &[Row]) -> Vec<Code> {
    rules
        .codes()
        .iter()
        .filter(|&code| rows.iter().all(|row| row.admits(code)))
        .collect()
}

#[test]
fn the_search_lists_and_proves_what_brute_force_does() {
    let mut dice = Dice::seeded(Seed(1));
    for case in 0..300 {
        let pegs = 1 + dice.below(4) as usize;
        let rules = Rules::builder()
            .pegs(pegs)
            .colours(pegs + 1 + dice.below(4) as usize)
            .repeats([Repeats::Allowed, Repeats::Forbidden][case % 2])
            .leading_zero([LeadingZero::Allowed, LeadingZero::Forbidden][case / 2 % 2])
            .build()
            .unwrap();
        let secret = rules.codes().draw(&mut dice);
        let length = [0, 1, 2, 3, 40][case % 5];
        let rows: Vec<Row> = (0..length)
            .map(|_| Row::scored(secret, rules.codes().draw(&mut dice)))
            .collect();

        assert_eq!(
            super::survey(rules, &rows, later()).unwrap().codes(),
            fitting(rules, &rows),
            "{rules:?} {rows:?}"
        );
        let truths = Coach::default().clue(rules, &rows).unwrap().facts;
        for fact in Clue::facts_of(rules, &[secret]) {
            let implied = truths.contains(&fact)
                || fitting(rules, &rows)
                    .iter()
                    .all(|&code| fact.holds_for(code));
            assert_eq!(
                super::proves(rules, &rows, fact, later()),
                implied,
                "{rules:?} {rows:?} {fact:?}"
            );
        }
    }
}

#[test]
fn an_estimate_is_near_the_count() {
    let rules = Rules::builder().pegs(7).colours(8).build().unwrap();
    let mut dice = Dice::seeded(Seed(2));
    let secret = rules.codes().draw(&mut dice);
    let rows: Vec<Row> = (0..2)
        .map(|_| Row::scored(secret, rules.codes().draw(&mut dice)))
        .collect();
    let (survey, truth) = (
        super::survey(rules, &rows, later()).unwrap(),
        fitting(rules, &rows),
    );

    assert_eq!(survey.precision(), Precision::Estimate, "{}", truth.len());
    assert!(
        (0.8..1.25).contains(&(survey.count() as f64 / truth.len() as f64)),
        "{} for {}",
        survey.count(),
        truth.len()
    );
    assert!(
        survey
            .codes()
            .iter()
            .all(|code| truth.binary_search(code).is_ok())
    );
}
