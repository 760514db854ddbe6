//! The bounds on a set's total that need no search: by one look at the guesses, and by what
//! earlier searches found.

use std::borrow::Cow;
use std::sync::Arc;

use super::Repertoire;
use super::cost::{Cost, Floor, Known, ideal};
use super::memo::Memo;
use crate::{Budget, SolveError};

pub(super) struct Floors<R: Repertoire> {
    repertoire: R,
    memo: Arc<Memo<R::Code>>,
}

impl<R: Repertoire> Floors<R> {
    pub(super) fn new(repertoire: R, memo: Arc<Memo<R::Code>>) -> Self {
        Self { repertoire, memo }
    }

    /// The best bound for `set` with `left` guesses, which is no worse than `by_size`.
    pub(super) fn best(
        &self,
        set: &[R::Code],
        left: Option<usize>,
        by_size: Floor,
        budget: &Budget<'_>,
    ) -> Result<Floor, SolveError> {
        // A guess that wastes nothing is ideal, and if none does, one that wastes one cannot be beaten.
        let wasting = |waste: Cost| Floor {
            cost: ideal(set.len()) + waste,
            known: if waste <= 1 && left.is_none_or(|left| left >= 2 + waste as usize) {
                Known::Exactly
            } else {
                Known::Scanned
            },
        };
        let mut at_least = set.len().saturating_sub(self.repertoire.classes()) as Cost;
        if self.may_fall_to_a_candidate(set) {
            let repeats = self.repertoire.least_repeats(set);
            // Any other guess wastes one, by not winning.
            at_least = repeats.min(1);
            let by_candidates = wasting(repeats);
            if by_candidates.known == Known::Exactly {
                return Ok(by_candidates);
            }
        }
        let key = self.key(set);
        let floor = match self.memo.recall(&key, left) {
            Some(floor) => floor,
            None => {
                let scanned = (self.repertoire.least_waste(set, at_least, budget)?).map(wasting);
                if let Some(floor) = scanned.filter(|_| !self.is_small(set)) {
                    self.memo.learn(&key, left, floor);
                }
                scanned.unwrap_or(by_size)
            }
        };
        Ok(Floor {
            cost: floor.cost.max(by_size.cost),
            ..floor
        })
    }

    /// Remembers what a search of `set` has shown.
    pub(super) fn learn(&self, set: &[R::Code], left: Option<usize>, floor: Floor) {
        self.memo.learn(&self.key(set), left, floor);
    }

    /// Whether to see first if one of `set` tells the rest apart. That seldom happens when it
    /// would take most kinds of feedback, and a look at every guess finds it too.
    fn may_fall_to_a_candidate(&self, set: &[R::Code]) -> bool {
        let classes = self.repertoire.classes();
        let largest = match R::IS_COMPLETE {
            true => 2 * classes / 3,
            false => classes,
        };
        set.len() <= largest
    }

    /// Such a set is met again too seldom to repay finding its stand-in, or storing its scan.
    fn is_small(&self, set: &[R::Code]) -> bool {
        set.len() <= 2 * self.repertoire.classes()
    }

    fn key<'s>(&self, set: &'s [R::Code]) -> Cow<'s, [R::Code]> {
        match self.is_small(set) {
            true => Cow::Borrowed(set),
            false => self.repertoire.stand_in(set),
        }
    }
}
