//! The guess sets of the plain path.

use mm_core::Rules;

use super::Plain;
use super::splitter::Splitter;
use super::splitting::Parts;
use crate::Budget;
use crate::error::Result;
use crate::greedy::Judge;
use crate::member::Member;
use crate::rating::{Measure, with_miss};
use crate::search::{Attempt, Cost, GuessSet, SizeBounds, ideal};
use crate::shortlist::{Selection, breadth, worth_trying};
use crate::symmetry::Symmetry;

/// Every guess, or a selection.
#[derive(Clone)]
pub(crate) struct Guesses {
    plain: Plain,
    size_bounds: SizeBounds,
    selection: Option<Selection>,
}

impl Guesses {
    pub(crate) fn all(plain: Plain) -> Self {
        Self::new(plain, None)
    }

    pub(crate) fn selected(plain: Plain, selection: Selection) -> Self {
        Self::new(plain, Some(selection))
    }

    fn new(plain: Plain, selection: Option<Selection>) -> Self {
        Self {
            plain,
            size_bounds: SizeBounds::new(plain.feedbacks),
            selection,
        }
    }

    /// The least total after a guess that makes these parts of a set of `size`.
    fn floor(&self, size: usize, parts: &Parts<'_>) -> Cost {
        let floor = |&part: &u32| self.size_bounds.floor(part as usize, None);
        let later: Cost = parts.sizes.iter().map(floor).sum();
        size as Cost + later - Cost::from(parts.can_win)
    }

    fn most_splitting(
        &self,
        symmetry: &Symmetry,
        set: &[Member],
        budget: &Budget<'_>,
    ) -> Result<Member> {
        self.plain
            .best(Judge::BuiltIn(Measure::Crowding), symmetry, set, budget)
    }
}

impl GuessSet for Guesses {
    type Code = Member;

    fn is_complete(&self) -> bool {
        self.selection.is_none()
    }

    fn rules(&self) -> Rules {
        self.plain.rules
    }

    fn classes(&self) -> usize {
        self.plain.feedbacks
    }

    fn member(&self, code: Member) -> Member {
        code
    }

    fn code(&self, member: &Member) -> Member {
        *member
    }

    fn set(&self, candidates: &[Member]) -> Vec<Member> {
        candidates.to_vec()
    }

    fn classes_of(&self, set: &[Member], guess: Member) -> impl Iterator<Item = usize> {
        self.plain.classes_of(set, &guess).into_iter()
    }

    fn attempts(
        &self,
        symmetry: &Symmetry,
        set: &[Member],
        limit: Cost,
        budget: &Budget<'_>,
    ) -> Result<Vec<Attempt<Member>>> {
        let slack = match self.selection {
            Some(Selection::Promising(effort)) => breadth(effort, set.len()).slack,
            Some(Selection::ExpectedSize) => 0,
            None => u64::MAX,
        };
        let (mut rated, mut least) = (Vec::new(), u64::MAX);
        let mut rate = |parts: Parts<'_>| {
            let sizes = parts.sizes.iter().copied();
            let cost = match self.selection {
                Some(Selection::ExpectedSize) => Measure::Squares.total(sizes.clone()),
                _ => with_miss(Measure::Guesses.total(sizes.clone()), parts.can_win),
            };
            least = least.min(cost);
            if cost - least <= slack {
                let (guess, floor) = (parts.guess, self.floor(set.len(), &parts));
                if floor < limit || !self.is_complete() {
                    rated.push((cost, sizes.max().unwrap_or(1), Attempt { floor, guess }));
                }
            }
            // After the candidates, nothing beats a probe that tells them all apart.
            parts.sizes.len() == set.len()
        };
        (self.plain).split_by_each(Some(symmetry), set, budget, &mut rate)?;
        rated.sort_by_key(|&(cost, ..)| cost);
        match (self.selection, rated.first()) {
            (Some(Selection::Promising(effort)), Some(&(_, largest, _))) => {
                rated.retain(|&(cost, ..)| cost - least <= slack);
                rated.dedup_by_key(|&mut (cost, largest, attempt)| (cost, largest, attempt.floor));
                let most = worth_trying(effort, set.len(), largest as usize);
                rated.truncate(breadth(effort, set.len()).guesses.min(most));
            }
            (Some(_), _) => rated.truncate(1),
            (None, _) => {}
        }
        Ok(rated.into_iter().map(|(.., attempt)| attempt).collect())
    }

    fn least_waste(
        &self,
        set: &[Member],
        at_least: Cost,
        budget: &Budget<'_>,
    ) -> Result<Option<Cost>> {
        if !self.is_complete() {
            return Ok(None);
        }
        let mut least = Cost::MAX;
        self.plain.split_by_each(None, set, budget, &mut |parts| {
            least = least.min(self.floor(set.len(), &parts) - ideal(set.len()));
            least <= at_least
        })?;
        Ok(Some(least))
    }

    fn most_parts(&self, symmetry: &Symmetry, set: &[Member], budget: &Budget<'_>) -> Result<Cost> {
        Ok(self.count_parts(set, self.most_splitting(symmetry, set, budget)?))
    }

    fn endgame_guesses(
        &self,
        symmetry: &Symmetry,
        set: &[Member],
        budget: &Budget<'_>,
    ) -> Result<Vec<Member>> {
        Ok(vec![set[0], self.most_splitting(symmetry, set, budget)?])
    }

    fn rates_every_guess(&self, set: &[Member]) -> bool {
        self.plain.rates_every_guess(set)
    }

    fn count_parts(&self, set: &[Member], guess: Member) -> Cost {
        Splitter::new(&self.plain, set).sizes(&guess.pegs).len() as Cost
    }

    fn least_repeats(&self, set: &[Member]) -> Cost {
        let (mut splitter, mut least) = (Splitter::new(&self.plain, set), set.len());
        for guess in set {
            least = least.min(set.len() - splitter.sizes(&guess.pegs).len());
            if least == 0 {
                break;
            }
        }
        least as Cost
    }

    fn parts<'r>(
        &self,
        set: &[Member],
        guess: Member,
        buffer: &'r mut Vec<Member>,
    ) -> impl Iterator<Item = &'r [Member]> {
        buffer.clear();
        buffer.extend(set.iter().filter(|&&secret| secret != guess));
        let sizes = self.plain.sort_into_parts(&guess, buffer);
        let mut rest = &buffer[..];
        (sizes.into_iter()).filter_map(move |size| rest.split_off(..size))
    }
}
