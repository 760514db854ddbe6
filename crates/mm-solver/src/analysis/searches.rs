//! The searches behind a position, over any guess set.

use super::{Value, Wins};
use crate::error::Result;
use crate::member::Member;
use crate::search::{Attempt, Context, Cost, GuessSet, IMPOSSIBLE, Misses, Totals, ideal};
use crate::watcher::Progress;
use crate::{Budget, SolveError};

/// The questions of a [`Position`](super::Position), whose methods say what each means.
pub(super) trait Queries: Sync {
    fn value(&self, budget: &Budget<'_>) -> Result<Value>;

    fn value_of(&self, guess: &Member, budget: &Budget<'_>) -> Result<Value>;

    fn quickest(&self, budget: &Budget<'_>) -> Result<Member>;

    fn wins_of(&self, guess: &Member, left: usize, budget: &Budget<'_>) -> Result<Wins>;

    fn safest(&self, left: usize, budget: &Budget<'_>) -> Result<(Member, Wins)>;
}

pub(super) struct Searches<R: GuessSet> {
    totals: Totals<R>,
    misses: Misses<R>,
    context: Context,
    set: Vec<R::Code>,
}

impl<R: GuessSet> Searches<R> {
    pub(super) fn boxed<'a>(
        totals: Totals<R>,
        context: Context,
        candidates: &[Member],
    ) -> Box<dyn Queries + 'a>
    where
        R: 'a,
    {
        Box::new(Self {
            set: totals.guess_set.set(candidates),
            misses: Misses::new(totals.guess_set.clone()),
            totals,
            context,
        })
    }

    fn guess_set(&self) -> &R {
        &self.totals.guess_set
    }

    fn least_total(&self, budget: &Budget<'_>) -> Result<Cost> {
        (self.totals).least(&self.context, &self.set, budget, Progress::none())
    }

    fn total_after(&self, guess: R::Code, limit: Cost, budget: &Budget<'_>) -> Result<Cost> {
        let Self { context, set, .. } = self;
        (self.totals).after(context, set, guess, limit, budget, Progress::none())
    }

    fn missed_after(
        &self,
        guess: R::Code,
        left: usize,
        limit: Cost,
        budget: &Budget<'_>,
    ) -> Result<Cost> {
        let symmetry = &self.context.symmetry;
        (self.misses).after(symmetry, &self.set, guess, left, limit, budget)
    }

    /// The guesses that may cost less than `limit`. Those that can win come first.
    fn attempts(&self, limit: Cost, budget: &Budget<'_>) -> Result<Vec<Attempt<R::Code>>> {
        let mut attempts =
            (self.guess_set()).attempts(&self.context.symmetry, &self.set, limit, budget)?;
        attempts.retain(|attempt| attempt.floor < limit);
        let (winners, others): (Vec<_>, _) =
            (attempts.into_iter()).partition(|it| self.can_win(it.guess));
        Ok([winners, others].concat())
    }

    fn can_win(&self, guess: R::Code) -> bool {
        self.set.contains(&guess)
    }

    /// How many of the last guesses of a game the search plays perfectly.
    fn perfect_turns(&self) -> usize {
        1 + usize::from(self.guess_set().rates_every_guess(&self.set))
    }

    fn wins(&self, missed: Cost, proven: bool) -> Wins {
        Wins {
            found: self.set.len() as u64 - u64::from(missed),
            candidates: self.set.len() as u64,
            proven: proven || self.guess_set().is_complete() || missed == 0,
        }
    }

    fn valued(&self, total: Cost, proven: bool) -> Value {
        Value {
            total: total.into(),
            candidates: self.set.len() as u64,
            proven: proven || self.guess_set().is_complete(),
        }
    }
}

impl<R: GuessSet> Queries for Searches<R> {
    fn value(&self, budget: &Budget<'_>) -> Result<Value> {
        let total = self.least_total(budget)?;
        // A search always sees a guess that wastes one or none, so it is beaten only above that.
        Ok(self.valued(total, total <= ideal(self.set.len()) + 1))
    }

    fn value_of(&self, guess: &Member, budget: &Budget<'_>) -> Result<Value> {
        let (guess, size) = (self.guess_set().code(guess), self.set.len() as Cost);
        let total = self.total_after(guess, IMPOSSIBLE, budget)?;
        if total == IMPOSSIBLE {
            let unchanged = self.value(budget)?;
            return Ok(self.valued(unchanged.total as Cost + size, unchanged.proven));
        }
        let mut sorted = Vec::new();
        let parts = self.guess_set().parts(&self.set, guess, &mut sorted);
        let least = size + parts.map(|part| ideal(part.len())).sum::<Cost>();
        Ok(self.valued(total, total <= least + 1))
    }

    fn quickest(&self, budget: &Budget<'_>) -> Result<Member> {
        let total = self.least_total(budget)?;
        let attempts = self.attempts(total + 1, budget)?;
        let guess =
            (self.totals).first_reaching(&self.context, &self.set, attempts, total, budget)?;
        guess.ok_or(SolveError::NoCandidate)
    }

    fn wins_of(&self, guess: &Member, left: usize, budget: &Budget<'_>) -> Result<Wins> {
        let missed = match left {
            0 => self.set.len() as Cost,
            _ => self.missed_after(self.guess_set().code(guess), left, IMPOSSIBLE, budget)?,
        };
        Ok(self.wins(missed, left <= 1 + self.perfect_turns()))
    }

    fn safest(&self, left: usize, budget: &Budget<'_>) -> Result<(Member, Wins)> {
        let quickest = self.quickest(budget)?;
        let wins = self.wins_of(&quickest, left, budget)?;
        if wins.are_certain() || left == 0 {
            return Ok((quickest, wins));
        }
        let (guess_set, symmetry) = (self.guess_set(), &self.context.symmetry);
        let mut attempts = self.attempts(IMPOSSIBLE, budget)?;
        let endgame = guess_set.endgame_guesses(symmetry, &self.set, budget)?;
        attempts.extend(endgame.into_iter().map(|guess| Attempt { floor: 0, guess }));

        let mut best = guess_set.code(&quickest);
        let mut missed = (wins.candidates - wins.found) as Cost;
        for Attempt { guess, .. } in &attempts {
            let fewer = self.missed_after(*guess, left, missed, budget)?;
            if fewer < missed {
                (best, missed) = (*guess, fewer);
            }
        }
        if best != guess_set.code(&quickest) {
            // Of the guesses that miss as few, take the first of the quickest.
            let total = self.total_after(best, IMPOSSIBLE, budget)?;
            let mut limit = total.saturating_add(1);
            for Attempt { floor, guess } in attempts {
                if floor < limit && self.missed_after(guess, left, missed + 1, budget)? == missed {
                    let total = self.total_after(guess, limit, budget)?;
                    if total < limit {
                        (best, limit) = (guess, total);
                    }
                }
            }
        }
        Ok((
            guess_set.member(best),
            self.wins(missed, left <= self.perfect_turns()),
        ))
    }
}
