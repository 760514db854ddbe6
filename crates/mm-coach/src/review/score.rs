//! The formulas for skill and luck.

use std::fmt;

use mm_core::{Feedback, Row};
use mm_solver::Split;

/// What is kept of its skill by a guess that cannot win, when the best one could win and would
/// otherwise leave a single code.
pub(super) const MISSED_CHANCE: f64 = 0.9;

/// A mark from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(u8);

impl Score {
    /// Rounds down, so that only a full share earns 100.
    pub(super) fn of(share: f64) -> Self {
        Self((share.clamp(0.0, 1.0) * 100.0 + 1e-9) as u8)
    }

    pub(super) fn mean(scores: impl ExactSizeIterator<Item = Self>) -> Option<Self> {
        let count = scores.len();
        let sum: usize = scores.map(|score| usize::from(score.0)).sum();
        Some(Self((sum + count / 2).checked_div(count)? as u8))
    }

    /// The mark.
    pub fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A guess's share of the best guess's progress. Codes fall by a factor with each guess, so
/// progress is the log of that factor.
pub(super) fn progress(before: f64, expected: f64, best_expected: f64) -> f64 {
    if expected <= best_expected {
        1.0
    } else {
        (before / expected).ln() / (before / best_expected).ln()
    }
}

/// The share of secrets that would have left more codes, with ties counted half. A win leaves none.
pub(super) fn luck(split: &Split, row: Row) -> f64 {
    let left = |feedback: Feedback| {
        if (Row { feedback, ..row }).wins() {
            0
        } else {
            split.size(feedback).max(1)
        }
    };
    let (mut worse, mut all) = (0.0, 0.0);
    for &(feedback, size) in split.parts() {
        worse +=
            f64::from(size) * f64::from(left(feedback).cmp(&left(row.feedback)) as i8 + 1) / 2.0;
        all += f64::from(size);
    }
    worse / all
}
