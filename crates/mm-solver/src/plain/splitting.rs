//! How each guess splits a set, and the strategies that play the best split.

use std::cmp::Reverse;

use mm_core::Mode;

use super::classes::{Class, Classes, Index, index};
use crate::code_space::CodeSpace;
use crate::error::Result;
use crate::greedy::Judge;
use crate::grow::{Chooser, Turn};
use crate::interchange::Interchange;
use crate::member::Member;
use crate::symmetry::Symmetry;
use crate::watcher::Progress;
use crate::{Budget, SolveError};

/// The parts that one guess makes of a set.
pub(super) struct Parts<'a> {
    pub(super) guess: Index,
    pub(super) can_win: bool,
    /// The size of each, the winning one included.
    pub(super) sizes: &'a mut [u32],
}

impl Classes {
    /// Calls `visit` with the parts that each guess makes of the sorted `set`, until it returns `true`.
    /// Candidates come first, then the other codes, each in code order. Guesses that tell nothing,
    /// or are symmetric to an earlier one, are skipped.
    pub(super) fn split_by_each(
        &self,
        symmetry: Option<&Symmetry>,
        set: &[Index],
        budget: &Budget<'_>,
        mut visit: impl FnMut(Parts<'_>) -> bool,
    ) -> Result<()> {
        let colours = |&secret: &Index| self.colours[usize::from(secret)];
        let present = set.iter().map(colours).fold(0, |all, own| all | own);
        let played = symmetry.map_or(present, Symmetry::played);
        let interchange = Interchange::new(self.rules(), played, present);
        let is_first_of_its_kind = |guess: usize| {
            interchange.keeps(self.colours[guess])
                && symmetry.is_none_or(|it| it.keeps(&self.members[guess].pegs))
        };
        let others = match self.rules().mode() {
            Mode::Hard => 0..0,
            Mode::Normal => 0..self.codes.len(),
        };
        let others = others.map(|guess| (guess as Index, false));
        let others = others.filter(|(guess, _)| set.binary_search(guess).is_err());
        let guesses = set.iter().map(|&guess| (guess, true)).chain(others);

        let mut counts = vec![0u32; self.count()];
        let mut met = vec![0 as Class; set.len() + 1];
        let mut sizes = Vec::new();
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
            let take_count = |&class: &Class| std::mem::take(&mut counts[usize::from(class)]);
            sizes.extend(met[..parts].iter().map(take_count));
            let split = Parts {
                guess,
                can_win,
                sizes: &mut sizes,
            };
            if (can_win || parts > 1) && visit(split) {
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
    ) -> Result<Index> {
        let mut best = None;
        self.split_by_each(Some(symmetry), set, budget, |parts| {
            let cost = match judge {
                Judge::BuiltIn(measure) => measure.total(parts.sizes.iter().copied()),
                Judge::Custom(rating) => {
                    parts.sizes.sort_unstable_by_key(|&size| Reverse(size));
                    rating.cost(parts.sizes)
                }
            };
            if best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, parts.guess));
            }
            // By a built-in measure, nothing beats a guess that tells every candidate apart.
            matches!(judge, Judge::BuiltIn(_)) && parts.sizes.len() == set.len()
        })?;
        best.map(|(_, guess)| guess).ok_or(SolveError::NoCandidate)
    }
}

/// Plays the guess whose parts are rated best.
pub(crate) struct Rated<'a>(pub(crate) &'a Classes, pub(crate) Judge<'a>);

impl Chooser for Rated<'_> {
    fn choose(&self, turn: Turn<'_>, _: &mut Progress<'_>) -> Result<Member> {
        let Self(classes, judge) = *self;
        let set: Vec<Index> = turn.candidates.iter().map(index).collect();
        let symmetry = Symmetry::of(classes.rules(), turn.history);
        let best = classes.best(judge, &symmetry, &set, turn.budget)?;
        Ok(classes.members[usize::from(best)])
    }
}
