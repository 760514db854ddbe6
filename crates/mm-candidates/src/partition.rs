use mm_core::{Code, Feedback};
use mm_notation::Variant;
use mm_words::{Text, say};

use crate::Precision;

/// A figure is clearly less than another if it is at most this share of it.
const CLEARLY: f64 = 0.93;
/// With so few codes, the chance to win at once is worth a mention beside any other reason.
const FEW: u64 = 20;
/// A lead of less than this many guesses is slight.
const SLIGHT: f64 = 0.05;

/// How a guess splits the codes that fit, by the feedback that each would give it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Partition {
    /// The guess.
    pub guess: Code,
    /// Whether it fits every row.
    pub could_win: bool,
    /// Each feedback that it can earn, with the number of codes left after it, the largest first.
    pub parts: Vec<(Feedback, u64)>,
    /// Whether those numbers are exact.
    pub precision: Precision,
}

/// The way in which one partition is finer than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// Its largest part is smaller.
    SmallerWorst,
    /// It has more parts.
    MoreAnswers,
    /// It only leaves fewer codes on average.
    SmallerAverage,
}

impl Partition {
    /// The number of codes in all its parts.
    pub fn codes(&self) -> u64 {
        self.parts.iter().map(|&(_, size)| size).sum()
    }

    /// The most codes that it can leave. A win counts as one.
    pub fn worst(&self) -> u64 {
        self.parts.first().map_or(0, |&(_, size)| size)
    }

    /// The sum of the squares of its parts, which grows with the codes that it leaves on average.
    fn crowding(&self) -> u128 {
        let square = |&(_, size): &(Feedback, u64)| u128::from(size).pow(2);
        self.parts.iter().map(square).sum()
    }

    /// How it is finer than `other`; `None` if it is not, or by too little to matter.
    pub fn edge_over(&self, other: &Self) -> Option<Edge> {
        let is_clearly_less = |less: u128, more: u128| (less as f64) <= CLEARLY * more as f64;
        let [parts, other_parts] = [self, other].map(|it| it.parts.len() as u128);
        if self.crowding() < other.crowding()
            && is_clearly_less(self.worst().into(), other.worst().into())
        {
            Some(Edge::SmallerWorst)
        } else if is_clearly_less(other_parts, parts) {
            Some(Edge::MoreAnswers)
        } else {
            is_clearly_less(self.crowding(), other.crowding()).then_some(Edge::SmallerAverage)
        }
    }

    /// A sentence on why its guess is better than that of `other`, which the caller must know to be
    /// so, by a `lead` of this many guesses. It names only what can account for that lead.
    pub fn advantage_over(&self, other: &Self, lead: f64, variant: &Variant) -> Text {
        let guess = variant.code_text(self.guess);
        // The chance to win at once saves one guess for one of the codes.
        let winning_counts =
            self.could_win && !other.could_win && 1.0 / self.codes() as f64 >= lead / 2.0;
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
            None if lead < SLIGHT => return say!("slightly-better", guess),
            None if winning_counts => return say!("better-as-it-can-win", guess),
            None => say!("merit-later"),
        };
        match (self.could_win, other.could_win) {
            (true, false) if winning_counts || self.codes() <= FEW => {
                say!("better-and-can-win", guess, merit)
            }
            (false, true) => say!("better-but-cannot-win", guess, merit),
            _ => say!("better", guess, merit),
        }
    }
}
