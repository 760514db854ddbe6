//! From the sizes of parts to the best lane of a block.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};
use mm_core::Mode;

use super::tally::Cells;
use crate::Rating;
use crate::lanes::{LANES, Lanes};
use crate::rating::Measure;
use crate::sorting::largest_first;

/// The rating by which a greedy strategy compares guesses.
#[derive(Clone, Copy)]
pub(crate) enum Judge<'a> {
    BuiltIn(Measure),
    Custom(&'a dyn Rating),
}

/// Twice a guess's cost, plus one if it is not a candidate. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u128);

impl Rank {
    pub(super) const UNPLAYABLE: Self = Self(u128::MAX);

    #[inline(always)]
    pub(super) fn new(cost: u64, is_candidate: bool) -> Self {
        Self(u128::from(cost) * 2 + u128::from(!is_candidate))
    }

    #[inline(always)]
    pub(super) fn cost(self) -> u64 {
        (self.0 / 2) as u64
    }
}

impl Judge<'_> {
    /// The best rank of any playable lane, and the first lane that has it.
    #[inline(always)]
    pub(super) fn best<S: Simd>(
        self,
        simd: S,
        cells: Cells<'_>,
        mode: Mode,
    ) -> Option<(Rank, usize)> {
        match (self, cells) {
            (
                Self::BuiltIn(measure @ (Measure::Largest | Measure::Crowding | Measure::Squares)),
                Cells::Narrow(cells),
            ) => all_at_once(simd, measure, cells, mode),
            (Self::BuiltIn(Measure::Squares), Cells::Wide(cells)) => {
                by_cell(cells, mode, |cost, size| cost + u64::from(size).pow(2))
            }
            (Self::BuiltIn(Measure::Crowding), Cells::Wide(cells)) => {
                by_cell(cells, mode, |cost, size| cost + Measure::Crowding.of(size))
            }
            (Self::BuiltIn(Measure::Largest), Cells::Wide(cells)) => {
                by_cell(cells, mode, |cost, size| cost.max(size.into()))
            }
            (_, Cells::Narrow(cells)) => self.one_by_one(
                |lane| cells.iter().map(move |cell| cell.0[lane].into()),
                mode,
            ),
            (_, Cells::Wide(cells)) => {
                self.one_by_one(|lane| cells.iter().map(move |cell| cell[lane]), mode)
            }
        }
    }

    fn one_by_one<I: DoubleEndedIterator<Item = u32>>(
        self,
        sizes: impl Fn(usize) -> I,
        mode: Mode,
    ) -> Option<(Rank, usize)> {
        let rank = |lane: usize| {
            let is_candidate = sizes(lane).next_back()? > 0;
            let cost = match self {
                _ if mode == Mode::Hard && !is_candidate => return None,
                Self::BuiltIn(measure) => measure.total(sizes(lane)),
                Self::Custom(rating) => {
                    let mut parts: Vec<u32> = sizes(lane).filter(|&size| size > 0).collect();
                    largest_first(&mut parts);
                    (parts.len() > 1 || is_candidate).then(|| rating.cost(&parts))?
                }
            };
            Some((Rank::new(cost, is_candidate), lane))
        };
        (0..LANES).filter_map(rank).min()
    }
}

/// Takes the lanes side by side, so that the loop becomes vector instructions.
#[inline(always)]
fn by_cell(
    cells: &[[u32; LANES]],
    mode: Mode,
    add: impl Fn(u64, u32) -> u64,
) -> Option<(Rank, usize)> {
    let (mut costs, wins) = ([0; LANES], cells.last()?);
    for cell in cells {
        for lane in 0..LANES {
            costs[lane] = add(costs[lane], cell[lane]);
        }
    }
    let playable = (0..LANES).filter(|&lane| mode != Mode::Hard || wins[lane] > 0);
    playable
        .map(|lane| (Rank::new(costs[lane], wins[lane] > 0), lane))
        .min()
}

#[inline(always)]
fn all_at_once<S: Simd>(
    simd: S,
    measure: Measure,
    cells: &[Lanes],
    mode: Mode,
) -> Option<(Rank, usize)> {
    let (mut low, mut high) = (u16x16::splat(simd, 0), u16x16::splat(simd, 0));
    if measure == Measure::Squares {
        for cell in cells {
            let sizes = cell.load(simd).widen();
            low += sizes.0 * sizes.0;
            high += sizes.1 * sizes.1;
        }
    } else {
        let (mut largest, mut crowding) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
        for cell in cells {
            largest = largest.max(cell.load(simd));
            crowding += cell.load(simd).saturating_sub(1);
        }
        (low, high) = match measure {
            Measure::Largest => largest.widen(),
            _ => crowding.widen(),
        };
    }
    let cannot_win = (cells.last()?.load(simd) ^ 1).widen();
    let penalty = if mode == Mode::Hard { u16::MAX } else { 1 };
    let low = (low + low).saturating_add(cannot_win.0 * penalty);
    let high = (high + high).saturating_add(cannot_win.1 * penalty);
    let least = low.min(high).reduce_min();
    let lanes = low.simd_eq(least).to_bitmask() | high.simd_eq(least).to_bitmask() << 16;
    (least != u16::MAX).then_some((Rank(least.into()), lanes.trailing_zeros() as usize))
}

/// The cost of each lane by [`Measure::Guesses`], or `None` if it is seen that all are above `ceiling`.
#[inline(always)]
pub(super) fn guess_costs<S: Simd>(
    simd: S,
    cells: Cells<'_>,
    ceiling: u64,
) -> Option<[u64; LANES]> {
    let cells = match cells {
        Cells::Narrow(cells) => cells,
        Cells::Wide(cells) => {
            let cost = |lane: usize| Measure::Guesses.total(cells.iter().map(|cell| cell[lane]));
            return Some(array::from_fn(cost));
        }
    };
    let [first, second, (knot, slope)] = Measure::SLOPES;
    let slopes = [
        first,
        second,
        (knot, slope),
        (knot << 1, slope),
        (knot << 2, slope),
        (knot << 3, slope),
        (knot << 4, slope),
    ];
    let mut past = [u8x32::splat(simd, 0); 7];
    for cell in cells {
        for (past, (knot, _)) in past.iter_mut().zip(slopes) {
            *past += cell.load(simd).saturating_sub(knot);
        }
    }
    let (mut low, mut high) = (u16x16::splat(simd, 0), u16x16::splat(simd, 0));
    for (past, (_, slope)) in past.into_iter().zip(slopes) {
        let past = past.widen();
        low += past.0 * slope;
        high += past.1 * slope;
    }
    (u64::from(low.min(high).reduce_min()) <= ceiling).then(|| {
        let halves = [low.to_array(), high.to_array()];
        array::from_fn(|lane| halves.as_flattened()[lane].into())
    })
}
