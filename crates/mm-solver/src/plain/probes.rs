//! The guesses that differ in how they split a set: those built from the colours in doubt.
//!
//! A colour that stands in the same places in every candidate, or in none, earns the same marks
//! from all of them. So it only fills a place, and one such *filler* is as good as another.

use std::ops::ControlFlow;

use mm_core::{LeadingZero, Mode, Repeats, Rules, Scoring};

use crate::member::{ColourSet, Member, Pegs, colours_of};

/// A climb starts from at most this many candidates, and changes each at most this many times.
const STARTS: usize = 12;
const CHANGES: usize = 12;

pub(super) struct Probes {
    rules: Rules,
    /// For each place, the colours that tell some candidates apart there.
    doubtful: [ColourSet; Rules::MAX_PEGS],
}

fn lowest(colours: ColourSet) -> ColourSet {
    colours & colours.wrapping_neg()
}

fn each(mut colours: ColourSet) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let colour = (colours != 0).then(|| colours.trailing_zeros() as u8);
        colours &= colours.wrapping_sub(1);
        colour
    })
}

impl Probes {
    pub(super) fn new(rules: Rules, set: &[Member]) -> Self {
        let mut doubtful = [0; Rules::MAX_PEGS];
        for (place, doubtful) in doubtful[..rules.pegs()].iter_mut().enumerate() {
            let seen = (set.iter()).fold(0, |seen: ColourSet, code| seen | 1 << code.pegs[place]);
            *doubtful = if seen == lowest(seen) { 0 } else { seen };
        }
        // Only with blacks alone, and repeats, does a peg mean nothing for the other places.
        if (rules.scoring(), rules.repeats()) != (Scoring::Blacks, Repeats::Allowed) {
            doubtful = [doubtful.iter().fold(0, |all, own| all | own); Rules::MAX_PEGS];
        }
        Self { rules, doubtful }
    }

    /// The colours that may follow `earlier`: those in doubt, and the lowest filler.
    fn choices(&self, earlier: &[u8]) -> ColourSet {
        let mut legal = (1 << self.rules.colours()) - 1;
        if self.rules.repeats() == Repeats::Forbidden {
            legal &= !colours_of(earlier);
        }
        if earlier.is_empty() && self.rules.leading_zero() == LeadingZero::Forbidden {
            legal &= !1;
        }
        let doubtful = self.doubtful[earlier.len()];
        legal & doubtful | lowest(legal & !doubtful)
    }

    /// An upper bound on the number of probes.
    pub(super) fn most(&self) -> u64 {
        match self.rules.mode() {
            Mode::Hard => 0,
            Mode::Normal => {
                (self.choices_per_place().product::<u64>()).min(self.rules.codes().count())
            }
        }
    }

    /// About how many probes [`Probes::climb`] rates.
    pub(super) fn most_climbed(&self) -> u64 {
        (STARTS * CHANGES) as u64 * self.choices_per_place().sum::<u64>()
    }

    fn choices_per_place(&self) -> impl Iterator<Item = u64> {
        let doubtful = self.doubtful[..self.rules.pegs()].iter();
        doubtful.map(|colours| u64::from(colours.count_ones()) + 1)
    }

    /// Calls `visit` with each probe in code order. The colours of `unplayed` are interchangeable,
    /// so they come in from the lowest up.
    pub(super) fn each<T>(
        &self,
        unplayed: ColourSet,
        visit: &mut impl FnMut(&Pegs) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        self.complete(Pegs::default(), 0, unplayed, visit)
    }

    fn complete<T>(
        &self,
        mut probe: Pegs,
        filled: usize,
        unplayed: ColourSet,
        visit: &mut impl FnMut(&Pegs) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        for colour in each(self.choices(&probe[..filled]) & (!unplayed | lowest(unplayed))) {
            probe[filled] = colour;
            match filled + 1 == self.rules.pegs() {
                true => visit(&probe)?,
                false => self.complete(probe, filled + 1, unplayed & !(1 << colour), visit)?,
            }
        }
        ControlFlow::Continue(())
    }

    /// Improves some of the candidates one change at a time, for as long as their `cost` falls.
    /// This is for when there are too many probes to rate.
    pub(super) fn climb<T>(
        &self,
        set: &[Member],
        cost: &mut impl FnMut(&Pegs) -> ControlFlow<T, u64>,
    ) -> ControlFlow<T> {
        for start in set.iter().step_by(set.len().div_ceil(STARTS)) {
            let mut best = (cost(&start.pegs)?, start.pegs);
            for _ in 0..CHANGES {
                let before = best;
                for probe in self.neighbours(before.1) {
                    best = best.min((cost(&probe)?, probe));
                }
                if best.0 == before.0 {
                    break;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// The legal codes that are `probe` with one peg changed, or with two swapped.
    fn neighbours(&self, probe: Pegs) -> impl Iterator<Item = Pegs> {
        let (rules, pegs) = (self.rules, self.rules.pegs());
        let changed = (0..pegs).flat_map(move |place| {
            let mut spare = ((1 << rules.colours()) - 1) & !self.doubtful[place];
            if rules.repeats() == Repeats::Forbidden {
                spare &= !colours_of(&probe[..pegs]);
            }
            each(self.doubtful[place] | lowest(spare)).map(move |colour| {
                let mut changed = probe;
                changed[place] = colour;
                changed
            })
        });
        let pairs = (0..pegs).flat_map(|one| (0..one).map(move |other| (one, other)));
        let swapped = pairs.map(move |(one, other)| {
            let mut swapped = probe;
            swapped.swap(one, other);
            swapped
        });
        let is_legal = move |&pegs: &Pegs| rules.check(Member::with_pegs(pegs).code(rules)).is_ok();
        (changed.chain(swapped)).filter(move |other| *other != probe && is_legal(other))
    }
}
