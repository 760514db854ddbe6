//! The guess sets of the plain path.

use mm_core::Rules;

use super::classes::{Classes, Index, index};
use super::splitting::Parts;
use crate::Budget;
use crate::code_space::CodeSpace;
use crate::error::Result;
use crate::greedy::Judge;
use crate::member::Member;
use crate::rating::{Measure, with_miss};
use crate::search::{Attempt, Cost, GuessSet, SizeBounds, ideal};
use crate::shortlist::{Selection, breadth, worth_trying};
use crate::symmetry::Symmetry;

/// Every guess if `ALL`, and otherwise a selection.
#[derive(Clone)]
pub(crate) struct Guesses<'a, const ALL: bool> {
    classes: &'a Classes,
    size_bounds: SizeBounds,
    selection: Option<Selection>,
}

impl<'a> Guesses<'a, true> {
    pub(crate) fn all(classes: &'a Classes) -> Self {
        Self {
            classes,
            size_bounds: SizeBounds::new(classes.count()),
            selection: None,
        }
    }
}

impl<'a> Guesses<'a, false> {
    pub(crate) fn selected(classes: &'a Classes, selection: Selection) -> Self {
        Self {
            classes,
            size_bounds: SizeBounds::new(classes.count()),
            selection: Some(selection),
        }
    }
}

impl<const ALL: bool> Guesses<'_, ALL> {
    /// The least total after a guess that makes these parts of a set of `size`.
    fn floor(&self, size: usize, parts: &Parts<'_>) -> Cost {
        let floor = |&part: &u32| self.size_bounds.floor(part as usize, None);
        let later: Cost = parts.sizes.iter().map(floor).sum();
        size as Cost + later - Cost::from(parts.can_win)
    }

    fn most_splitting(
        &self,
        symmetry: &Symmetry,
        set: &[Index],
        budget: &Budget<'_>,
    ) -> Result<Index> {
        self.classes
            .best(Judge::BuiltIn(Measure::Crowding), symmetry, set, budget)
    }
}

impl<const ALL: bool> GuessSet for Guesses<'_, ALL> {
    type Code = Index;

    const IS_COMPLETE: bool = ALL;

    fn rules(&self) -> Rules {
        self.classes.rules()
    }

    fn classes(&self) -> usize {
        self.classes.count()
    }

    fn member(&self, code: Index) -> Member {
        self.classes.members[usize::from(code)]
    }

    fn code(&self, member: &Member) -> Index {
        index(member)
    }

    fn set(&self, candidates: &[Member]) -> Vec<Index> {
        candidates.iter().map(index).collect()
    }

    fn classes_of(&self, set: &[Index], guess: Index) -> impl Iterator<Item = usize> {
        set.iter()
            .map(move |&secret| self.classes.of(secret, guess).into())
    }

    fn attempts(
        &self,
        symmetry: &Symmetry,
        set: &[Index],
        limit: Cost,
        budget: &Budget<'_>,
    ) -> Result<Vec<Attempt<Index>>> {
        let mut rated = Vec::new();
        let rate = |parts: Parts<'_>| {
            let (guess, floor) = (parts.guess, self.floor(set.len(), &parts));
            if floor < limit || !ALL {
                let sizes = parts.sizes.iter().copied();
                let cost = match self.selection {
                    Some(Selection::ExpectedSize) => Measure::Squares.total(sizes.clone()),
                    _ => with_miss(Measure::Guesses.total(sizes.clone()), parts.can_win),
                };
                rated.push((cost, sizes.max().unwrap_or(1), Attempt { floor, guess }));
            }
            floor == ideal(set.len())
        };
        (self.classes).split_by_each(Some(symmetry), set, budget, rate)?;
        rated.sort_by_key(|&(cost, ..)| cost);
        match (self.selection, rated.first()) {
            (Some(Selection::Promising(effort)), Some(&(least, largest, _))) => {
                let breadth = breadth(effort, set.len());
                rated.retain(|&(cost, ..)| cost <= least + breadth.slack);
                rated.dedup_by_key(|&mut (cost, largest, attempt)| (cost, largest, attempt.floor));
                let most = worth_trying(effort, set.len(), largest as usize);
                rated.truncate(breadth.guesses.min(most));
            }
            (Some(_), _) => rated.truncate(1),
            (None, _) => {}
        }
        Ok(rated.into_iter().map(|(.., attempt)| attempt).collect())
    }

    fn least_waste(
        &self,
        set: &[Index],
        at_least: Cost,
        budget: &Budget<'_>,
    ) -> Result<Option<Cost>> {
        if !ALL {
            return Ok(None);
        }
        let mut least = Cost::MAX;
        self.classes.split_by_each(None, set, budget, |parts| {
            least = least.min(self.floor(set.len(), &parts) - ideal(set.len()));
            least <= at_least
        })?;
        Ok(Some(least))
    }

    fn most_parts(&self, symmetry: &Symmetry, set: &[Index], budget: &Budget<'_>) -> Result<Cost> {
        Ok(self.count_parts(set, self.most_splitting(symmetry, set, budget)?))
    }

    fn endgame_guesses(
        &self,
        symmetry: &Symmetry,
        set: &[Index],
        budget: &Budget<'_>,
    ) -> Result<Vec<Index>> {
        Ok(vec![set[0], self.most_splitting(symmetry, set, budget)?])
    }

    fn count_parts(&self, set: &[Index], guess: Index) -> Cost {
        let mut classes: Vec<usize> = self.classes_of(set, guess).collect();
        classes.sort_unstable();
        classes.dedup();
        classes.len() as Cost
    }

    fn parts<'r>(
        &self,
        set: &[Index],
        guess: Index,
        buffer: &'r mut Vec<Index>,
    ) -> impl Iterator<Item = &'r [Index]> {
        let class = |secret: Index| self.classes.of(secret, guess);
        buffer.clear();
        buffer.extend(set.iter().filter(|&&secret| secret != guess));
        buffer.sort_by_cached_key(|&secret| class(secret));
        Vec::from_iter(buffer.chunk_by(|&one, &other| class(one) == class(other))).into_iter()
    }
}
