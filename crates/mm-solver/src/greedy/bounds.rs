//! The least that any member of a family can cost.
//!
//! The pegs shared with a family already sort the candidates into groups. At best the blacks
//! then split each group evenly, so a family whose groups are lopsided need not be rated.

use std::{array, mem};

use fearless_simd::prelude::*;
use fearless_simd::u8x32;
use mm_core::Rules;

use crate::families::Families;
use crate::lanes::{LANES, Lanes, matches, with_pegs};
use crate::member::{Member, Pegs};
use crate::rating::Measure;

const GROUPS: usize = Rules::MAX_PEGS + 1;
const BATCH: usize = u8::MAX as usize;

/// Candidates of one family: its tokens, and how many they are.
type Run = (Pegs, u8);

#[derive(Clone)]
pub(super) struct Bounds {
    measure: Measure,
    /// For each number of shared pegs, the least cost of each small group.
    small: Vec<[u64; BATCH + 1]>,
    /// The first 16 of each as bytes, twice over, for a vector to look up.
    smallest: Vec<Lanes>,
}

/// The values that black can take with `shared` pegs: from 0 to `shared`, but never exactly one short of a win.
fn ways(shared: usize, pegs: usize) -> u32 {
    (shared + 1).min(pegs.max(2)) as u32
}

impl Bounds {
    pub(super) fn new(measure: Measure, pegs: usize) -> Self {
        let table = |shared| array::from_fn(|size| measure.least(size as u32, ways(shared, pegs)));
        let small: Vec<[u64; BATCH + 1]> = (0..=pegs).map(table).collect();
        let bytes = |costs: &[u64; BATCH + 1]| Lanes(array::from_fn(|lane| byte(costs[lane % 16])));
        Self {
            measure,
            smallest: small.iter().map(bytes).collect(),
            small,
        }
    }

    /// The bounds for `candidates`.
    #[inline(always)]
    pub(super) fn floors<S: Simd>(
        &self,
        simd: S,
        families: &Families,
        candidates: &[Member],
    ) -> Floors<'_> {
        let (pegs, batches) = (families.rules.pegs(), in_batches(families, candidates));
        let mut sizes = Vec::with_capacity(families.holders().len() * (pegs + 1));
        let (mut large, mut totals) = (Vec::new(), [[0; LANES]; GROUPS]);
        for holders in families.holders() {
            let start = sizes.len();
            for runs in &batches {
                sizes.truncate(start);
                with_pegs!(pegs, count_shared(simd, holders, runs, &mut sizes));
                if batches.len() > 1 {
                    for (total, more) in totals.iter_mut().zip(&sizes[start..]) {
                        more.add_to(total);
                    }
                }
            }
            if batches.len() > 1 {
                large.extend(self.of_totals(&mem::replace(&mut totals, [[0; LANES]; GROUPS])));
            }
        }
        Floors {
            bounds: self,
            sizes,
            large,
        }
    }

    /// The bound for each of 32 families whose groups have these sizes.
    fn of_totals(&self, sizes: &[[u32; LANES]; GROUPS]) -> [u64; LANES] {
        let pegs = self.small.len() - 1;
        let least = |lane: usize, shared: usize| {
            let size = sizes[shared][lane];
            (self.small[shared].get(size as usize).copied())
                .unwrap_or_else(|| self.measure.least(size, ways(shared, pegs)))
        };
        array::from_fn(|lane| {
            self.measure
                .join((0..=pegs).map(|shared| least(lane, shared)))
        })
    }
}

fn byte(cost: u64) -> u8 {
    cost.try_into().unwrap_or(u8::MAX)
}

/// `candidates` in batches, each of which a byte can count.
fn in_batches(families: &Families, candidates: &[Member]) -> Vec<Vec<Run>> {
    let runs = |batch: &[Member]| -> Vec<Run> {
        batch
            .chunk_by(|a, b| a.family == b.family)
            .map(|run| (families.of(&run[0]).tokens, run.len() as u8))
            .collect()
    };
    candidates.chunks(BATCH).map(runs).collect()
}

/// How each family groups one set of candidates.
pub(super) struct Floors<'a> {
    bounds: &'a Bounds,
    /// For each 32 families and each number of shared pegs, the size of that group in the last batch.
    sizes: Vec<Lanes>,
    /// The bound for each family, if there is more than one batch.
    large: Vec<u64>,
}

impl Floors<'_> {
    /// The bound for the family at `index`.
    #[inline(always)]
    pub(super) fn of(&self, index: usize) -> u64 {
        if let Some(&floor) = self.large.get(index) {
            return floor;
        }
        let groups = self.bounds.small.iter().zip(self.sizes_from(index));
        (self.bounds.measure)
            .join(groups.map(|(costs, sizes)| costs[usize::from(sizes.0[index % LANES])]))
    }

    #[inline(always)]
    fn sizes_from(&self, index: usize) -> &[Lanes] {
        &self.sizes[index / LANES * self.bounds.small.len()..]
    }

    /// A bit for each of the 32 families from `start` on whose bound may be below `limit`. Most sets are
    /// small, so this looks at no more than 15 candidates of a group, which one vector can do for all 32.
    #[inline(always)]
    pub(super) fn below<S: Simd>(&self, simd: S, start: usize, limit: u64) -> u32 {
        let mut floors = u8x32::splat(simd, 0);
        for (costs, sizes) in self.bounds.smallest.iter().zip(self.sizes_from(start)) {
            let least = costs
                .load(simd)
                .swizzle_dyn_within_blocks(sizes.load(simd).min(15));
            floors = match self.bounds.measure {
                Measure::Largest => floors.max(least),
                _ => floors.saturating_add(least),
            };
        }
        match limit.checked_sub(1) {
            Some(most) => floors.simd_le(byte(most)).to_bitmask() as u32,
            None => 0,
        }
    }
}

/// Adds to `sizes`, for each number of pegs, how many candidates of `runs` share that many with each of 32 families.
#[inline(always)]
fn count_shared<S: Simd, const PEGS: usize>(
    simd: S,
    holders: &[Lanes],
    runs: &[Run],
    sizes: &mut Vec<Lanes>,
) {
    let mut groups = [Lanes::default(); GROUPS];
    for (tokens, length) in runs {
        let mut shared = u8x32::splat(simd, 0);
        for &token in &tokens[..PEGS] {
            shared += holders[usize::from(token)].load(simd);
        }
        for (count, group) in groups[..=PEGS].iter_mut().enumerate() {
            *group = Lanes::of(group.load(simd) + (matches(shared, count as u8) & *length));
        }
    }
    sizes.extend_from_slice(&groups[..=PEGS]);
}
