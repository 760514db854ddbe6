use std::collections::BTreeSet;

use mm_core::{Code, Dice, LeadingZero, Repeats, Row, Rules, Seed};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::patient;

/// Small rules, and rows of which each is scored against one of two secrets.
fn boards() -> impl Strategy<Value = (Rules, Vec<Row>)> {
    (
        1..=4usize,
        2..=6usize,
        any::<[bool; 2]>(),
        any::<u64>(),
        0..6usize,
    )
        .prop_filter_map("legal", |(pegs, colours, [repeats, zero], seed, length)| {
            let rules = Rules::builder()
                .pegs(pegs)
                .colours(colours)
                .scoring(
                    mm_core::Scoring::ALL
                        .get(seed as usize % 5)
                        .copied()
                        .unwrap_or_default(),
                )
                .repeats(if repeats {
                    Repeats::Allowed
                } else {
                    Repeats::Forbidden
                })
                .leading_zero(if zero {
                    LeadingZero::Allowed
                } else {
                    LeadingZero::Forbidden
                })
                .build()
                .ok()?;
            let mut dice = Dice::seeded(Seed(seed));
            let secrets = [(); 2].map(|()| rules.codes().draw(&mut dice));
            let row = |_| {
                rules.row(
                    secrets[usize::from(dice.below(4) == 0)],
                    rules.codes().draw(&mut dice),
                )
            };
            Some((rules, (0..length).map(row).collect()))
        })
}

fn fitting(rules: Rules, rows: &[Row]) -> Vec<Code> {
    rules
        .codes()
        .iter()
        .filter(|code| {
            rows.iter()
                .all(|row| rules.score(*code, row.guess) == row.feedback)
        })
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 800, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn counts_are_those_of_brute_force((rules, rows) in boards()) {
        let (survey, codes) = (patient().survey(rules, &rows).unwrap(), fitting(rules, &rows));
        prop_assert_eq!((survey.codes(), survey.count()), (&codes[..], codes.len() as u64));
    }

    #[test]
    fn suspects_are_those_of_brute_force((rules, rows) in boards()) {
        let suspects = (0..rows.len()).filter_map(|index| {
            let others = fitting(rules, &[&rows[..index], &rows[index + 1..]].concat());
            let could_be: BTreeSet<_> = others.iter().map(|&code| rules.score(code, rows[index].guess)).collect();
            (!others.is_empty()).then(|| (index, Vec::from_iter(could_be)))
        });
        let expected = fitting(rules, &rows).is_empty().then(|| suspects.collect::<Vec<_>>());
        let found = patient().diagnose(rules, &rows).map(|diagnosis| {
            diagnosis.suspects.into_iter().map(|suspect| (suspect.number.index(), suspect.could_be)).collect::<Vec<_>>()
        });
        prop_assert_eq!(found, expected);
    }
}
