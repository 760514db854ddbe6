//! The formulas for skill and luck.

use std::fmt;

use crate::appraisal::Rated;

/// A score from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(u8);

impl Score {
    /// Rounds down, so that only full merit earns 100.
    pub(super) fn of_merit(merit: f64) -> Self {
        let most = if merit < 1.0 { 99 } else { 100 };
        Self(((merit * 100.0 + 1e-9) as u8).min(most))
    }

    pub(super) fn of_fortune(guesses: f64) -> Self {
        Self((50.0 + 50.0 * guesses.tanh()).round() as u8)
    }

    pub(super) fn mean(scores: impl ExactSizeIterator<Item = Self>) -> Option<Self> {
        let count = scores.len();
        let sum: usize = scores.map(|score| usize::from(score.0)).sum();
        Some(Self((sum + count / 2).checked_div(count)? as u8))
    }

    /// The number.
    pub fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The skill of `played`, from 0 to 1, as the product of two factors: 1 minus the guesses that it
/// needs beyond `best`, and its chance of winning in time as a share of the best chance.
pub(super) fn merit(played: &Rated, best: &Rated) -> f64 {
    if played.is_as_good_as(best) {
        return 1.0;
    }
    let pace = 1.0 - (played.needs.guesses - best.needs.guesses).clamp(0.0, 1.0);
    let chances = played.chance.zip(best.chance);
    pace * chances.map_or(1.0, |(own, best)| {
        own.found as f64 / best.found.max(1) as f64
    })
}
