//! The set of the most promising guesses, with which a search gives an upper bound.

use mm_core::{Mode, Rules};

use crate::error::Result;
use crate::families::{Families, classes};
use crate::greedy::{Breadth, Greedy, History, Judge};
use crate::member::Member;
use crate::rating::Measure;
use crate::search::{Attempt, Cost, GuessSet, SizeBounds};
use crate::symmetry::Symmetry;
use crate::{Budget, Effort, VectorLevel};

/// Which guesses make the list.
#[derive(Clone, Copy)]
pub(crate) enum Selection {
    /// The most promising, and more of them with more effort.
    Promising(Effort),
    /// Only the choice of `expected-size`.
    ExpectedSize,
}

#[derive(Clone)]
pub(crate) struct Shortlist<'a> {
    families: &'a Families,
    selection: Selection,
    by_guesses: Greedy<'a>,
    by_size: Greedy<'a>,
    by_parts: Greedy<'a>,
    size_bounds: SizeBounds,
}

/// How many guesses `effort` tries on a set of `size`, and how far behind the best they may look.
pub(crate) fn breadth(effort: Effort, size: usize) -> Breadth {
    /// By effort: the guesses for sets of over 12,000, 1,200, 150 and 25 codes, and for the rest.
    /// The small sets gain most from breadth, and pay least for it.
    const GUESSES: [[usize; 5]; 9] = [
        [1, 1, 1, 1, 1],
        [1, 1, 2, 2, 2],
        [1, 2, 3, 3, 3],
        [1, 3, 4, 6, 6],
        [1, 4, 6, 8, 8],
        [1, 8, 8, 16, 8],
        [2, 8, 12, 24, 12],
        [2, 8, 16, 32, 16],
        [2, 12, 24, 48, 24],
    ];
    let level = usize::from(effort.get());
    let column = [12_000, 1200, 150, 25].partition_point(|&bound| size <= bound);
    // The rating of a guess is out by more on a larger set, about as the root of its size.
    let tenths = level.saturating_sub(3).max(3) * size.isqrt() + level.max(5);
    Breadth {
        guesses: GUESSES[level - 1][column],
        slack: Measure::GUESS * tenths as u64 / 10,
    }
}

/// The most guesses to try on a set of `size`, of which the best guess leaves `largest` at worst.
/// Where a guess rules out few codes the tree is deep, and breadth there costs exponential time.
pub(crate) fn worth_trying(effort: Effort, size: usize, largest: usize) -> usize {
    1 + usize::from(effort.get()) * (size - largest) / largest
}

impl<'a> Shortlist<'a> {
    pub(crate) fn new(families: &'a Families, selection: Selection, vectors: VectorLevel) -> Self {
        let greedy = |measure| Greedy::new(families, Judge::BuiltIn(measure), vectors);
        Self {
            families,
            selection,
            by_guesses: greedy(Measure::Guesses),
            by_size: greedy(Measure::Squares),
            by_parts: greedy(Measure::Crowding),
            size_bounds: SizeBounds::new(classes(families.rules)),
        }
    }

    fn promising(
        &self,
        effort: Effort,
        symmetry: &Symmetry,
        set: &[Member],
        budget: &Budget<'_>,
    ) -> Result<Vec<Member>> {
        let (mode, breadth) = (self.families.rules.mode(), breadth(effort, set.len()));
        let mut guesses =
            (self.by_guesses).shortlist(History::of(symmetry), set, mode, breadth, budget)?;
        if let [best, _, ..] = guesses[..] {
            let largest = self.sizes(set, best).into_iter().max().unwrap_or(1) as usize;
            guesses.truncate(worth_trying(effort, set.len(), largest));
        }
        Ok(guesses)
    }
}

impl GuessSet for Shortlist<'_> {
    type Code = Member;

    fn is_complete(&self) -> bool {
        false
    }

    #[inline(always)]
    fn rules(&self) -> Rules {
        self.families.rules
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

    #[inline(always)]
    fn classes_of(&self, set: &[Member], guess: Member) -> impl Iterator<Item = usize> {
        (set.iter()).map(move |secret| self.families.class(secret, &guess))
    }

    fn attempts(
        &self,
        symmetry: &Symmetry,
        set: &[Member],
        _: Cost,
        budget: &Budget<'_>,
    ) -> Result<Vec<Attempt<Member>>> {
        let guesses = match self.selection {
            Selection::Promising(effort) => self.promising(effort, symmetry, set, budget)?,
            Selection::ExpectedSize => {
                vec![self.by_size.best(History::of(symmetry), set, budget)?]
            }
        };
        let attempt = |guess| Attempt {
            floor: self.size_bounds.floor_after(&self.sizes(set, guess)),
            guess,
        };
        Ok(guesses.into_iter().map(attempt).collect())
    }

    fn least_waste(&self, _: &[Member], _: Cost, _: &Budget<'_>) -> Result<Option<Cost>> {
        Ok(None)
    }

    fn endgame_guesses(
        &self,
        symmetry: &Symmetry,
        set: &[Member],
        budget: &Budget<'_>,
    ) -> Result<Vec<Member>> {
        let (history, one) = (History::of(symmetry), Breadth::ONE);
        let mut guesses = (self.by_guesses).shortlist(history, set, Mode::Hard, one, budget)?;
        guesses.push(self.by_parts.best(history, set, budget)?);
        Ok(guesses)
    }

    fn most_parts(&self, symmetry: &Symmetry, set: &[Member], budget: &Budget<'_>) -> Result<Cost> {
        let guess = self.by_parts.best(History::of(symmetry), set, budget)?;
        Ok(self.count_parts(set, guess))
    }
}
