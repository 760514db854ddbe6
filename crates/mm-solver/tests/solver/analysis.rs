//! Values and chances against brute force.

use std::collections::HashMap;

use mm_core::{Code, Dice, Mode, Row, Rules, Seed};
use mm_solver::{Analysis, Budget, Effort, Method, SolveError, Steps};
use proptest::prelude::{ProptestConfig, prop_assert, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;
use rstest::rstest;

use crate::naive::{optimum, parts, rules, useful_guesses};

/// Every figure of one board, with no symmetry and no bounds.
struct BruteForce {
    rules: Rules,
    totals: HashMap<(Vec<Code>, usize), Option<u64>>,
    wins: HashMap<(Vec<Code>, usize), u64>,
}

impl BruteForce {
    fn new(rules: Rules) -> Self {
        Self {
            rules,
            totals: HashMap::new(),
            wins: HashMap::new(),
        }
    }

    fn total(&mut self, candidates: &[Code]) -> u64 {
        optimum(self.rules, candidates, candidates.len(), &mut self.totals).unwrap()
    }

    fn total_of(&mut self, candidates: &[Code], guess: Code) -> u64 {
        let later: u64 = parts(self.rules, guess, candidates)
            .values()
            .map(|part| self.total(part))
            .sum();
        candidates.len() as u64 + later
    }

    fn wins(&mut self, candidates: &[Code], left: usize) -> u64 {
        let key = (candidates.to_vec(), left);
        if left > 0 && !self.wins.contains_key(&key) {
            let guesses = useful_guesses(self.rules, candidates).into_iter();
            let most = guesses
                .map(|guess| self.wins_of(candidates, guess, left))
                .max();
            self.wins.insert(key.clone(), most.unwrap());
        }
        self.wins.get(&key).copied().unwrap_or(0)
    }

    fn wins_of(&mut self, candidates: &[Code], guess: Code, left: usize) -> u64 {
        let later: u64 = parts(self.rules, guess, candidates)
            .values()
            .map(|part| self.wins(part, left - 1))
            .sum();
        u64::from(candidates.contains(&guess)) + later
    }
}

/// Some rows, their candidates, and a guess that may be played next.
pub(crate) fn position(rules: Rules, seed: u64, length: usize) -> (Vec<Row>, Vec<Code>, Code) {
    let mut dice = Dice::seeded(Seed(seed));
    let secret = rules.codes().draw(&mut dice);
    let rows: Vec<Row> = (0..length)
        .map(|_| rules.row(secret, rules.codes().draw(&mut dice)))
        .collect();
    let fits = |code: &Code| rows.iter().all(|row| row.admits(*code));
    let candidates: Vec<Code> = rules.codes().iter().filter(fits).collect();
    let guess = match rules.mode() {
        Mode::Hard => dice.pick(candidates.iter().copied()).unwrap(),
        _ => rules.codes().draw(&mut dice),
    };
    (rows, candidates, guess)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 90, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_proof_gives_the_figures_of_brute_force(rules in rules(64), seed: u64, length in 0..2usize, left in 1..5usize) {
        let ((rows, candidates, guess), mut truth) = (position(rules, seed, length), BruteForce::new(rules));
        let (analysis, budget) = (Analysis::new(rules).unwrap(), &Budget::unlimited());
        let position = analysis.position(&rows, Method::Proof).unwrap();

        let value = position.value(budget).unwrap();
        prop_assert_eq!((value.total, value.proven), (truth.total(&candidates), true));
        prop_assert_eq!(position.value_of(guess, budget).unwrap().total, truth.total_of(&candidates, guess));
        prop_assert_eq!(position.wins_of(guess, left, budget).unwrap().found, truth.wins_of(&candidates, guess, left));

        // Lower is better, in order: misses, guesses, and not being able to win.
        let mut rank = |guess: Code, left: usize| (
            candidates.len() as u64 - truth.wins_of(&candidates, guess, left),
            truth.total_of(&candidates, guess),
            !candidates.contains(&guess),
        );
        let ranks: Vec<_> = useful_guesses(rules, &candidates).into_iter().map(|guess| rank(guess, left)).collect();
        let (quickest, (safest, wins)) = (position.quickest(budget).unwrap(), position.safest(left, budget).unwrap());
        let (_, total, is_probe) = rank(quickest, left);
        prop_assert_eq!(Some((total, is_probe)), ranks.iter().map(|rank| (rank.1, rank.2)).min());
        prop_assert_eq!(Some(rank(safest, left)), ranks.iter().copied().min());
        prop_assert_eq!(wins.candidates - wins.found, rank(safest, left).0);
    }

    #[test]
    fn lookahead_errs_on_the_safe_side_and_says_when_it_is_exact(rules in rules(64), seed: u64, length in 0..2usize, left in 1..5usize, level in 1..4u8) {
        let ((rows, candidates, guess), mut truth) = (position(rules, seed, length), BruteForce::new(rules));
        let (analysis, budget) = (Analysis::new(rules).unwrap(), &Budget::unlimited());
        let position = analysis.position(&rows, Method::Lookahead(Effort::new(level).unwrap())).unwrap();

        for (value, exact) in [
            (position.value(budget).unwrap(), truth.total(&candidates)),
            (position.value_of(guess, budget).unwrap(), truth.total_of(&candidates, guess)),
        ] {
            prop_assert!(value.total == exact || (value.total > exact && !value.proven), "{value:?} for {exact}");
        }
        for (wins, exact) in [
            (position.safest(left, budget).unwrap().1, truth.wins(&candidates, left)),
            (position.wins_of(guess, left, budget).unwrap(), truth.wins_of(&candidates, guess, left)),
        ] {
            prop_assert!(wins.found == exact || (wins.found < exact && !wins.proven), "{wins:?} for {exact}");
            prop_assert!(wins.proven || left > 2);
        }
        let quickest = position.quickest(budget).unwrap();
        prop_assert_eq!(position.value_of(quickest, budget).unwrap().total, position.value(budget).unwrap().total);
    }
}

#[rstest]
#[case(Method::Proof)]
#[case(Method::Lookahead(Effort::default()))]
fn a_search_takes_the_same_steps_every_time_and_stops_one_short_of_them(#[case] method: Method) {
    let analysis = Analysis::new(Rules::default()).unwrap();
    let search = |limit: u64| {
        let budget = Budget::of(Steps(limit));
        let value = analysis.position(&[], method).unwrap().value(&budget);
        (value, budget.spent())
    };
    let (value, Steps(steps)) = search(u64::MAX);
    assert_eq!(search(steps), (value, Steps(steps)));
    assert_eq!(search(steps - 1).0, Err(SolveError::Stopped));
}

#[test]
fn only_lookahead_takes_a_board_too_large_to_prove() {
    let analysis = Analysis::new(Rules::builder().pegs(7).build().unwrap()).unwrap();
    let refusal = SolveError::TooManyCodes {
        codes: 279_936,
        limit: 65_536,
    };
    assert_eq!(analysis.position(&[], Method::Proof).err(), Some(refusal));
    assert!(
        analysis
            .position(&[], Method::Lookahead(Effort::LEAST))
            .is_ok()
    );
}
