//! The least total of guesses.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::cost::{Cost, Floor, IMPOSSIBLE, Known, SizeBounds};
use super::floors::Floors;
use super::{Attempt, Cache, GuessSet, splitting_steps};
use crate::Budget;
use crate::error::Result;
use crate::member::Member;
use crate::sorting::sort_by;
use crate::symmetry::Symmetry;
use crate::threads::{race, side_by_side};
use crate::watcher::Progress;

/// Guesses are tried in parallel when there are at least this many guesses and candidates.
const RACING_GUESSES: usize = 8;
const RACING_CANDIDATES: usize = 48;
/// From this many candidates on, a proof first asks each part for a share of the gap to its limit.
const APPORTIONED_CANDIDATES: usize = 25;
/// Parts are solved side by side from this many candidates on. Bounds prune little above it.
const SHARED_CANDIDATES: usize = 1000;

/// How a search uses threads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Threads {
    One,
    /// The guesses of one set are tried in parallel. The steps vary from run to run.
    RaceGuesses,
    /// The parts of a large set are solved in parallel. They have no subset in common, so the steps
    /// are the same in every run, unless the cache is keyed by [`GuessSet::cache_key`].
    ShareParts,
}

/// What the guesses so far mean for the search below them.
pub(crate) struct Context {
    pub(crate) symmetry: Symmetry,
    /// The guesses still allowed, if they are capped.
    pub(crate) left: Option<usize>,
    pub(crate) threads: Threads,
}

/// Finds and caches the least total of each set.
///
/// Each search takes a `limit`. It gives the total if that is below the limit, and otherwise a
/// lower bound that is at least the limit.
pub(crate) struct Totals<R: GuessSet> {
    pub(crate) guess_set: R,
    sizes: SizeBounds,
    floors: Floors<R>,
}

impl<R: GuessSet> Totals<R> {
    pub(crate) fn new(guess_set: R) -> Self {
        Self::with_cache(guess_set, Arc::new(Cache::new()))
    }

    /// A search with a `cache` that other searches of this guess set may share.
    pub(crate) fn with_cache(guess_set: R, cache: Arc<Cache<R::Code>>) -> Self {
        Self {
            sizes: SizeBounds::new(guess_set.classes()),
            floors: Floors::new(guess_set.clone(), cache),
            guess_set,
        }
    }

    /// The least total for `set`.
    pub(crate) fn least(
        &self,
        context: &Context,
        set: &[R::Code],
        budget: &Budget<'_>,
        progress: Progress<'_>,
    ) -> Result<Cost> {
        let mut floor = self.sizes.first_floor(set.len(), context.left);
        if floor.known == Known::BySize {
            floor = self.floors.best(set, context.left, floor, budget)?;
        }
        if floor.known == Known::Exactly {
            return Ok(floor.cost);
        }
        self.search(context, set, IMPOSSIBLE, budget, progress)
    }

    /// The guess that leads to `total`, the least for `set`; `None` if the cap cannot be met.
    pub(crate) fn guess_for(
        &self,
        context: &Context,
        set: &[R::Code],
        total: Cost,
        budget: &Budget<'_>,
    ) -> Result<Option<Member>> {
        if total == IMPOSSIBLE {
            return Ok(None);
        }
        let attempts = (self.guess_set).attempts(&context.symmetry, set, total + 1, budget)?;
        self.first_reaching(context, set, attempts, total, budget)
    }

    /// The first of `attempts` that leads to `total`. Threads race to a total, so the guess is
    /// picked afresh, in an order that they cannot change.
    pub(crate) fn first_reaching(
        &self,
        context: &Context,
        set: &[R::Code],
        attempts: Vec<Attempt<R::Code>>,
        total: Cost,
        budget: &Budget<'_>,
    ) -> Result<Option<Member>> {
        for Attempt { floor, guess } in attempts {
            if floor <= total
                && self.after(context, set, guess, total + 1, budget, Progress::none())? == total
            {
                return Ok(Some(self.guess_set.member(guess)));
            }
        }
        Ok(None)
    }

    fn search(
        &self,
        context: &Context,
        set: &[R::Code],
        limit: Cost,
        budget: &Budget<'_>,
        mut progress: Progress<'_>,
    ) -> Result<Cost> {
        // Within a cap no tree costs this much, so to prove that much is to prove that there is none.
        let beyond_the_cap = (context.left).map_or(IMPOSSIBLE, |left| {
            Cost::try_from(left.saturating_mul(set.len()).saturating_add(1)).unwrap_or(IMPOSSIBLE)
        });
        let aim = limit.min(beyond_the_cap);
        let attempts = (self.guess_set).attempts(&context.symmetry, set, aim, budget)?;
        let best = AtomicU32::new(aim);
        let attempt = |context: &Context, (guess, progress): (R::Code, Progress<'_>)| {
            let total = self.after(context, set, guess, best.load(Relaxed), budget, progress)?;
            best.fetch_min(total, Relaxed);
            Result::<()>::Ok(())
        };
        let mut hopeful = (attempts.iter().enumerate())
            .filter(|(_, attempt)| attempt.floor < best.load(Relaxed))
            .map(|(tried, attempt)| (attempt.guess, progress.take(1, attempts.len() - tried)));
        if context.threads == Threads::RaceGuesses
            && attempts.len() >= RACING_GUESSES
            && set.len() >= RACING_CANDIDATES
        {
            let alone = Context {
                symmetry: context.symmetry.clone(),
                left: context.left,
                threads: Threads::One,
            };
            race(hopeful, |next| attempt(&alone, next))?;
        } else {
            hopeful.try_for_each(|next| attempt(context, next))?;
        }
        let total = match best.into_inner() {
            total if total == beyond_the_cap => IMPOSSIBLE,
            total => total,
        };
        (self.floors).insert(set, context.left, Floor::searched(total, limit));
        Ok(total.min(limit))
    }

