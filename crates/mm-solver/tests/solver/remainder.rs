//! Guesses that are built from the colours in doubt, against every guess of the board.

use mm_core::{Code, Dice, Repeats, Row, Rules, Scoring, Seed};
use mm_solver::{Analysis, Budget, Effort, Method, Remainder, SolveError, Split, Strategy};
use proptest::prelude::{ProptestConfig, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;
use rstest::rstest;

use crate::analysis::position;
use crate::naive::{choice, rules};

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_rating_picks_the_guess_that_it_picks_of_all(rules in rules(1300), seed: u64, length in 1..5usize) {
        let (rows, candidates, _) = position(rules, seed, length);
        let remainder = Remainder::new(rules, &rows, &candidates).unwrap();
        for strategy in [Strategy::Knuth, Strategy::MostParts, Strategy::ExpectedSize, Strategy::Entropy] {
            let best = remainder.best_rated(strategy, &Budget::unlimited());
            prop_assert_eq!(best, Ok(choice(rules, strategy.rating(), &candidates)));
        }
    }

    #[test]
    fn a_proof_gives_the_figures_of_the_whole_board(rules in rules(260), seed: u64, length in 2..4usize, left in 1..4usize) {
        let ((rows, candidates, guess), budget) = (position(rules, seed, length), &Budget::unlimited());
        if candidates.len() <= 30 {
            let analysis = Analysis::new(rules).unwrap();
            let [own, whole] = [
                Remainder::new(rules, &rows, &candidates).unwrap().position(Method::Proof).unwrap(),
                analysis.position(&rows, Method::Proof).unwrap(),
            ].map(|it| (it.value(budget), it.value_of(guess, budget), it.safest(left, budget).unwrap().1));
            prop_assert_eq!(own, whole);
        }
    }
}

fn largest(scoring: Scoring, repeats: Repeats) -> Rules {
    let board = Rules::builder().pegs(10).colours(26);
    board.scoring(scoring).repeats(repeats).build().unwrap()
}

/// Codes that differ only in their first peg, and a row that uses up the symmetry of the rest.
fn open_first_place(rules: Rules) -> (Vec<Row>, Vec<Code>) {
    let code = |first: usize| rules.code([first].into_iter().chain(1..10)).unwrap();
    let codes: Vec<Code> = (10..26).map(code).collect();
    (vec![rules.row(codes[0], code(0))], codes)
}

#[rstest]
fn with_too_many_colours_in_doubt_a_probe_is_climbed_to_and_nothing_is_called_proven(
    #[values(Repeats::Allowed, Repeats::Forbidden)] repeats: Repeats,
) {
    let rules = largest(Scoring::Places, repeats);
    let ((rows, codes), budget) = (open_first_place(rules), &Budget::unlimited());
    let remainder = Remainder::new(rules, &rows, &codes).unwrap();
    assert!(!remainder.rates_every_guess() && remainder.position(Method::Proof).is_none());

    // Ten places can try ten of the sixteen colours.
    let probe = remainder.best_rated(Strategy::Knuth, budget).unwrap();
    assert_eq!(Split::under(Scoring::Places, probe, codes).worst(), 6);
    let position = remainder
        .position(Method::Lookahead(Effort::LEAST))
        .unwrap();
    let wins = position.safest(2, budget).unwrap().1;
    assert_eq!((wins.found, wins.proven), (11, false));
    assert!(position.safest(3, budget).unwrap().1.are_certain());
}

#[test]
fn with_blacks_alone_only_the_open_place_is_varied() {
    let rules = largest(Scoring::Blacks, Repeats::Allowed);
    let (rows, codes) = open_first_place(rules);
    assert_eq!(
        Remainder::new(rules, &rows, &codes).unwrap().guesses(),
        16 + 17
    );
}

#[test]
fn no_code_and_an_illegal_code_are_refused() {
    let classic = Rules::default();
    let alien = largest(Scoring::Counts, Repeats::Allowed)
        .codes()
        .draw(&mut Dice::seeded(Seed(1)));
    assert_eq!(
        Remainder::new(classic, &[], &[]).err(),
        Some(SolveError::NoCandidate)
    );
    assert!(Remainder::new(classic, &[], &[alien]).is_err());
}
