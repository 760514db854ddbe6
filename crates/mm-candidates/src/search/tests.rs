//! Small boards never reach the search through the public interface, so it is tested from within.

use std::time::Duration;

use mm_core::{Code, Dice, LeadingZero, Peg, Repeats, Row, Rules, Seed};
use web_time::Instant;

use crate::{OutOfTime, Precision, Search};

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
fn the_search_lists_and_finds_what_brute_force_does() {
    let mut dice = Dice::seeded(Seed(1));
    for case in 0..600 {
        let pegs = 1 + dice.below(4) as usize;
        let rules = Rules::builder()
            .pegs(pegs)
            .colours(pegs + 1 + dice.below(4) as usize)
            .repeats([Repeats::Allowed, Repeats::Forbidden][case % 2])
            .leading_zero([LeadingZero::Allowed, LeadingZero::Forbidden][case / 2 % 2])
            .scoring(mm_core::Scoring::ALL[case / 60 % 3])
            .build()
            .unwrap();
        let secret = rules.codes().draw(&mut dice);
        let length = [0, 1, 2, 3, 40][case % 5];
        let rows: Vec<Row> = (0..length)
            .map(|_| rules.row(secret, rules.codes().draw(&mut dice)))
            .collect();

        assert_eq!(
            super::survey(rules, &rows, later()).unwrap().codes(),
            fitting(rules, &rows),
            "{rules:?} {rows:?}"
        );

        let (place, colour) = (dice.below(pegs as u64) as usize, Peg::new(0).unwrap());
        let copies = [0..=0, 1..=1, 2..=4][case % 3].clone();
        let is_within = |code: &Code| {
            let held = code.pegs().iter().filter(|&&peg| peg == colour).count() as u8;
            *code != secret && code.pegs()[place] != colour && copies.contains(&held)
        };
        let within: Vec<Code> = fitting(rules, &rows)
            .into_iter()
            .filter(is_within)
            .collect();
        let search = Search::new(rules).except(secret).bar(place, colour);
        let found = search.copies(colour, copies.clone()).first(&rows).unwrap();
        assert!(
            found.map_or(within.is_empty(), |code| within.contains(&code)),
            "{rules:?} {rows:?} {found:?}"
        );
    }
}

#[test]
fn an_estimate_is_near_the_count() {
    let rules = Rules::builder().pegs(7).colours(8).build().unwrap();
    let mut dice = Dice::seeded(Seed(2));
    let secret = rules.codes().draw(&mut dice);
    let rows: Vec<Row> = (0..2)
        .map(|_| rules.row(secret, rules.codes().draw(&mut dice)))
        .collect();
    let survey = super::survey(rules, &rows, later()).unwrap();
    let truth = fitting(rules, &rows);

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

#[test]
fn a_search_gives_up_after_its_steps() {
    let rules = Rules::builder().pegs(7).colours(8).build().unwrap();
    let mut dice = Dice::seeded(Seed(3));
    let secret = rules.codes().draw(&mut dice);
    let rows = [rules.row(secret, rules.codes().draw(&mut dice))];

    assert_eq!(Search::new(rules).steps(1).first(&rows), Err(OutOfTime));
}