    /// The least total for `set` with `guess` played first; [`IMPOSSIBLE`] if it tells nothing.
    pub(crate) fn after(
        &self,
        context: &Context,
        set: &[R::Code],
        guess: R::Code,
        limit: Cost,
        budget: &Budget<'_>,
        mut progress: Progress<'_>,
    ) -> Result<Cost> {
        budget.spend(splitting_steps(set.len()))?;
        let left = context.left.map(|left| left - 1);
        let mut sorted = Vec::new();
        let mut parts: Vec<(&[R::Code], Floor)> = (self.guess_set)
            .parts(set, guess, &mut sorted)
            .map(|part| (part, self.sizes.first_floor(part.len(), left)))
            .collect();
        if parts.iter().any(|part| part.0.len() == set.len()) {
            return Ok(IMPOSSIBLE);
        }
        let mut total = parts.iter().fold(set.len() as Cost, |total, part| {
            total.saturating_add(part.1.cost)
        });
        parts.retain(|part| part.1.known != Known::Exactly);

        // Cheap bounds on all parts come before the search of any. The bound by size is furthest
        // out for a part that could just be split into single codes, so those go first.
        let classes = self.guess_set.classes();
        sort_by(&mut parts, &|part| part.0.len().abs_diff(classes) as u64);
        for (part, floor) in &mut parts {
            if total >= limit {
                return Ok(total);
            }
            let better = self.floors.best(part, left, *floor, budget)?;
            total = total.saturating_add(better.cost - floor.cost);
            *floor = better;
        }
        parts.retain(|part| part.1.known != Known::Exactly);
        if total >= limit || parts.is_empty() {
            return Ok(total);
        }
        sort_by(&mut parts, &|part| (set.len() - part.0.len()) as u64);
        let next = Context {
            symmetry: (context.symmetry).after(&self.guess_set.member(guess).pegs),
            left,
            threads: context.threads,
        };
        if self.guess_set.is_complete()
            && limit != IMPOSSIBLE
            && set.len() >= APPORTIONED_CANDIDATES
        {
            total += self.apportion(
                &next,
                &mut parts,
                limit - total,
                budget,
                progress.take(3, 4),
            )?;
            if total >= limit {
                return Ok(total);
            }
            parts.retain(|part| part.1.known != Known::Exactly);
        }
        let mut unsolved: usize = parts.iter().map(|part| part.0.len()).sum();
        let parts = parts.into_iter().map(|(part, floor)| {
            let progress = progress.take(part.len(), unsolved);
            unsolved -= part.len();
            (part, floor, progress)
        });
        // How far above its floor a part turns out to be, given the total with that floor.
        let rise = |total: Cost, (part, floor, progress): (&[R::Code], Floor, Progress<'_>)| {
            let limit = limit - (total - floor.cost);
            Ok(self.search(&next, part, limit, budget, progress)? - floor.cost)
        };
        if context.threads == Threads::ShareParts && set.len() >= SHARED_CANDIDATES {
            let rises = side_by_side(parts, |part| rise(total, part))?;
            return Ok(rises.into_iter().fold(total, Cost::saturating_add));
        }
        for part in parts {
            total = total.saturating_add(rise(total, part)?);
            if total >= limit {
                break;
            }
        }
        Ok(total)
    }

    /// Tries to raise the floors of `parts` by `gap` in all, and says by how much they rose.
    ///
    /// Most guesses fall well short, and a bound well below a set's total is far quicker to prove
    /// than the total. So each part, from the smallest up, is asked only for its share of the gap.
    fn apportion(
        &self,
        context: &Context,
        parts: &mut [(&[R::Code], Floor)],
        gap: Cost,
        budget: &Budget<'_>,
        mut progress: Progress<'_>,
    ) -> Result<Cost> {
        let (mut rest, mut risen) = (parts.iter().map(|part| part.0.len()).sum::<usize>(), 0);
        for (part, floor) in parts.iter_mut().rev() {
            if risen >= gap {
                break;
            }
            let rise = (u64::from(gap - risen) * part.len() as u64).div_ceil(rest as u64);
            let aim = floor.cost + rise as Cost;
            let cost = self.search(context, part, aim, budget, progress.take(part.len(), rest))?;
            risen += cost - floor.cost;
            rest -= part.len();
            *floor = Floor::searched(cost, aim);
        }
        Ok(risen)
    }
}
