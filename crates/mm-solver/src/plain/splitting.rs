//! How each guess splits a set, and the strategies that play the best split.

use std::ops::ControlFlow::{self, Break, Continue};

use mm_core::Mode;

use super::Plain;
use super::probes::Probes;
use super::splitter::Splitter;
use crate::error::Result;
use crate::greedy::Judge;
use crate::grow::{Chooser, Turn};
use crate::member::{ColourSet, Member, Pegs};
use crate::rating::Measure;
use crate::sorting::largest_first;
use crate::symmetry::Symmetry;
use crate::watcher::Progress;
use crate::{Budget, SolveError};

/// The parts that one guess makes of a set.
pub(super) struct Parts<'a> {
    pub(super) guess: Member,
    pub(super) can_win: bool,
    /// The size of each, the winning one included.
    pub(super) sizes: &'a mut [u32],
}

/// One pass over the guesses for a set.
struct Sweep<'a> {
    splitter: Splitter,
    steps_per_guess: usize,
    unspent: usize,
    budget: &'a Budget<'a>,
    visit: &'a mut dyn FnMut(Parts<'_>) -> bool,
}

impl Sweep<'_> {
    /// The sizes of the parts that `guess` makes, unless the budget has ended.
    fn sizes(&mut self, guess: &Pegs) -> ControlFlow<Result<()>, &mut [u32]> {
        self.pay()?;
        Continue(self.splitter.sizes(guess))
    }

    fn pay(&mut self) -> ControlFlow<Result<()>> {
        self.unspent += self.steps_per_guess;
        if self.unspent > 100_000
            && let Err(error) = self.budget.spend(std::mem::take(&mut self.unspent))
        {
            return Break(Err(error));
        }
        Continue(())
    }

    /// Shows the visitor the parts of `guess`, unless it can neither win nor tell anything.
    fn offer(&mut self, guess: &Pegs, can_win: bool) -> ControlFlow<Result<()>> {
        self.pay()?;
        let (guess, sizes) = (Member::with_pegs(*guess), self.splitter.sizes(guess));
        let is_useful = can_win || sizes.len() > 1;
        let parts = Parts {
            guess,
            can_win,
            sizes,
        };
        match is_useful && (self.visit)(parts) {
            true => Break(Ok(())),
            false => Continue(()),
        }
    }
}

impl Plain {
    /// Calls `visit` with the parts that each guess makes of the sorted `set`, until it returns `true`.
    /// Candidates come first, then the probes, each in code order. Guesses that tell nothing, or
    /// just what an earlier one does, may be skipped.
    pub(super) fn split_by_each(
        &self,
        symmetry: Option<&Symmetry>,
        set: &[Member],
        budget: &Budget<'_>,
        visit: &mut dyn FnMut(Parts<'_>) -> bool,
    ) -> Result<()> {
        let mut sweep = Sweep {
            splitter: Splitter::new(self, set),
            steps_per_guess: self.steps_per_guess(set.len()),
            unspent: 1000,
            budget,
            visit,
        };
        if let Break(result) = self.sweep(symmetry, set, &mut sweep) {
            result?;
        }
        budget.spend(sweep.unspent)
    }

    fn sweep(
        &self,
        symmetry: Option<&Symmetry>,
        set: &[Member],
        sweep: &mut Sweep<'_>,
    ) -> ControlFlow<Result<()>> {
        let is_first_of_its_kind = |guess: &Pegs| symmetry.is_none_or(|it| it.keeps(guess));
        for candidate in set.iter().filter(|it| is_first_of_its_kind(&it.pegs)) {
            sweep.offer(&candidate.pegs, true)?;
        }
        if self.rules.mode() == Mode::Hard {
            return Continue(());
        }
        let probes = Probes::new(self.rules, set);
        if !self.can_rate_all(&probes, set) {
            return Self::climb(&probes, set, sweep);
        }
        let unplayed: ColourSet = symmetry.map_or(0, |symmetry| !symmetry.played());
        let moves_places = symmetry.is_some_and(Symmetry::moves_places);
        // Both lists are in code order, so one walk along the candidates finds each of them.
        let mut candidates = set.iter().peekable();
        probes.each(unplayed, &mut |probe| {
            while candidates.next_if(|it| it.pegs < *probe).is_some() {}
            let is_candidate = candidates.peek().is_some_and(|it| it.pegs == *probe);
            match is_candidate || (moves_places && !is_first_of_its_kind(probe)) {
                true => Continue(()),
                false => sweep.offer(probe, false),
            }
        })
    }

    /// Offers each probe of a climb that leaves as few codes on average as any before it.
    fn climb(probes: &Probes, set: &[Member], sweep: &mut Sweep<'_>) -> ControlFlow<Result<()>> {
        let mut least = u64::MAX;
        probes.climb(set, &mut |probe| {
            let cost = Measure::Squares.total(sweep.sizes(probe)?.iter().copied());
            if cost <= least && set.binary_search(&Member::with_pegs(*probe)).is_err() {
                sweep.offer(probe, false)?;
            }
            least = least.min(cost);
            Continue(cost)
        })
    }

    /// The guess that `judge` likes best for `set`. Ties go to a candidate, and then to the first in code order.
    pub(crate) fn best(
        &self,
        judge: Judge<'_>,
        symmetry: &Symmetry,
        set: &[Member],
        budget: &Budget<'_>,
    ) -> Result<Member> {
        let mut best = None;
        self.split_by_each(Some(symmetry), set, budget, &mut |parts| {
            let cost = match judge {
                Judge::BuiltIn(measure) => measure.total(parts.sizes.iter().copied()),
                Judge::Custom(rating) => {
                    largest_first(parts.sizes);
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
pub(crate) struct Rated<'a>(pub(crate) &'a Plain, pub(crate) Judge<'a>);

impl Chooser for Rated<'_> {
    fn choose(&self, turn: Turn<'_>, _: &mut Progress<'_>) -> Result<Member> {
        let Self(plain, judge) = *self;
        let symmetry = Symmetry::of(plain.rules, turn.history);
        plain.best(judge, &symmetry, turn.candidates, turn.budget)
    }
}
