//! What to play next.

use mm_core::{Code, Row, RowNumber, Rules};
use mm_solver::{Budget, Effort, Solver, Split, Strategy};
use web_time::Instant;

use crate::appraisal::{Appraisal, Appraiser, CODES_RATED, GUESSES_RATED, Question, remainder};
use crate::{Basis, Chance, Coach, Diagnosis, OutOfTime, Plan, Precision, Survey};

/// What to do after some rows.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// Nothing: a row has won with this code.
    Solved(Code),
    /// Make another guess.
    Play(Plan),
    /// Correct a row, since no code fits them all.
    Mend(Diagnosis),
}

/// How the next guess is chosen for someone who asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Adviser {
    /// As `knuth` does while that is sure to win in time, and from then on as [`Adviser::Best`].
    #[default]
    Usual,
    /// By this strategy, whatever the limit. The effort is for [`Strategy::Lookahead`].
    Strategy(Strategy, Effort),
    /// By perfect play. Where the guess limit binds, that is the guess with the best chance of
    /// winning in time. Otherwise it needs the fewest guesses, and of such guesses it is one that
    /// can win, if there is one. A hint, the assistant and a review all name this guess.
    Best,
}

impl From<Strategy> for Adviser {
    fn from(strategy: Strategy) -> Self {
        Self::Strategy(strategy, Effort::default())
    }
}

/// Rows, and the codes that fit them, with a deadline for choosing a guess.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub(crate) rules: Rules,
    pub(crate) rows: &'a [Row],
    pub(crate) survey: &'a Survey,
    pub(crate) deadline: Instant,
}

impl<'a> Situation<'a> {
    pub(crate) fn question(self) -> Question<'a> {
        Question::new(self.rules, self.rows, self.survey)
    }
}

impl Coach {
    /// What `strategy` does after `rows`, whatever the guess limit.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn advise(
        &self,
        rules: Rules,
        rows: &[Row],
        strategy: Strategy,
    ) -> Result<Advice, OutOfTime> {
        self.ask(strategy.into(), rules, rows)
    }

    /// What `adviser` plays after `rows`.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn ask(&self, adviser: Adviser, rules: Rules, rows: &[Row]) -> Result<Advice, OutOfTime> {
        let fits = |code: Code| RowNumber::ruling_out(code, rows).is_none();
        if let Some(won) = rows.iter().find(|row| row.wins() && fits(row.guess)) {
            return Ok(Advice::Solved(won.guess));
        }
        let deadline = self.deadline();
        let survey = &Survey::of(rules, rows, deadline)?;
        let (strategy, effort) = match adviser {
            Adviser::Usual => (Strategy::Knuth, Effort::default()),
            Adviser::Strategy(strategy, effort) => (strategy, effort),
            Adviser::Best => (Strategy::ExpectedSize, Effort::default()),
        };
        let situation = Situation {
            rules,
            rows,
            survey,
            deadline,
        };
        let Some((guess, basis)) = self.choose(situation, strategy, effort) else {
            return Ok(Advice::Mend(Diagnosis::of(rules, rows, deadline)));
        };
        let better = match adviser {
            Adviser::Usual => self.safer_plan(situation, guess),
            Adviser::Strategy(..) => None,
            Adviser::Best => Some(self.best_plan(situation, guess)),
        };
        let plan = better.unwrap_or_else(|| Plan::new(rows, survey, guess, basis));
        Ok(Advice::Play(plan))
    }

    /// The guess of `strategy`, or the nearest that can be had in time; `None` if no code fits.
    pub(crate) fn choose(
        &self,
        situation: Situation<'_>,
        strategy: Strategy,
        effort: Effort,
    ) -> Option<(Code, Basis)> {
        let Situation {
            rules,
            rows,
            survey,
            ..
        } = situation;
        let first = *survey.codes().first()?;
        if survey.precision() == Precision::Exact
            && (survey.count() <= 2 || strategy == Strategy::Simple)
        {
            return Some((first, Basis::Strategy));
        }
        if rules.codes().count() <= Survey::LISTABLE {
            let solve = |strategy: Strategy, basis: Basis| {
                // Lookahead ends by itself, and its guess must not depend on the machine's speed.
                let deadline = match strategy {
                    Strategy::Lookahead => self.hard_deadline(),
                    _ => situation.deadline,
                };
                let solver = Solver::new(rules).effort(effort).watcher(&deadline);
                Some((solver.next_guess(strategy, rows).ok()?, basis))
            };
            // The fallback comes first, while there is still time for it.
            let fallback =
                (strategy.searches()).then(|| solve(Strategy::ExpectedSize, Basis::StandIn));
            if let Some(chosen) = solve(strategy, Basis::Strategy).or(fallback.flatten()) {
                return Some(chosen);
            }
        } else if let Some(chosen) = best_rated(situation, strategy) {
            return Some(chosen);
        }
        let rating = strategy.rating().or(Strategy::ExpectedSize.rating())?;
        let cost = |&guess: &Code| {
            Split::under(rules.scoring(), guess, survey.spread(CODES_RATED)).cost(rating)
        };
        Some((
            survey.spread(GUESSES_RATED).min_by_key(cost)?,
            Basis::Sample,
        ))
    }

    /// The plan of perfect play. Among equally good guesses it prefers `usual`.
    fn best_plan(&self, situation: Situation<'_>, usual: Code) -> Plan {
        let Situation { rules, rows, .. } = situation;
        let study = self.studies.get(rules);
        let mut appraiser =
            Appraiser::new(rules, study.as_deref(), self.hard_deadline()).thorough();
        let mut appraisal = appraiser.appraise(situation.question().about(&[usual]));
        appraisal.best = appraisal.best.or_usual(&appraisal.rivals[0], rows);
        plan_of(&appraisal, situation)
    }

    /// The plan with the best chance of winning in time, if `usual` is known to risk losing.
    fn safer_plan(&self, situation: Situation<'_>, usual: Code) -> Option<Plan> {
        let rules = situation.rules;
        let rivals = [usual];
        let question = situation.question().about(&rivals);
        let study = self.studies.get(rules);
        let mut appraiser =
            Appraiser::new(rules, study.as_deref(), self.hard_deadline()).thorough();
        if !appraiser.may_lose(question, usual) {
            return None;
        }
        let mut appraisal = appraiser.appraise(question);
        appraisal.limit_binds = true;
        let is_safe = appraisal.rivals[0].chance.is_none_or(Chance::is_certain);
        (!is_safe).then(|| plan_of(&appraisal, situation))
    }
}

/// The guess of `strategy` on a board too large to list, if all the codes that fit are known.
fn best_rated(situation: Situation<'_>, strategy: Strategy) -> Option<(Code, Basis)> {
    let Situation {
        rules,
        rows,
        survey,
        deadline,
    } = situation;
    let remainder = remainder(rules, rows, survey)?;
    let guess = (remainder.best_rated(strategy, &Budget::unlimited().watcher(&deadline))).ok()?;
    let basis = match remainder.rates_every_guess() || survey.split(guess).worst() == 1 {
        true if strategy.searches() => Basis::StandIn,
        true => Basis::Strategy,
        false => Basis::Sample,
    };
    Some((guess, basis))
}

fn plan_of(appraisal: &Appraisal, situation: Situation<'_>) -> Plan {
    let best = appraisal.best;
    let chance = best.chance.filter(|_| appraisal.limit_binds);
    let basis = chance.map_or(Basis::Quickest, |_| Basis::Safest);
    Plan {
        chance,
        needs: Some(best.needs),
        ..Plan::new(situation.rows, situation.survey, best.guess, basis)
    }
}
