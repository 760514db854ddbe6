use std::time::Duration;

use mm_config::{BuiltIn, Changes, ColourChoice, Palette, Terms, Variant};
use mm_core::{Code, Dice, LeadingZero, Repeats, Row, Rules, Seed};
use mm_tutor::{Explanation, Fact, Reach, Step, Technique};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{fitting, preset};

fn holds(fact: &Fact, code: Code) -> bool {
    match fact {
        Fact::Count { colour, min, max } => {
            (*min..=*max).contains(&(code.pegs().iter().filter(|&peg| peg == colour).count() as u8))
        }
        Fact::Hole { hole, colours } => colours.contains(&code.pegs()[*hole]),
    }
}

/// Whether the facts of `step` follow from `rows` and the steps that it uses.
fn follows(variant: &Variant, steps: &[Step], step: &Step, rows: &[Row]) -> bool {
    let used = || {
        step.uses
            .iter()
            .flat_map(|number| &steps[number.index()].facts)
    };
    let mut codes = fitting(variant, rows);
    codes.retain(|&code| used().all(|fact| holds(fact, code)));
    codes
        .iter()
        .all(|&code| step.facts.iter().all(|fact| holds(fact, code)))
}

/// What is true of all of `codes`, in the order of colours and then of holes.
fn truth(rules: Rules, codes: &[Code]) -> Vec<Fact> {
    let count = |colour| {
        let counts = || {
            codes
                .iter()
                .map(|code| code.pegs().iter().filter(|&&peg| peg == colour).count() as u8)
        };
        Fact::Count {
            colour,
            min: counts().min().unwrap(),
            max: counts().max().unwrap(),
        }
    };
    let hole = |hole: usize| Fact::Hole {
        hole,
        colours: rules
            .palette()
            .filter(|&colour| codes.iter().any(|code| code.pegs()[hole] == colour))
            .collect(),
    };
    rules
        .palette()
        .map(count)
        .chain((0..rules.pegs()).map(hole))
        .collect()
}

#[track_caller]
pub(crate) fn assert_keeps_the_contract(
    variant: &Variant,
    rows: &[Row],
    explanation: &Explanation,
) {
    let (rules, steps) = (variant.rules(), explanation.steps());
    let board = || {
        let texts: Vec<String> = steps.iter().map(|step| step.text().to_string()).collect();
        format!(
            "{variant} {:?}\n{}",
            rows.iter()
                .map(|&row| variant.write_row(row))
                .collect::<Vec<_>>(),
            texts.join("\n")
        )
    };
    let mut known = truth(rules, &fitting(variant, &[]));
    for (index, step) in steps.iter().enumerate() {
        let cited: Vec<Row> = step.rows.iter().map(|row| rows[row.index()]).collect();
        assert!(
            step.uses.iter().all(|used| used.index() < index) && !step.facts.is_empty(),
            "{step:?} in {}",
            board()
        );
        assert!(
            follows(variant, steps, step, &cited),
            "unproven: {step:?} in {}",
            board()
        );
        for spare in 0..cited.len() {
            let others = [&cited[..spare], &cited[spare + 1..]].concat();
            assert!(
                !follows(variant, steps, step, &others),
                "a spare row: {step:?} in {}",
                board()
            );
        }
        for fact in &step.facts {
            let subject = match *fact {
                Fact::Count { colour, .. } => colour.index(),
                Fact::Hole { hole, .. } => rules.colours() + hole,
            };
            known[subject] = fact.clone();
        }
    }
    match &fitting(variant, rows)[..] {
        [] => assert_eq!(explanation.reach(), Reach::Clash, "{}", board()),
        codes => assert_eq!(
            (of_use(&known), explanation.reach()),
            (of_use(&truth(rules, codes)), Reach::Everything),
            "{}",
            board()
        ),
    }
}

/// `facts` without each limit on a count that neither rules its colour out, nor makes the count
/// exact while the colour has places to spare.
pub(crate) fn of_use(facts: &[Fact]) -> Vec<Fact> {
    let places = |colour| {
        (facts.iter())
            .filter(|it| matches!(it, Fact::Hole { colours, .. } if colours.contains(&colour)))
            .count()
    };
    let simplified = |fact: &Fact| match *fact {
        Fact::Count { colour, min, max }
            if max > 0 && (min < max || places(colour) <= max.into()) =>
        {
            Fact::Count {
                colour,
                min,
                max: u8::MAX,
            }
        }
        _ => fact.clone(),
    };
    facts.iter().map(simplified).collect()
}

/// Small rules, and rows of which each is scored against one of two secrets.
fn boards() -> impl Strategy<Value = (Variant, Vec<Row>)> {
    (
        1..=5usize,
        2..=7usize,
        any::<[bool; 3]>(),
        any::<u64>(),
        0..6usize,
    )
        .prop_filter_map(
            "small and legal",
            |(pegs, colours, [repeats, zero, honest], seed, length)| {
                let rules = Rules::builder()
                    .pegs(pegs)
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
                    });
                let variant = Variant::new(
                    rules,
                    Palette::digits(&"0123456"[..colours]).ok()?,
                    Terms::Pegs,
                )
                .ok()?;
                let (codes, mut dice) = (variant.rules().codes(), Dice::seeded(Seed(seed)));
                let secrets = [(); 2].map(|()| codes.draw(&mut dice));
                let rules = variant.rules();
                let row = |_| {
                    rules.row(
                        secrets[usize::from(!honest && dice.below(4) == 0)],
                        codes.draw(&mut dice),
                    )
                };
                (codes.count() <= 1300).then(|| (variant, (0..length).map(row).collect()))
            },
        )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 900, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn every_step_follows_needs_its_rows_and_together_they_reach_the_truth((variant, rows) in boards()) {
        assert_keeps_the_contract(&variant, &rows, &Explanation::of(&variant, &rows));
    }
}

#[test]
fn nearly_every_classic_step_has_a_name_and_few_rows() {
    let (classic, mut steps) = (preset("classic"), Vec::new());
    for seed in 0..200 {
        let (codes, mut dice) = (classic.rules().codes(), Dice::seeded(Seed(seed)));
        let secret = codes.draw(&mut dice);
        let rows: Vec<Row> = (0..=seed % 4)
            .map(|_| Row::scored(secret, codes.draw(&mut dice)))
            .collect();
        steps.extend_from_slice(Explanation::of(&classic, &rows).steps());
    }
    let percent = |test: fn(&&Step) -> bool| 100 * steps.iter().filter(test).count() / steps.len();
    assert!(
        percent(|step| step.technique != Technique::Cases) >= 85
            && percent(|step| step.rows.len() <= 2) >= 90
    );
}

#[test]
fn on_a_board_too_large_to_list_no_step_goes_against_the_secret() {
    let changes = Changes::new().pegs(8).colours(ColourChoice::First(12));
    let variant = changes.apply(&preset("classic"), &BuiltIn).unwrap();
    let (codes, mut dice, mut steps) = (variant.rules().codes(), Dice::seeded(Seed(1)), 0);
    for length in 2..8 {
        let secret = codes.draw(&mut dice);
        let rows: Vec<Row> = (0..length)
            .map(|_| Row::scored(secret, codes.draw(&mut dice)))
            .collect();
        let explanation = Explanation::within(&variant, &rows, Duration::MAX);
        assert_eq!(explanation.reach(), Reach::Some);
        assert!(
            explanation
                .steps()
                .iter()
                .flat_map(|step| &step.facts)
                .all(|fact| holds(fact, secret))
        );
        steps += explanation.steps().len();
    }
    assert!(steps > 0);
}
