//! The searches behind a position, over either repertoire.

use super::{Value, Wins};
use crate::families::Member;
use crate::search::{
    Attempt, Context, Cost, IMPOSSIBLE, Misses, Repertoire, Threads, Totals, ideal,
};
use crate::symmetry::Symmetry;
use crate::watcher::Share;
use crate::{Budget, SolveError};

/// The questions of a [`Position`](super::Position), whose methods say what each means.
pub(super) trait Answers: Sync {
    fn value(&self, budget: &Budget<'_>) -> Result<Value, SolveError>;

    fn value_of(&self, guess: &Member, budget: &Budget<'_>) -> Result<Value, SolveError>;

    fn quickest(&self, budget: &Budget<'_>) -> Result<Member, SolveError>;

    fn wins_of(&self, guess: &Member, left: usize, budget: &Budget<'_>)
    -> Result<Wins, SolveError>;

    fn safest(&self, left: usize, budget: &Budget<'_>) -> Result<(Member, Wins), SolveError>;
}

pub(super) struct Study<R: Repertoire> {
    totals: Totals<R>,
    misses: Misses<R>,
    context: Context,
    set: Vec<R::Code>,
}

impl<R: Repertoire> Study<R> {
    pub(super) fn new(
        totals: Totals<R>,
        symmetry: Symmetry,
        candidates: &[Member],
        threads: Threads,
    ) -> Self {
        Self {
            set: totals.repertoire.set(candidates),
            misses: Misses::new(totals.repertoire.clone()),
            totals,
            context: Context {
                symmetry,
                left: None,
                threads,
            },
        }
    }

    fn repertoire(&self) -> &R {
        &self.totals.repertoire
    }

    fn least_total(&self, budget: &Budget<'_>) -> Result<Cost, SolveError> {
        (self.totals).least(&self.context, &self.set, budget, Share::none())
    }

    fn total_after(
        &self,
        guess: R::Code,
        limit: Cost,
        budget: &Budget<'_>,
    ) -> Result<Cost, SolveError> {
        (self.totals).after(
            &self.context,
            &self.set,
            guess,
            limit,
            budget,
            Share::none(),
        )
    }

    fn missed_after(
        &self,
        guess: R::Code,
        left: usize,
        limit: Cost,
        budget: &Budget<'_>,
    ) -> Result<Cost, SolveError> {
        (self.misses).after(
            &self.context.symmetry,
            &self.set,
            guess,
            left,
            limit,
            budget,
        )
    }

    /// The guesses that may cost less than `limit`. Those that can win come first.
    fn attempts(
        &self,
        limit: Cost,
        budget: &Budget<'_>,
    ) -> Result<Vec<Attempt<R::Code>>, SolveError> {
        let mut attempts =
            (self.repertoire()).attempts(&self.context.symmetry, &self.set, limit, budget)?;
        attempts.retain(|attempt| attempt.floor < limit);
        attempts.sort_by_cached_key(|attempt| !self.can_win(attempt.guess));
        Ok(attempts)
    }

    fn can_win(&self, guess: R::Code) -> bool {
        self.set.contains(&guess)
    }

    fn wins(&self, missed: Cost, proven: bool) -> Wins {
        Wins {
            found: self.set.len() as u64 - u64::from(missed),
            candidates: self.set.len() as u64,
            proven: proven || R::IS_COMPLETE || missed == 0,
        }
    }

    fn valued(&self, total: Cost, proven: bool) -> Value {
        Value {
            total: total.into(),
            candidates: self.set.len() as u64,
            proven: proven || R::IS_COMPLETE,
        }
    }
}

impl<R: Repertoire> Answers for Study<R> {
    fn value(&self, budget: &Budget<'_>) -> Result<Value, SolveError> {
        let total = self.least_total(budget)?;
        // A search always sees a guess that wastes one or none, so it is beaten only above that.
        Ok(self.valued(total, total <= ideal(self.set.len()) + 1))
    }

    fn value_of(&self, guess: &Member, budget: &Budget<'_>) -> Result<Value, SolveError> {
        let (guess, size) = (self.repertoire().code(guess), self.set.len() as Cost);
        let total = self.total_after(guess, IMPOSSIBLE, budget)?;
        if total == IMPOSSIBLE {
            let unchanged = self.value(budget)?;
            return Ok(self.valued(unchanged.total as Cost + size, unchanged.proven));
        }
        let mut sorted = Vec::new();
        let parts = self.repertoire().parts(&self.set, guess, &mut sorted);
        let least = size + parts.map(|part| ideal(part.len())).sum::<Cost>();
        Ok(self.valued(total, total <= least + 1))
    }

    fn quickest(&self, budget: &Budget<'_>) -> Result<Member, SolveError> {
        let total = self.least_total(budget)?;
        let attempts = self.attempts(total + 1, budget)?;
        let guess =
            (self.totals).first_reaching(&self.context, &self.set, attempts, total, budget)?;
        let guess = guess.ok_or(SolveError::NoCandidate)?;
        Ok(self.repertoire().member(guess))
    }

    fn wins_of(
        &self,
        guess: &Member,
        left: usize,
        budget: &Budget<'_>,
    ) -> Result<Wins, SolveError> {
        let missed = match left {
            0 => self.set.len() as Cost,
            _ => self.missed_after(self.repertoire().code(guess), left, IMPOSSIBLE, budget)?,
        };
        Ok(self.wins(missed, left <= 3))
    }

    fn safest(&self, left: usize, budget: &Budget<'_>) -> Result<(Member, Wins), SolveError> {
        let quickest = self.quickest(budget)?;
        let wins = self.wins_of(&quickest, left, budget)?;
        if wins.are_certain() || left == 0 {
            return Ok((quickest, wins));
        }
        let (repertoire, symmetry) = (self.repertoire(), &self.context.symmetry);
        let mut attempts = self.attempts(IMPOSSIBLE, budget)?;
        let resorts = repertoire.last_resorts(symmetry, &self.set, budget)?;
        attempts.extend(resorts.into_iter().map(|guess| Attempt { floor: 0, guess }));

        let mut best = repertoire.code(&quickest);
        let mut missed = (wins.candidates - wins.found) as Cost;
        for Attempt { guess, .. } in &attempts {
            let fewer = self.missed_after(*guess, left, missed, budget)?;
            if fewer < missed {
                (best, missed) = (*guess, fewer);
            }
        }
        if best != repertoire.code(&quickest) {
            // Any of the guesses may tie with it, so the first of the quickest is looked for.
            let mut limit = self
                .total_after(best, IMPOSSIBLE, budget)?
                .saturating_add(1);
            for Attempt { floor, guess } in attempts {
                if floor < limit && self.missed_after(guess, left, missed + 1, budget)? == missed {
                    let total = self.total_after(guess, limit, budget)?;
                    if total < limit {
                        (best, limit) = (guess, total);
                    }
                }
            }
        }
        Ok((repertoire.member(best), self.wins(missed, left <= 2)))
    }
}
