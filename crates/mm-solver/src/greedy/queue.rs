//! The order in which a sweep comes to the families.

use std::iter::StepBy;
use std::ops::Range;
use std::slice;

use fearless_simd::Simd;
use mm_core::Mode;

use super::bounds::Floors;
use super::keepers::Keeper;
use crate::families::Family;
use crate::lanes::LANES;

/// The candidates' own families go first, as they soon give a good guess to prune by. The others follow in code order.
pub(super) struct Queue<'a> {
    families: &'a [Family],
    unseen_homes: slice::Iter<'a, u32>,
    /// Those that the code order has not yet passed.
    homes: &'a [u32],
    /// The first of each 32 families that are still to be looked at.
    starts: StepBy<Range<usize>>,
    start: usize,
    /// A bit for each of the 32 from `start` on that is still to be given.
    hopeful: u32,
}

/// A family that may hold a wanted guess.
pub(super) struct Queued<'a> {
    pub(super) index: u32,
    pub(super) family: &'a Family,
    pub(super) has_candidate: bool,
}

impl<'a> Queue<'a> {
    /// `homes` are the families that hold a candidate, in order.
    pub(super) fn new(families: &'a [Family], homes: &'a [u32], mode: Mode) -> Self {
        let others = match mode {
            Mode::Hard => 0,
            Mode::Normal => families.len(),
        };
        Self {
            families,
            homes,
            unseen_homes: homes.iter(),
            starts: (0..others).step_by(LANES),
            start: 0,
            hopeful: 0,
        }
    }

    #[inline(always)]
    pub(super) fn next<S: Simd>(
        &mut self,
        simd: S,
        keeper: &Keeper<'_, '_>,
        floors: Option<&Floors<'_>>,
    ) -> Option<Queued<'a>> {
        let (index, has_candidate) = match self.unseen_homes.next() {
            Some(&home) => (home, true),
            None => (self.next_other(simd, keeper, floors)?, false),
        };
        Some(Queued {
            index,
            family: self.families.get(index as usize)?,
            has_candidate,
        })
    }

    #[inline(always)]
    fn next_other<S: Simd>(
        &mut self,
        simd: S,
        keeper: &Keeper<'_, '_>,
        floors: Option<&Floors<'_>>,
    ) -> Option<u32> {
        while self.hopeful == 0 {
            self.start = self.starts.next()?;
            let limit = keeper.limit(&self.families[self.start].sorted);
            self.hopeful = match floors {
                Some(floors) => floors.below(simd, self.start, limit),
                None => u32::MAX,
            };
            while let [home, later @ ..] = self.homes
                && (*home as usize) < self.start + LANES
            {
                self.hopeful &= !(1 << (*home as usize - self.start));
                self.homes = later;
            }
        }
        let lane = self.hopeful.trailing_zeros();
        self.hopeful &= self.hopeful - 1;
        Some(self.start as u32 + lane)
    }
}
