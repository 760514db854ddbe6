//! With few codes left, the advice on a board just past each limit is that of brute force.

use mm_coach::{Advice, Adviser, Basis, Plan, Precision};
use mm_core::{Code, Dice, Row, Rules, Scoring, Seed};
use mm_solver::{Budget, Effort, Method, Remainder, Split, Strategy};
use rstest::rstest;

use crate::patient;

fn board((pegs, colours): (usize, usize), scoring: Scoring, guesses: usize) -> Rules {
    let rules = Rules::builder().pegs(pegs).colours(colours);
    rules.scoring(scoring).guesses(guesses).build().unwrap()
}

fn plan(adviser: Adviser, rules: Rules, rows: &[Row]) -> Plan {
    match patient().ask(adviser, rules, rows) {
        Ok(Advice::Play(plan)) => plan,
        other => panic!("{other:?}"),
    }
}

/// Rows that leave from four to twelve codes, made by playing codes that fit.
fn endgame(rules: Rules) -> (Vec<Row>, Vec<Code>) {
    let all: Vec<Code> = rules.codes().iter().collect();
    let game = |seed| {
        let mut dice = Dice::seeded(Seed(seed));
        let (secret, mut rows, mut codes) = (rules.codes().draw(&mut dice), vec![], all.clone());
        while codes.len() > 12 {
            let row = rules.row(secret, dice.pick(codes.iter().copied()).unwrap());
            codes.retain(|&code| row.admits(code));
            rows.push(row);
        }
        (rows, codes)
    };
    (0..).map(game).find(|(_, codes)| codes.len() >= 4).unwrap()
}

/// 78,125 codes are past the tables of a proof, and 531,441 past what is listed.
#[rstest]
fn the_guess_is_as_good_as_any_of_the_board(
    #[values((7, 5), (6, 9))] size: (usize, usize),
    #[values(Scoring::Counts, Scoring::Places, Scoring::Blacks)] scoring: Scoring,
) {
    let (rows, codes) = endgame(board(size, scoring, 99));
    let split = |guess: Code| Split::under(scoring, guess, codes.iter().copied());
    let rules = board(size, scoring, rows.len() + 2);
    let (mut least_worst, mut most_parts) = (u32::MAX, 0);
    for split in rules.codes().iter().map(split) {
        least_worst = least_worst.min(split.worst());
        most_parts = most_parts.max(split.parts().len());
    }

    let knuth = plan(Strategy::Knuth.into(), rules, &rows);
    assert_eq!(knuth.survey.precision(), Precision::Exact);
    assert_eq!(
        (knuth.worst, knuth.basis),
        (least_worst.into(), Basis::Strategy)
    );
    // With two guesses left, each part gives one win.
    for adviser in [Adviser::Usual, Adviser::Best] {
        let plan = plan(adviser, rules, &rows);
        assert_eq!(split(plan.guess).parts().len(), most_parts);
        assert!(plan.chance.is_none_or(|chance| chance.proven));
    }
    assert!(plan(Adviser::Best, rules, &rows).needs.unwrap().proven);
}

#[rstest]
fn one_open_place_is_probed_with_many_colours_at_once(
    #[values((5, 10), (6, 10), (8, 12))] size: (usize, usize),
    #[values(Adviser::Usual, Adviser::Best)] adviser: Adviser,
) {
    let rules = board(size, Scoring::Places, 5);
    let code = |first: usize| rules.code([first].into_iter().chain(1..size.0)).unwrap();
    let secret = code(size.1 - 1);
    let mut rows = vec![rules.row(secret, code(0))];
    while let Ok(Advice::Play(plan)) = patient().ask(adviser, rules, &rows) {
        assert!(rows.len() > 1 || !plan.could_win);
        rows.push(rules.row(secret, plan.guess));
    }
    assert!(rows.len() <= 4, "{rows:?}");
}

#[test]
fn where_the_figures_are_estimates_the_best_guess_is_no_worse_than_the_usual_probe() {
    let rules = board((7, 12), Scoring::Places, 99);
    let (mut dice, mut compared) = (Dice::seeded(Seed(2)), 0);
    let (secret, mut rows) = (rules.codes().draw(&mut dice), Vec::new());
    while rows.len() < 5 {
        rows.push(rules.row(secret, rules.codes().draw(&mut dice)));
        let usual = plan(Strategy::ExpectedSize.into(), rules, &rows);
        if (51..=500).contains(&usual.survey.count()) {
            let best = plan(Adviser::Best, rules, &rows);
            let remainder = Remainder::new(rules, &rows, usual.survey.codes()).unwrap();
            let position = remainder
                .position(Method::Lookahead(Effort::LEAST))
                .unwrap();
            let [best, usual] = [best, usual].map(|it| {
                position
                    .value_of(it.guess, &Budget::unlimited())
                    .unwrap()
                    .mean()
            });
            assert!(best < usual + 0.05, "{best} guesses, and not {usual}");
            compared += 1;
        }
    }
    assert!(compared > 0);
}
