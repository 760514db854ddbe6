use std::collections::BTreeMap;

use mm_core::{Code, Feedback, Peg, Rules};
use proptest::prelude::*;
use rstest::rstest;

use crate::{code, seeded};

/// Scores as a person does: take the exact pairs off the board, then pair up what is left.
fn naive(secret: Code, guess: Code) -> Feedback {
    let pairs = secret.pegs().iter().zip(guess.pegs());
    let (mut spare, missed): (Vec<Peg>, Vec<Peg>) = pairs.filter(|(s, g)| s != g).unzip();
    let black = secret.pegs().len() - missed.len();
    let white = missed
        .iter()
        .filter_map(|peg| {
            spare
                .iter()
                .position(|s| s == peg)
                .map(|at| spare.remove(at))
        })
        .count();
    Feedback::new(black as u8, white as u8)
}

#[rstest]
#[case("BGOP", "BBGG", 1, 1)]
#[case::a_repeated_colour_earns_one_peg("BGOP", "BBBB", 1, 0)]
#[case("BBGG", "GGBB", 0, 4)]
#[case("YRBY", "OOOO", 0, 0)]
#[case("YRBY", "YYYR", 1, 2)]
#[case("427", "724", 1, 2)]
#[case::only_shared_holes_count("GOBB", "GO", 2, 0)]
#[case::whichever_is_shorter("GO", "GOBB", 2, 0)]
fn known_pairs_score_as_known(
    #[case] secret: &str,
    #[case] guess: &str,
    #[case] black: u8,
    #[case] white: u8,
) {
    let feedback = code(secret).score(code(guess));
    assert_eq!((feedback.black(), feedback.white()), (black, white));
    assert_eq!(feedback.total(), usize::from(black + white));
}

#[test]
fn all_classic_pairs_match_a_naive_scorer_and_the_known_counts() {
    let codes = Rules::default().codes();
    let mut counts = BTreeMap::new();
    for secret in codes.iter() {
        for guess in codes.iter() {
            let feedback = secret.score(guess);
            assert_eq!(feedback, naive(secret, guess), "{secret:?} {guess:?}");
            *counts
                .entry((feedback.black(), feedback.white()))
                .or_insert(0) += 1;
        }
    }
    #[rustfmt::skip]
    let known = BTreeMap::from([
        ((0, 0), 121_590), ((0, 1), 313_440), ((0, 2), 288_120), ((0, 3), 82_080), ((0, 4), 4_770),
        ((1, 0), 234_000), ((1, 1), 293_760), ((1, 2), 114_480), ((1, 3), 5_760),
        ((2, 0), 136_080), ((2, 1), 51_840), ((2, 2), 6_480), ((3, 0), 25_920), ((4, 0), 1_296),
    ]);
    assert_eq!(counts, known);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn scoring_is_right_on_every_size(pegs in 1..=10usize, colours in 2..=26usize, a: u64, b: u64) {
        let rules = Rules::builder().pegs(pegs).colours(colours).build()?;
        let [secret, guess] = [a, b].map(|n| rules.codes().get(n % rules.codes().count()).unwrap());
        let feedback = secret.score(guess);
        prop_assert_eq!(feedback, naive(secret, guess));
        prop_assert_eq!(feedback, guess.score(secret));
        prop_assert!(rules.allows(feedback));
        prop_assert_eq!(feedback == rules.winning_feedback(), secret == guess);
    }
}
