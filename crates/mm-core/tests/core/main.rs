//! The rules, through the public interface.

mod drawing;
mod rounds;
mod rules;
mod scoring;
mod text;

use mm_core::{Code, LeadingZero, Peg, Repeats, Rules};
use proptest::test_runner::{Config, RngSeed};

/// A code in the classic colours' initials, or in digits.
fn code(text: &str) -> Code {
    let index = |c: char| "BGOPRY".find(c).or("0123456789".find(c)).unwrap();
    let pegs: Vec<Peg> = text.chars().map(|c| Peg::new(index(c)).unwrap()).collect();
    Code::new(&pegs).unwrap()
}

fn baseball() -> Rules {
    let digits = Rules::builder().pegs(3).colours(10).guesses(9);
    digits
        .repeats(Repeats::Forbidden)
        .leading_zero(LeadingZero::Forbidden)
        .build()
        .unwrap()
}

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
