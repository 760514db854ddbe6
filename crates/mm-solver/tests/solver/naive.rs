//! A solver with no symmetry, bounds or vectors, and the properties that hold the engine to it.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroUsize;

use mm_core::{Code, Dice, Feedback, LeadingZero, Mode, Repeats, Row, Rules, Scoring, Seed};
use mm_solver::{Effort, Node, Rating, SolveError, Solver, Split, Strategy, Tree, VectorLevel};
use proptest::prelude::{ProptestConfig, any, prop_assert, prop_assert_eq, proptest};
use proptest::strategy::Strategy as Generator;
use proptest::test_runner::RngSeed;

pub(crate) fn parts(
    rules: Rules,
    guess: Code,
    candidates: &[Code],
) -> BTreeMap<Feedback, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &secret in candidates.iter().filter(|&&secret| secret != guess) {
        parts
            .entry(rules.score(secret, guess))
            .or_default()
            .push(secret);
    }
    parts
}

pub(crate) fn useful_guesses(rules: Rules, candidates: &[Code]) -> Vec<Code> {
    let splits = |guess: Code| {
        candidates
            .iter()
            .any(|secret| rules.score(*secret, guess) != rules.score(candidates[0], guess))
    };
    let useful = |guess: &Code| {
        candidates.contains(guess) || (rules.mode() == Mode::Normal && splits(*guess))
    };
    rules.codes().iter().filter(useful).collect()
}

pub(crate) fn choice(rules: Rules, rating: Option<&dyn Rating>, candidates: &[Code]) -> Code {
    let cost = |guess| {
        rating.map_or(0, |rating| {
            Split::under(rules.scoring(), guess, candidates.iter().copied()).cost(rating)
        })
    };
    useful_guesses(rules, candidates)
        .into_iter()
        .min_by_key(|&guess| (cost(guess), !candidates.contains(&guess), guess))
        .unwrap()
}

fn assert_plays_like_naive(
    rules: Rules,
    rating: Option<&dyn Rating>,
    node: Node<'_>,
    candidates: &[Code],
) {
    assert_eq!(node.guess(), choice(rules, rating, candidates), "{rules:?}");
    for (feedback, part) in parts(rules, node.guess(), candidates) {
        assert_plays_like_naive(rules, rating, node.after(feedback).unwrap(), &part);
    }
}

pub(crate) fn optimum(
    rules: Rules,
    candidates: &[Code],
    left: usize,
    seen: &mut HashMap<(Vec<Code>, usize), Option<u64>>,
) -> Option<u64> {
    let key = (candidates.to_vec(), left.min(candidates.len()));
    if left == 0 || candidates.len() == 1 {
        return (left > 0).then_some(1);
    }
    if let Some(&total) = seen.get(&key) {
        return total;
    }
    let totals = useful_guesses(rules, candidates)
        .into_iter()
        .filter_map(|guess| {
            parts(rules, guess, candidates)
                .values()
                .map(|part| optimum(rules, part, left - 1, seen))
                .sum::<Option<u64>>()
        });
    let total = totals.min().map(|below| below + candidates.len() as u64);
    seen.insert(key, total);
    total
}

/// Plays every secret through `tree` as a legal game, and checks the histogram against that.
fn assert_breaks_every_secret(rules: Rules, tree: &Tree) {
    let mut histogram = vec![0; tree.worst()];
    for secret in rules.codes().iter() {
        let (mut node, mut round) = (tree.root(), mm_core::Round::new(rules));
        while node.guess() != secret {
            round = round
                .play(node.guess(), rules.score(secret, node.guess()))
                .unwrap();
            node = node.after(rules.score(secret, node.guess())).unwrap();
        }
        histogram[round.rows().len()] += 1;
    }
    assert_eq!(histogram, tree.histogram());
}

