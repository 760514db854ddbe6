use mm_config::Variant;
use mm_config::text::counted;
use mm_core::{Code, Row, RowNumber};

use crate::{Chance, Figure, Precision, Survey};

/// How a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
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
    pub(crate) fn new(rows: &[Row], survey: Survey, guess: Code, basis: Basis) -> Self {
        let split = survey.split(guess);
        Self {
            guess,
            could_win: RowNumber::ruling_out(guess, rows).is_none(),
            worst: survey.worst(&split),
            expected: survey.expected(&split),
            basis,
            needs: None,
            chance: None,
            survey,
        }
    }

    /// `Play BGBO.`, and why.
    pub fn describe(&self, variant: &Variant) -> String {
        let guess = variant.write_code(self.guess);
        if self.survey.precision() == Precision::Exact && self.survey.count() == 1 {
            return format!("Play {guess}. It is the only code left.");
        }
        if let Some(chance) = self.chance.filter(|chance| chance.guesses_left == 1) {
            return format!(
                "Play {guess}. This is the last guess, so it has to be a code that fits. Its chance of winning is {chance}."
            );
        }
        let opening = match (self.could_win, self.basis) {
            (true, _) => "It could win, and",
            (false, Basis::Quickest | Basis::Safest) => "It cannot be the secret, but",
            (false, _) => "It cannot be the secret, but it tells the most:",
        };
        format!(
            "Play {guess}. {opening} {}.{}",
            self.effect(),
            self.reason()
        )
    }

    fn effect(&self) -> String {
        match self.survey.precision() {
            Precision::Exact if self.worst == 1 => format!(
                "each of the {} codes would answer it differently",
                self.survey.count()
            ),
            Precision::Exact => format!(
                "it leaves {} at worst and {:.1} on average",
                counted(self.worst, "code"),
                self.expected
            ),
            estimate => format!(
                "by an estimate it leaves {} codes at worst and {} on average",
                estimate.write(self.worst),
                estimate.write(self.expected.round() as u64)
            ),
        }
    }

    /// A sentence, after a space, on how it was chosen; nothing if a strategy chose it in full.
    fn reason(&self) -> String {
        match (self.chance, self.needs, self.basis) {
            (Some(chance), ..) => {
                let left = counted(chance.guesses_left, "guess");
                match (chance.is_certain(), chance.proven) {
                    (true, _) => format!(" With {left} left, it makes sure of the win: the chance is {chance}."),
                    (_, true) => format!(" With {left} left, it has the best chance of winning: {chance}."),
                    _ => format!(" With {left} left, it has the best chance of winning that the coach found: {chance}."),
                }
            }
            (_, Some(needs), _) if needs.proven => {
                format!(" No guess is quicker: from here it takes {needs} guesses on average.")
            }
            (_, Some(needs), _) => format!(
                " The coach found no quicker guess: from here it takes {needs} guesses on average."
            ),
            (.., Basis::StandIn) => {
                " The strategy's own guess was out of reach in the time, so this is the choice of expected-size.".to_owned()
            }
            (.., Basis::Sample) => {
                " It is the best of a sample, as there was too much to rate every guess.".to_owned()
            }
            _ => String::new(),
        }
    }
}
