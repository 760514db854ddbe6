//! The set of every legal guess, with which a search is a proof.

mod canonical;
mod kernels;
mod scan;
mod table;

use std::borrow::Cow;

use mm_core::{Mode, Rules};

use self::scan::Purpose;
use self::table::Index;
pub(crate) use self::table::Table;
use crate::Budget;
use crate::error::Result;
use crate::interchange::Interchange;
use crate::member::Member;
use crate::search::{Attempt, Cost, GuessSet};
use crate::symmetry::Symmetry;

/// The steps that it takes to see whether a guess is the first of its symmetric equivalents.
const SYMMETRY_STEPS: usize = 25;

impl GuessSet for &Table {
    type Code = Index;

    fn is_complete(&self) -> bool {
        true
    }

    #[inline(always)]
    fn rules(&self) -> Rules {
        self.families.rules
    }

    fn member(&self, code: Index) -> Member {
        *Table::member(self, code)
    }

    fn code(&self, member: &Member) -> Index {
        self.index(member.pegs)
    }

    fn set(&self, candidates: &[Member]) -> Vec<Index> {
        let mut set: Vec<Index> = candidates.iter().map(|it| self.code(it)).collect();
        set.sort_unstable();
        set
    }

    #[inline(always)]
    fn classes_of(&self, set: &[Index], guess: Index) -> impl Iterator<Item = usize> {
        Table::classes_of(self, set, guess)
    }

    /// One guess from each set of symmetric equivalents, by rising floor.
    fn attempts(
        &self,
        symmetry: &Symmetry,
        set: &[Index],
        limit: Cost,
        budget: &Budget<'_>,
    ) -> Result<Vec<Attempt<Index>>> {
        let interchange = Interchange::new(self.rules(), symmetry.played(), self.colours(set));
        let distinct = |guess: Index| {
            interchange.keeps(self.colours(&[guess]))
                && symmetry.keeps(&Table::member(self, guess).pegs)
        };
        let rate = |guess: Index| {
            budget.spend(100 + 3 * set.len())?;
            let floor = (self.size_bounds).floor_after(&self.sizes(set, guess));
            Ok(Attempt { floor, guess })
        };
        let mut attempts = match scan::below(self, set, limit) {
            Some(mut scanned) => {
                let steps = scan::steps(self, set, Purpose::Attempts);
                budget.spend(steps + SYMMETRY_STEPS * scanned.len())?;
                scanned.retain(|attempt| distinct(attempt.guess));
                scanned
            }
            None => {
                let mut guesses = match self.rules().mode() {
                    Mode::Hard => set.to_vec(),
                    Mode::Normal => {
                        budget.spend(SYMMETRY_STEPS * self.len())?;
                        (0..self.len()).map(|guess| guess as Index).collect()
                    }
                };
                guesses.retain(|&guess| distinct(guess));
                guesses.into_iter().map(rate).collect::<Result<_>>()?
            }
        };
        attempts.sort_by_key(|attempt| attempt.floor);
        Ok(attempts)
    }

    fn least_waste(
        &self,
        set: &[Index],
        at_least: Cost,
        budget: &Budget<'_>,
    ) -> Result<Option<Cost>> {
        Ok(Some(if set.len() > scan::LARGEST {
            (set.len() - self.classes()) as Cost
        } else if self.rules().mode() == Mode::Hard {
            budget.spend(2 * set.len().pow(2))?;
            self.least_repeats(set)
        } else {
            budget.spend(scan::steps(self, set, Purpose::Bound))?;
            scan::least_waste(self, set, at_least)
        }))
    }

    fn cache_key<'s>(&self, set: &'s [Index]) -> Cow<'s, [Index]> {
        Cow::Owned(canonical::of(self, set))
    }

    fn endgame_guesses(&self, _: &Symmetry, _: &[Index], _: &Budget<'_>) -> Result<Vec<Index>> {
        Ok(Vec::new())
    }

    fn most_parts(&self, _: &Symmetry, set: &[Index], budget: &Budget<'_>) -> Result<Cost> {
        if self.rules().mode() == Mode::Hard {
            budget.spend(2 * set.len().pow(2))?;
            return Ok(set.len() as Cost - self.least_repeats(set));
        }
        budget.spend(scan::steps(self, set, Purpose::Bound))?;
        Ok(scan::most_parts(self, set))
    }
}
