//! The fewest secrets that are not found within a number of guesses.

use super::cache::Cache;
use super::cost::{Cost, Floor, IMPOSSIBLE, Known, SizeBounds};
use super::{GuessSet, splitting_steps};
use crate::Budget;
use crate::error::Result;
use crate::sorting::sort_by;
use crate::symmetry::Symmetry;

/// Finds and caches the fewest misses of each set. A `limit` means what it does for
/// [`Totals`](super::Totals).
///
/// The last two guesses are played perfectly with any guess set.
pub(crate) struct Misses<R: GuessSet> {
    guess_set: R,
    sizes: SizeBounds,
    cache: Cache<R::Code>,
}

impl<R: GuessSet> Misses<R> {
    pub(crate) fn new(guess_set: R) -> Self {
        Self {
            sizes: SizeBounds::new(guess_set.classes()),
            cache: Cache::new(),
            guess_set,
        }
    }

    /// The fewest misses of `set` with `left` guesses.
    pub(crate) fn least(
        &self,
        symmetry: &Symmetry,
        set: &[R::Code],
        left: usize,
        limit: Cost,
        budget: &Budget<'_>,
    ) -> Result<Cost> {
        let floor = self.sizes.least_missed(set.len(), left);
        if left <= 1 || set.len() <= left || floor >= limit {
            return Ok(floor);
        }
        if let Some(known) = self.cache.get(set, Some(left))
            && (known.known == Known::Exactly || known.cost >= limit)
        {
            return Ok(known.cost);
        }
        let found = if left == 2 {
            // Each part gives one win, and no more.
            let parts = self.guess_set.most_parts(symmetry, set, budget)?;
            Floor::searched(set.len() as Cost - parts, IMPOSSIBLE)
        } else if self.is_solved_by_candidates(set, left, budget)? {
            Floor::searched(0, IMPOSSIBLE)
        } else {
            let mut best = limit;
            for attempt in (self.guess_set).attempts(symmetry, set, IMPOSSIBLE, budget)? {
                if best == floor {
                    break;
                }
                best = best.min(self.after(symmetry, set, attempt.guess, left, best, budget)?);
            }
            Floor::searched(best, limit)
        };
        self.cache.insert(set, Some(left), found);
        Ok(found.cost)
    }

    /// As [`Misses::least`], with `guess` as the first of the guesses, of which there is at least one.
    pub(crate) fn after(
        &self,
        symmetry: &Symmetry,
        set: &[R::Code],
        guess: R::Code,
        left: usize,
        limit: Cost,
        budget: &Budget<'_>,
    ) -> Result<Cost> {
        budget.spend(splitting_steps(set.len()))?;
        let floor = |part: &[R::Code]| self.sizes.least_missed(part.len(), left - 1);
        let mut sorted = Vec::new();
        let mut parts: Vec<_> = self.guess_set.parts(set, guess, &mut sorted).collect();
        let mut missed: Cost = parts.iter().map(|part| floor(part)).sum();
        if missed >= limit {
            return Ok(missed);
        }
        sort_by(&mut parts, &|part| (set.len() - part.len()) as u64);
        let next = symmetry.after(&self.guess_set.member(guess).pegs);
        for part in parts {
            let others = missed - floor(part);
            missed = others + self.least(&next, part, left - 1, limit - others, budget)?;
            if missed >= limit {
                break;
            }
        }
        Ok(missed)
    }

    /// Whether just playing a candidate each time finds every secret. It usually does, and it
    /// rates no guess.
    fn is_solved_by_candidates(
        &self,
        set: &[R::Code],
        left: usize,
        budget: &Budget<'_>,
    ) -> Result<bool> {
        if set.len() <= left || self.sizes.least_missed(set.len(), left) > 0 {
            return Ok(set.len() <= left);
        }
        budget.spend(splitting_steps(set.len()))?;
        for part in (self.guess_set).parts(set, set[set.len() / 2], &mut Vec::new()) {
            if !self.is_solved_by_candidates(part, left - 1, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
