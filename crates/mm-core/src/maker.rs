use std::sync::{Mutex, PoisonError};

use crate::{Code, Dice, Feedback, Round, Rules, Seed};

/// The side that hides a code and judges guesses.
///
/// The caller keeps the secret and hands it back, so that one maker serves many rounds and a
/// stored round can be taken up again.
pub trait CodeMaker: Send + Sync {
    /// The secret for a new round, or `None` if this maker does not commit to one.
    fn hide(&self, rules: Rules) -> Option<Code>;

    /// The feedback for `guess` after the rows of `round`, or `None` if only a person can
    /// give it. By default, the honest score against `secret`.
    fn judge(&self, round: &Round, secret: Option<Code>, guess: Code) -> Option<Feedback> {
        secret.map(|secret| round.rules().score(secret, guess))
    }
}

/// Draws each secret uniformly from the legal codes, and judges honestly.
#[derive(Debug, Default)]
pub struct RandomMaker(Mutex<Dice>);

impl RandomMaker {
    /// A maker whose secrets nobody can predict.
    pub fn new() -> Self {
        Self::default()
    }

    /// A maker that draws the same secrets, in the same order, for this seed.
    pub fn seeded(seed: Seed) -> Self {
        Self(Mutex::new(Dice::seeded(seed)))
    }
}

impl CodeMaker for RandomMaker {
    fn hide(&self, rules: Rules) -> Option<Code> {
        let mut dice = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Some(rules.codes().draw(&mut dice))
    }
}
