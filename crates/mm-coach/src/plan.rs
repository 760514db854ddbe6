use mm_core::{Code, Row, RowNumber};
use mm_notation::Variant;
use mm_words::{Text, say};

use crate::{Chance, Figure, Precision, Survey};

/// How a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// By the strategy asked for, in full.
    Strategy,
    /// By `expected-size`, as the guess of a strategy that searches was out of reach.
    StandIn,
    /// From some of the codes that fit, as the board is too large to rate every guess.
    Sample,
    /// As the one that needs the fewest guesses.
    Quickest,
    /// As the one with the best chance of winning before the guesses run out.
    Safest,
}

/// A guess, and what it will do. The counts are as precise as the survey.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// The codes that fit now.
    pub survey: Survey,
    /// What to play.
    pub guess: Code,
    /// Whether it fits every row.
    pub could_win: bool,
    /// The most codes that it can leave. A win counts as one.
    pub worst: u64,
    /// The mean number of codes that it leaves. A win counts as one.
    pub expected: f64,
    /// How it was chosen.
    pub basis: Basis,
    /// The guesses that it takes on average, itself included, if that was worked out.
    pub needs: Option<Figure>,
    /// Its chance of winning in time, if it was chosen for that.
    pub chance: Option<Chance>,
}

impl Plan {
    pub(crate) fn new(rows: &[Row], survey: &Survey, guess: Code, basis: Basis) -> Self {
        let split = survey.split(guess);
        Self {
            guess,
            could_win: RowNumber::ruling_out(guess, rows).is_none(),
            worst: survey.scaled(split.worst()),
            expected: survey.expected(&split),
            basis,
            needs: None,
            chance: None,
            survey: survey.clone(),
        }
    }

    /// `Play BGBO.`, with its effect on the codes left, and any caveat on how it was chosen.
    pub fn summary(&self, variant: &Variant) -> Text {
        let play = say!("play", guess = variant.code_text(self.guess));
        match self.chance {
            _ if self.survey.precision() == Precision::Exact && self.survey.count() == 1 => {
                play.then(say!("only-code-left"))
            }
            Some(chance) if chance.guesses_left == 1 => play.then(say!("last-guess", chance)),
            _ => {
                let (could_win, effect) = (self.could_win, self.effect());
                let effect = say!("guess-effect", could_win, effect);
                play.then(effect).then(self.caveat())
            }
        }
    }

    /// A sentence saying that no guess is quicker, if that is why it was chosen.
    pub fn pace(&self) -> Option<Text> {
        let needs = (self.needs).filter(|_| self.chance.is_none() && self.survey.count() > 1)?;
        Some(say!("none-quicker", is_proven = needs.proven, needs))
    }

    fn effect(&self) -> Text {
        match self.survey.precision() {
            Precision::Exact if self.worst == 1 => say!("effect-tells-all"),
            Precision::Exact => say!(
                "effect-leaves",
                codes = self.worst,
                average = format!("{:.1}", self.expected)
            ),
            estimate => say!(
                "effect-estimated",
                codes = estimate.count_text(self.worst),
                average = estimate.count_text(self.expected.round() as u64)
            ),
        }
    }

    fn caveat(&self) -> Option<Text> {
        if let Some(chance) = self.chance {
            let guesses = chance.guesses_left;
            return Some(match chance.is_certain() {
                true => say!("makes-sure", guesses),
                false => say!("best-chance", guesses, is_proven = chance.proven, chance),
            });
        }
        match self.basis {
            Basis::StandIn => Some(say!("by-stand-in")),
            Basis::Sample => Some(say!("from-a-sample")),
            Basis::Strategy | Basis::Quickest | Basis::Safest => None,
        }
    }
}
