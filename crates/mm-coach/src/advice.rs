use mm_core::{Code, Row, RowNumber, Rules};
use mm_solver::{Solver, Strategy};
use web_time::Instant;

use crate::{Basis, Coach, Diagnosis, OutOfTime, Plan, Precision, Survey};

/// When a strategy cannot be run in full, this many guesses are rated against this many codes.
pub(crate) const GUESSES_RATED: usize = 200;
pub(crate) const CODES_RATED: usize = 2000;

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

impl Advice {
    /// The advice after `rows`. If there is a guess to make, `plan` makes it from the codes that fit.
    pub(crate) fn after(
        rules: Rules,
        rows: &[Row],
        deadline: Instant,
        plan: impl FnOnce(Survey) -> Plan,
    ) -> Result<Self, OutOfTime> {
        let fits = |code: Code| RowNumber::ruling_out(code, rows).is_none();
        if let Some(won) = rows.iter().find(|row| row.wins() && fits(row.guess)) {
            return Ok(Self::Solved(won.guess));
        }
        let survey = Survey::of(rules, rows, deadline)?;
        Ok(if survey.codes().is_empty() {
            Self::Mend(Diagnosis::of(rules, rows, deadline))
        } else {
            Self::Play(plan(survey))
        })
    }
}

impl Survey {
    /// The choice of `strategy`, or the nearest that can be had in time; `None` if no code fits.
    pub(crate) fn choose(
        &self,
        rules: Rules,
        rows: &[Row],
        strategy: Strategy,
        coach: Coach,
        deadline: Instant,
    ) -> Option<(Code, Basis)> {
        let first = *self.codes().first()?;
        if self.precision() == Precision::Exact
            && (self.count() <= 2 || strategy == Strategy::Simple)
        {
            return Some((first, Basis::Strategy));
        }
        if rules.codes().count() <= Survey::LISTABLE {
            let solve = |strategy: Strategy| {
                // Lookahead ends by itself, and its guess is not to depend on the machine.
                let deadline = if strategy == Strategy::Lookahead {
                    coach.last_guard()
                } else {
                    deadline
                };
                let solver = Solver::new(rules).effort(coach.effort());
                solver.watcher(&deadline).next_guess(strategy, rows).ok()
            };
            // The stand-in comes first, while there is still time for it.
            let stand_in = (strategy.searches())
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
        let best = (self.spread(GUESSES_RATED)).min_by_key(|&guess| {
            self.split_some(guess, self.spread(CODES_RATED))
                .cost(rating)
        })?;
        Some((best, Basis::Sample))
    }
}

impl Coach {
    /// What `strategy` does after `rows`, whatever the guess limit.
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
        Advice::after(rules, rows, deadline, |survey| {
            let (guess, basis) = (survey.choose(rules, rows, strategy, self, deadline))
                .unwrap_or((survey.codes()[0], Basis::Sample));
            Plan::new(rows, survey, guess, basis)
        })
    }
}
