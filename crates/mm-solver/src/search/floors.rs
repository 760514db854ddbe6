//! The bounds on a set's total that need no search: by one scan of the guesses, and by what
//! earlier searches found.

use std::borrow::Cow;
use std::sync::Arc;

use super::GuessSet;
use super::cache::Cache;
use super::cost::{Cost, Floor, Known, ideal};
use crate::Budget;
use crate::error::Result;

pub(super) struct Floors<R: GuessSet> {
    guess_set: R,
    cache: Arc<Cache<R::Code>>,
}

impl<R: GuessSet> Floors<R> {
    pub(super) fn new(guess_set: R, cache: Arc<Cache<R::Code>>) -> Self {
        Self { guess_set, cache }
    }

    /// The best bound for `set` with `left` guesses, which is no worse than `by_size`.
    pub(super) fn best(
        &self,
        set: &[R::Code],
        left: Option<usize>,
        by_size: Floor,
        budget: &Budget<'_>,
    ) -> Result<Floor> {
        // A guess that wastes nothing is ideal, and if none does, one that wastes one cannot be beaten.
        let wasting = |waste: Cost| Floor {
            cost: ideal(set.len()) + waste,
            known: if waste <= 1 && left.is_none_or(|left| left >= 2 + waste as usize) {
                Known::Exactly
            } else {
                Known::Scanned
            },
        };
        let mut at_least = set.len().saturating_sub(self.guess_set.classes()) as Cost;
        if self.is_worth_trying_candidates(set) {
            let repeats = self.guess_set.least_repeats(set);
            // Any other guess wastes one, by not winning.
            at_least = repeats.min(1);
            let by_candidates = wasting(repeats);
            if by_candidates.known == Known::Exactly {
                return Ok(by_candidates);
            }
        }
        let key = self.key(set);
        let floor = match self.cache.get(&key, left) {
            Some(floor) => floor,
            None => {
                let scanned = (self.guess_set.least_waste(set, at_least, budget)?).map(wasting);
                if let Some(floor) = scanned.filter(|_| !self.is_small(set)) {
                    self.cache.insert(&key, left, floor);
                }
                scanned.unwrap_or(by_size)
            }
        };
        let cost = floor.cost.max(by_size.cost);
        Ok(Floor { cost, ..floor })
    }

    /// Caches what a search of `set` has shown.
    pub(super) fn insert(&self, set: &[R::Code], left: Option<usize>, floor: Floor) {
        self.cache.insert(&self.key(set), left, floor);
    }

    /// Whether to check first if a candidate tells all the others apart. That is rare in a set nearly
    /// as large as the number of classes, and a full scan finds it too.
    fn is_worth_trying_candidates(&self, set: &[R::Code]) -> bool {
        let classes = self.guess_set.classes();
        let largest = match self.guess_set.is_complete() {
            true => 2 * classes / 3,
            false => classes,
        };
        set.len() <= largest
    }

    /// A small set recurs too seldom to be worth a canonical form, or a cached scan.
    fn is_small(&self, set: &[R::Code]) -> bool {
        set.len() <= 2 * self.guess_set.classes()
    }

    fn key<'s>(&self, set: &'s [R::Code]) -> Cow<'s, [R::Code]> {
        match self.is_small(set) {
            true => Cow::Borrowed(set),
            false => self.guess_set.cache_key(set),
        }
    }
}
