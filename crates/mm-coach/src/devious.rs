use std::cmp::Reverse;

use mm_core::{Code, CodeMaker, Feedback, Round, Rules};
use mm_solver::Split;

/// Never commits to a secret, and never lies: it gives the feedback that leaves the most codes.
///
/// Of equal parts it takes the lowest feedback, so it concedes only when it must.
#[derive(Clone, Copy, Debug, Default)]
pub struct DeviousMaker;

impl DeviousMaker {
    /// The most codes that it plays with, since it goes through them all at each guess.
    pub const LIMIT: u64 = 1 << 24;
}

impl CodeMaker for DeviousMaker {
    fn hide(&self, _: Rules) -> Option<Code> {
        None
    }

    /// `None` past [`DeviousMaker::LIMIT`], or if no code fits the round.
    fn judge(&self, round: &Round, _: Option<Code>, guess: Code) -> Option<Feedback> {
        (round.rules().codes().count() <= Self::LIMIT).then_some(())?;
        let split = Split::under(round.rules().scoring(), guess, round.candidates());
        let parts = split.parts().iter();
        let largest = parts.min_by_key(|&&(feedback, size)| (Reverse(size), feedback))?;
        Some(largest.0)
    }
}
