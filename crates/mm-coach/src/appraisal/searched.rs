//! An appraisal by the solver.

use mm_core::Code;
use mm_solver::{Budget, Effort, Method, Position, SolveError};

use super::allowance::Allowance;
use super::search_space::SearchSpace;
use super::{Appraisal, Question, Rated};
use crate::{Chance, Figure};

/// A position whose value the solver has found.
pub(super) struct Searched<'a> {
    position: Position<'a>,
    method: Method,
    value: Figure,
    quickest: Code,
}

impl<'a> Searched<'a> {
    pub(super) fn new(
        space: &SearchSpace<'a>,
        method: Method,
        allowance: &mut Allowance,
    ) -> Option<Self> {
        if allowance.is_exhausted() {
            return None;
        }
        let position = space.position(method)?;
        let (value, quickest) = allowance.spend(method, |budget| {
            Ok((position.value(budget)?.into(), position.quickest(budget)?))
        })?;
        Some(Self {
            position,
            method,
            value,
            quickest,
        })
    }

    /// `None` if a rival is too much for this method.
    pub(super) fn appraise(
        &self,
        question: Question<'_>,
        space: &SearchSpace<'_>,
        allowance: &mut Allowance,
    ) -> Option<Appraisal> {
        let rate = |&guess: &Code| {
            let needs =
                allowance.spend(self.method, |budget| self.position.value_of(guess, budget));
            Some(Rated::unlimited(guess, needs?.into()))
        };
        let unlimited = Appraisal {
            value: self.value,
            best: Rated::unlimited(self.quickest, self.value),
            rivals: question.rivals.iter().map(rate).collect::<Option<_>>()?,
            limit_binds: false,
        };
        let Some(left) = question.left else {
            return Some(unlimited);
        };
        let mut limited = |position: &Position<'_>, method: Method| {
            allowance.spend(method, |budget| within(left, &unlimited, position, budget))
        };
        // Chances can be far harder than totals, so they may settle for a weaker method alone.
        let weaker = [Effort::default(), Effort::LEAST].map(Method::Lookahead);
        let skipped = usize::from(self.method != Method::Proof);
        let limited = limited(&self.position, self.method).or_else(|| {
            (weaker.into_iter().skip(skipped))
                .filter(|&method| method != self.method)
                .find_map(|method| limited(&space.position(method)?, method))
        });
        Some(limited.unwrap_or(unlimited))
    }
}

/// `unlimited`, with the chances of a player who has `left` guesses.
fn within(
    left: usize,
    unlimited: &Appraisal,
    position: &Position<'_>,
    budget: &Budget<'_>,
) -> Result<Appraisal, SolveError> {
    let with_chance = |rated: &Rated| {
        let wins = position.wins_of(rated.guess, left, budget)?;
        let chance = Some(Chance::of(wins, left));
        Ok(Rated { chance, ..*rated })
    };
    let mut best: Rated = with_chance(&unlimited.best)?;
    let limit_binds = !best.chance.is_some_and(Chance::is_certain);
    if limit_binds {
        let (guess, wins) = position.safest(left, budget)?;
        let safest = Rated {
            guess,
            needs: position.value_of(guess, budget)?.into(),
            chance: Some(Chance::of(wins, left)),
        };
        if best.chance.is_none_or(|usual| usual.found < wins.found) {
            best = safest;
        } else if let Some(chance) = &mut best.chance {
            // Its chance is proven to be the best only if the search for a better one was a proof.
            chance.proven = wins.proven;
        }
    }
    Ok(Appraisal {
        value: unlimited.value,
        best,
        rivals: (unlimited.rivals.iter().map(with_chance)).collect::<Result<_, SolveError>>()?,
        limit_binds,
    })
}
