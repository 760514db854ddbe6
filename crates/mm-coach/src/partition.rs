use std::cmp::Reverse;

use mm_config::Variant;
use mm_core::{Code, Feedback, Row, RowNumber};
use mm_words::{Text, say};

use crate::{Precision, Survey};

/// How a guess splits the codes that fit, by the feedback that each would give it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Partition {
    /// The guess.
    pub guess: Code,
    /// Whether it fits every row.
    pub could_win: bool,
    /// Each feedback that it can earn with the codes that would then be left, the most first.
    pub parts: Vec<(Feedback, u64)>,
    /// Whether those were counted.
    pub precision: Precision,
}

impl Survey {
    /// How `guess` splits these codes, which are those that fit `rows`.
    pub fn partition(&self, rows: &[Row], guess: Code) -> Partition {
        let split = self.split(guess);
        let mut parts: Vec<_> = (split.parts().iter())
            .map(|&(feedback, size)| (feedback, self.scaled(size)))
            .collect();
        parts.sort_by_key(|&(_, size)| Reverse(size));
        Partition {
            guess,
            could_win: RowNumber::ruling_out(guess, rows).is_none(),
            parts,
            precision: self.precision(),
        }
    }
}

/// The way in which one partition is finer than another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edge {
    SmallerWorst,
    MoreAnswers,
    SmallerAverage,
}

impl Partition {
    /// The codes in all its parts.
    pub fn codes(&self) -> u64 {
        self.parts.iter().map(|&(_, size)| size).sum()
    }

    /// The most codes that it can leave. A win counts as one.
    pub fn worst(&self) -> u64 {
        self.parts.first().map_or(0, |&(_, size)| size)
    }

    /// The codes that it leaves on average, times the codes that there are.
    fn crowding(&self) -> u128 {
        self.parts
            .iter()
            .map(|&(_, size)| u128::from(size).pow(2))
            .sum()
    }

    /// How it is finer than `other`, unless it leaves as many codes on average.
    pub(crate) fn edge_over(&self, other: &Self) -> Option<Edge> {
        if self.crowding() >= other.crowding() {
            None
        } else if self.worst() < other.worst() {
            Some(Edge::SmallerWorst)
        } else if self.parts.len() > other.parts.len() {
            Some(Edge::MoreAnswers)
        } else {
            Some(Edge::SmallerAverage)
        }
    }

    /// Why its guess, which is known to be the better, is better than that of `other`. It names only
    /// what it does have over the other.
    pub fn advantage_over(&self, other: &Self, variant: &Variant) -> Text {
        let guess = variant.code_text(self.guess);
        let merit = match self.edge_over(other) {
            Some(Edge::SmallerWorst) if self.worst() == 1 && self.precision == Precision::Exact => {
                say!("merit-tells-all")
            }
            Some(Edge::SmallerWorst) => say!(
                "merit-worst",
                codes = self.precision.count_text(self.worst()),
                others = self.precision.count_text(other.worst())
            ),
            Some(Edge::MoreAnswers) => say!(
                "merit-answers",
                answers = self.parts.len(),
                others = other.parts.len()
            ),
            Some(Edge::SmallerAverage) => say!("merit-average"),
            None if self.could_win && !other.could_win => {
                return say!("better-as-it-can-win", guess);
            }
            None => say!("merit-later"),
        };
        match (self.could_win, other.could_win) {
            (true, false) => say!("better-and-can-win", guess, merit),
            (false, true) => say!("better-but-cannot-win", guess, merit),
            _ => say!("better", guess, merit),
        }
    }
}
