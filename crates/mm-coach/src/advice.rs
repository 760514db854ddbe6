use std::time::Instant;

use mm_config::Variant;
use mm_config::text::counted;
use mm_core::{Code, Row, RowNumber, Rules};
use mm_solver::{Solver, Split, Strategy};

use crate::survey::LISTABLE;
use crate::{Coach, Diagnosis, OutOfTime, Precision, Survey};

/// When a strategy cannot be run in full, this many guesses are rated against this many codes.
const GUESSES_RATED: usize = 200;
const CODES_RATED: usize = 2000;

/// What to do after some rows.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// Nothing: a row has won with this code.
    Solved(Code),
    /// Guess on.
    Play(Plan),
    /// Mend a row, for no code fits.
    Mend(Diagnosis),
}

/// How a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// By the strategy asked for, in full.
    Strategy,
    /// By `expected-size`, as the optimal guess was out of reach.
    StandIn,
    /// From some of the codes that fit, as the board is too large to rate every guess.
    Sample,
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
}

impl Survey {
    pub(crate) fn split(&self, guess: Code) -> Split {
        Split::new(guess, self.codes().iter().copied())
    }

    /// The codes that `split` leaves on average, scaled from a sample to the whole.
    pub(crate) fn expected(&self, split: &Split) -> f64 {
        match self.codes().len() {
            sampled @ 2.. if self.precision() == Precision::Estimate => {
                1.0 + (split.expected() - 1.0) * (self.count() - 1) as f64 / (sampled - 1) as f64
            }
            _ => split.expected(),
        }
    }

    /// The choice of `strategy`, or the nearest that can be had in time; `None` if no code fits.
    pub(crate) fn choose(
        &self,
        rules: Rules,
        rows: &[Row],
        strategy: Strategy,
        deadline: Instant,
    ) -> Option<(Code, Basis)> {
        let first = *self.codes().first()?;
        if self.precision() == Precision::Exact
            && (self.count() <= 2 || strategy == Strategy::Simple)
        {
            return Some((first, Basis::Strategy));
        }
        if rules.codes().count() <= LISTABLE {
            let solve = |strategy| {
                Solver::new(rules)
                    .watcher(&deadline)
                    .next_guess(strategy, rows)
                    .ok()
            };
            // The stand-in comes first, while there is still time for it.
            let stand_in = (strategy == Strategy::Optimal)
                .then(|| solve(Strategy::ExpectedSize))
                .flatten();
            let chosen = solve(strategy)
                .map(|guess| (guess, Basis::Strategy))
                .or(stand_in.map(|guess| (guess, Basis::StandIn)));
            if chosen.is_some() {
                return chosen;
            }
        }
        let rating = strategy.rating().or(Strategy::ExpectedSize.rating())?;
        let spread = |wanted: usize| {
            self.codes()
                .iter()
                .copied()
                .step_by(self.codes().len().div_ceil(wanted))
        };
        let best = spread(GUESSES_RATED)
            .min_by_key(|&guess| Split::new(guess, spread(CODES_RATED)).cost(rating))?;
        Some((best, Basis::Sample))
    }
}

impl Plan {
    /// `Play BGBO.`, and why.
    pub fn describe(&self, variant: &Variant) -> String {
        let (guess, precision) = (variant.write_code(self.guess), self.survey.precision());
        let effect = match precision {
            Precision::Exact if self.survey.count() == 1 => {
                return format!("Play {guess}. It is the only code left.");
            }
            Precision::Exact if self.worst == 1 => {
                format!(
                    "each of the {} codes would answer it differently",
                    self.survey.count()
                )
            }
            Precision::Exact => format!(
                "it leaves {} at worst and {:.1} on average",
                counted(self.worst, "code"),
                self.expected
            ),
            Precision::Estimate => format!(
                "by an estimate it leaves {} codes at worst and {} on average",
                precision.write(self.worst),
                precision.write(self.expected.round() as u64)
            ),
        };
        let chance = if self.could_win {
            "It could win, and"
        } else {
            "It cannot be the secret, but it tells the most:"
        };
        let basis = match self.basis {
            Basis::Strategy => "",
            Basis::StandIn => {
                " The optimal guess was out of reach in the time, so this is the choice of expected-size."
            }
            Basis::Sample => {
                " It is the best of a sample, as there was too much to rate every guess."
            }
        };
        format!("Play {guess}. {chance} {effect}.{basis}")
    }
}

impl Coach {
    /// What `strategy` does after `rows`.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn advise(
        self,
        rules: Rules,
        rows: &[Row],
        strategy: Strategy,
    ) -> Result<Advice, OutOfTime> {
        let deadline = self.deadline();
        let fits = |code: Code| RowNumber::ruling_out(code, rows).is_none();
        if let Some(won) = rows.iter().find(|row| row.wins() && fits(row.guess)) {
            return Ok(Advice::Solved(won.guess));
        }
        let survey = Survey::of(rules, rows, deadline)?;
        let Some((guess, basis)) = survey.choose(rules, rows, strategy, deadline) else {
            return Ok(Advice::Mend(Diagnosis::of(rules, rows, deadline)));
        };
        let split = survey.split(guess);
        let scale = survey.count() as f64 / survey.codes().len() as f64;
        let (worst, expected) = (
            (f64::from(split.worst()) * scale).round() as u64,
            survey.expected(&split),
        );
        Ok(Advice::Play(Plan {
            survey,
            guess,
            could_win: fits(guess),
            worst,
            expected,
            basis,
        }))
    }
}