/// The result of `solve`, which must be the same at each vector level, on one thread and on three.
fn everywhere(
    rules: Rules,
    solve: impl Fn(Solver<'_>) -> Result<Tree, SolveError>,
) -> Option<Tree> {
    let result = solve(Solver::new(rules));
    for vectors in VectorLevel::available() {
        for threads in [1, 3] {
            assert_eq!(
                solve(
                    Solver::new(rules)
                        .vectors(vectors)
                        .threads(NonZeroUsize::new(threads))
                ),
                result
            );
        }
    }
    result
        .ok()
        .inspect(|tree| assert_breaks_every_secret(rules, tree))
}

pub(crate) fn rules(most_codes: u64) -> impl Generator<Value = Rules> {
    (1..=8usize, 2..=9usize, any::<[bool; 3]>(), 0..5usize).prop_filter_map(
        "small and legal",
        move |(pegs, colours, [repeats, zero, hard], kind)| {
            let rules = Rules::builder()
                .pegs(pegs)
                .colours(colours)
                .scoring(Scoring::ALL.get(kind).copied().unwrap_or_default())
                .guesses(Rules::MAX_GUESSES)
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
                .mode(if hard { Mode::Hard } else { Mode::Normal });
            rules
                .build()
                .ok()
                .filter(|rules| (most_codes / 16..=most_codes).contains(&rules.codes().count()))
        },
    )
}

/// A rating that likes the worst splits, and so breaks every assumption of the built-in ones.
struct Perverse;

impl Rating for Perverse {
    fn cost(&self, parts: &[u32]) -> u64 {
        u64::MAX - u64::from(parts[0])
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_heuristic_plays_as_the_naive_solver_does(rules in rules(260)) {
        let all: Vec<Code> = rules.codes().iter().collect();
        for &strategy in Strategy::ALL.iter().filter(|strategy| !strategy.searches()) {
            let tree = everywhere(rules, |solver| solver.solve(strategy)).unwrap();
            assert_plays_like_naive(rules, strategy.rating(), tree.root(), &all);
        }
    }

    #[test]
    fn a_callers_rating_plays_as_the_naive_solver_does(rules in rules(100)) {
        let tree = everywhere(rules, |solver| solver.solve_with(&Perverse)).unwrap();
        assert_plays_like_naive(rules, Some(&Perverse), tree.root(), &rules.codes().iter().collect::<Vec<_>>());
    }

    #[test]
    fn the_optimum_is_the_naive_one_under_any_cap(rules in rules(64), cap in 2..6usize) {
        let (all, mut seen): (Vec<Code>, _) = (rules.codes().iter().collect(), HashMap::new());
        for cap in [None, Some(cap)] {
            let tree = everywhere(rules, |solver| solver.max_guesses(cap).solve(Strategy::Optimal));
            prop_assert_eq!(tree.map(|tree| tree.total()), optimum(rules, &all, cap.unwrap_or(all.len()), &mut seen));
        }
    }

    #[test]
    fn lookahead_is_the_same_everywhere_and_never_worse_than_expected_size(rules in rules(1300), level in 1..5u8) {
        let effort = Effort::new(level).unwrap();
        let tree = everywhere(rules, |solver| solver.effort(effort).solve(Strategy::Lookahead)).unwrap();
        prop_assert!(tree.total() <= Solver::new(rules).solve(Strategy::ExpectedSize).unwrap().total());
        prop_assert_eq!(Solver::new(rules).effort(effort).next_guess(Strategy::Lookahead, &[]), Ok(tree.root().guess()));
    }

    #[test]
    fn the_next_guess_after_any_rows_is_the_naive_one(rules in rules(1300), seed: u64, length in 1..4usize) {
        let mut dice = Dice::seeded(Seed(seed));
        let secret = rules.codes().draw(&mut dice);
        let rows: Vec<Row> = (0..length).map(|_| rules.row(secret, rules.codes().draw(&mut dice))).collect();
        let candidates: Vec<Code> = rules.codes().iter().filter(|&code| rows.iter().all(|row| row.admits(code))).collect();
        for strategy in [Strategy::Simple, Strategy::Knuth, Strategy::MostParts, Strategy::ExpectedSize, Strategy::Entropy] {
            prop_assert_eq!(Solver::new(rules).next_guess(strategy, &rows), Ok(choice(rules, strategy.rating(), &candidates)));
        }
    }
}
