use std::collections::HashMap;

use mm_core::{CodeMaker, Dice, Feedback, RandomMaker, Round, Rules, Seed};

use crate::{baseball, code};

#[test]
fn a_seed_gives_the_same_secrets_in_every_version() {
    let maker = RandomMaker::seeded(Seed(1));
    let secrets = [(); 3].map(|()| maker.hide(Rules::default()).unwrap());
    assert_eq!(secrets, ["POOP", "BGGR", "OPGB"].map(code));
}

#[test]
fn a_seed_of_zero_is_the_published_chacha8_stream() {
    // The key stream for an all-zero key starts 3e 00 ef 2f 89 5f 40 d6.
    assert_eq!(Dice::seeded(Seed(0)).below(u64::MAX), 0xd640_5f89_2fef_003e);
}

#[test]
fn secrets_are_uniform_over_the_legal_codes() {
    let maker = RandomMaker::seeded(Seed(7));
    let mut counts = HashMap::new();
    for _ in 0..648 * 50 {
        *counts.entry(maker.hide(baseball()).unwrap()).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 648);
    let chi_squared: f64 = counts
        .values()
        .map(|n| (n - 50.0) * (n - 50.0) / 50.0)
        .sum();
    assert!((530.0..770.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn a_bound_near_the_word_size_is_not_biased() {
    let mut dice = Dice::seeded(Seed(3));
    let low = (0..3000).filter(|_| dice.below(3 << 62) < 1 << 62).count();
    assert!(
        (900..1100).contains(&low),
        "a third is fair, and a half is the modulo bias: {low}"
    );
}

#[test]
fn a_pick_is_one_of_the_items() {
    let mut dice = Dice::seeded(Seed(3));
    assert_eq!(dice.pick(7..8), Some(7));
    assert_eq!(dice.pick(7..7), None);
}

#[test]
fn unseeded_makers_differ() {
    let huge = Rules::builder().pegs(10).colours(26).build().unwrap();
    assert_ne!(RandomMaker::new().hide(huge), RandomMaker::new().hide(huge));
}

#[test]
fn a_maker_judges_by_the_secret_if_there_is_one() {
    let (maker, round) = (RandomMaker::new(), Round::new(Rules::default()));
    assert_eq!(
        maker.judge(&round, Some(code("BGOP")), code("BBGG")),
        Some(Feedback::new(1, 1))
    );
    assert_eq!(maker.judge(&round, None, code("BBGG")), None);
}
