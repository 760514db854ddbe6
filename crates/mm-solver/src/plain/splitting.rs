//! How each guess splits a set, and the strategies that play the best split.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use mm_core::Mode;

use super::classes::{Class, Classes, Index, index};
use crate::families::Member;
use crate::greedy::Judge;
use crate::grow::Chooser;
use crate::interchange::Interchange;
use crate::roster::Roster;
use crate::symmetry::Symmetry;
use crate::watcher::Share;
use crate::{Budget, SolveError};

/// The parts that one guess makes of a set.
pub(super) struct Parts<'a> {
    pub(super) guess: Index,
    pub(super) can_win: bool,
    /// The size of each, the winning one included.
    pub(super) sizes: &'a mut [u32],
}

impl Classes {
    /// Shows `visit` the parts of one guess of each kind that tells anything of `set`, which is in
    /// code order. The candidates come first, and then the others, each in code order.
    pub(super) fn split_by_each(
        &self,
        symmetry: Option<&Symmetry>,
        set: &[Index],
        budget: &Budget<'_>,
        mut visit: impl FnMut(Parts<'_>) -> ControlFlow<()>,
    ) -> Result<(), SolveError> {
        let present = set.iter().fold(0, |colours, &secret| {
            colours | self.colours[usize::from(secret)]
        });
        let interchange = Interchange::new(
            self.rules(),
            symmetry.map_or(present, Symmetry::played),
            present,
        );
        let is_first_of_its_kind = |guess: usize| {
            interchange.keeps(self.colours[guess])
                && symmetry.is_none_or(|it| it.keeps(&self.members[guess].pegs))
        };
        let others = if self.rules().mode() == Mode::Hard {
            0
        } else {
            self.codes.len()
        };
        let others = (0..others)
            .map(|guess| guess as Index)
            .filter(|guess| set.binary_search(guess).is_err());
        let guesses = set
            .iter()
            .map(|&guess| (guess, true))
            .chain(others.map(|guess| (guess, false)));

        let (mut counts, mut met, mut sizes) = (
            vec![0u32; self.count()],
            vec![0 as Class; set.len() + 1],
            Vec::new(),
        );
        let mut steps = 0;
        for (guess, can_win) in guesses.filter(|&(guess, _)| is_first_of_its_kind(guess.into())) {
            steps += 30 + self.steps() * set.len();
            if steps > 100_000 {
                budget.spend(std::mem::take(&mut steps))?;
            }
            let mut parts = 0;
            for class in set.iter().map(|&secret| self.of(secret, guess)) {
                met[parts] = class;
                parts += usize::from(counts[usize::from(class)] == 0);
                counts[usize::from(class)] += 1;
            }
            sizes.clear();
            sizes.extend(
                met[..parts]
                    .iter()
                    .map(|&class| std::mem::take(&mut counts[usize::from(class)])),
            );
            if (can_win || parts > 1)
                && visit(Parts {
                    guess,
                    can_win,
                    sizes: &mut sizes,
                })
                .is_break()
            {
                break;
            }
        }
        budget.spend(steps)
    }

    /// The guess that `judge` likes best for `set`. Ties go to a candidate, and then to the first in code order.
    pub(super) fn best(
        &self,
        judge: Judge<'_>,
        symmetry: &Symmetry,
        set: &[Index],
        budget: &Budget<'_>,
    ) -> Result<Index, SolveError> {
        let mut best = None;
        self.split_by_each(
            Some(symmetry),
            set,
            budget,
            |Parts { guess, sizes, .. }| {
                let (cost, is_perfect) = match judge {
                    Judge::BuiltIn(measure) => (
                        measure.total(sizes.iter().copied()),
                        sizes.len() == set.len(),
                    ),
                    Judge::Custom(rating) => {
                        sizes.sort_unstable_by_key(|&size| Reverse(size));
                        (rating.cost(sizes), false)
                    }
                };
                best = best
                    .filter(|&(least, _)| least <= cost)
                    .or(Some((cost, guess)));
                if is_perfect {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        )?;
        best.map(|(_, guess)| guess).ok_or(SolveError::NoCandidate)
    }
}

/// Plays the guess whose parts are rated best.
pub(crate) struct Rated<'a>(pub(crate) &'a Classes, pub(crate) Judge<'a>);

impl Chooser for Rated<'_> {
    fn choose(
        &self,
        history: &[Member],
        candidates: &[Member],
        budget: &Budget<'_>,
        _: &mut Share<'_>,
    ) -> Result<Member, SolveError> {
        let Self(classes, judge) = *self;
        let set: Vec<Index> = candidates.iter().map(index).collect();
        let best = classes.best(judge, &Symmetry::of(classes.rules(), history), &set, budget)?;
        Ok(classes.members[usize::from(best)])
    }
}
