//! The repertoire of every legal guess, with which a search is a proof.

mod image;
mod kernels;
mod scan;
mod table;

use std::borrow::Cow;

use mm_core::{Mode, Rules};

use self::scan::Purpose;
use self::table::Index;
pub(crate) use self::table::Table;
use crate::families::Member;
use crate::interchange::Interchange;
use crate::search::{Attempt, Cost, Repertoire};
use crate::symmetry::Symmetry;
use crate::{Budget, SolveError};

/// The steps that it takes to see whether a guess is the first of its equals.
const SIFTING_STEPS: usize = 25;

impl Repertoire for &Table {
    type Code = Index;

    const IS_COMPLETE: bool = true;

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
        let mut set: Vec<Index> = candidates
            .iter()
            .map(|member| self.index(member.pegs))
            .collect();
        set.sort_unstable();
        set
    }

    #[inline(always)]
    fn classes_of(&self, set: &[Index], guess: Index) -> impl Iterator<Item = usize> {
        Table::classes_of(self, set, guess)
    }

    /// One guess of each class of equals, by rising floor.
    fn attempts(
        &self,
        symmetry: &Symmetry,
        set: &[Index],
        limit: Cost,
        budget: &Budget<'_>,
    ) -> Result<Vec<Attempt<Index>>, SolveError> {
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
                budget.spend(
                    scan::steps(self, set, Purpose::Attempts) + SIFTING_STEPS * scanned.len(),
                )?;
                scanned.retain(|attempt| distinct(attempt.guess));
                scanned
            }
            None if self.rules().mode() == Mode::Hard => (set.iter().copied())
                .filter(|&guess| distinct(guess))
                .map(rate)
                .collect::<Result<_, SolveError>>()?,
            None => {
                budget.spend(SIFTING_STEPS * self.len())?;
                (0..self.len())
                    .map(|guess| guess as Index)
                    .filter(|&guess| distinct(guess))
                    .map(rate)
                    .collect::<Result<_, SolveError>>()?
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
    ) -> Result<Option<Cost>, SolveError> {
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

    fn stand_in<'s>(&self, set: &'s [Index]) -> Cow<'s, [Index]> {
        Cow::Owned(image::of(self, set))
    }

    fn last_resorts(
        &self,
        _: &Symmetry,
        _: &[Index],
        _: &Budget<'_>,
    ) -> Result<Vec<Index>, SolveError> {
        Ok(Vec::new())
    }

    fn most_parts(
        &self,
        _: &Symmetry,
        set: &[Index],
        budget: &Budget<'_>,
    ) -> Result<Cost, SolveError> {
        if self.rules().mode() == Mode::Hard {
            budget.spend(2 * set.len().pow(2))?;
            return Ok(set.len() as Cost - self.least_repeats(set));
        }
        budget.spend(scan::steps(self, set, Purpose::Bound))?;
        Ok(scan::most_parts(self, set))
    }
}
