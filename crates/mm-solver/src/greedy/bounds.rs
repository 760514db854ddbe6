//! The least that any member of a family can cost.
//!
//! The pegs shared with a family already sort the candidates into groups. At best the blacks
//! then split each group evenly, so a family whose groups are lopsided need not be rated.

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
}

/// The values that black can take with `shared` pegs: from 0 to `shared`, but never exactly one short of a win.
fn ways(shared: usize, pegs: usize) -> u32 {
    (shared + 1).min(pegs.max(2)) as u32
}

impl Bounds {
    pub(super) fn new(measure: Measure, pegs: usize) -> Self {
        let table =
            |shared| std::array::from_fn(|size| measure.least(size as u32, ways(shared, pegs)));
        Self {
            measure,
            small: (0..=pegs).map(table).collect(),
        }
    }

    /// The bound for each family.
    #[inline(always)]
    pub(super) fn floors<S: Simd>(
        &self,
        simd: S,
        families: &Families,
        candidates: &[Member],
    ) -> Vec<u64> {
        let pegs = families.rules.pegs();
        let runs = |batch: &[Member]| -> Vec<Run> {
            batch
                .chunk_by(|a, b| a.family == b.family)
                .map(|run| (families.of(&run[0]).tokens, run.len() as u8))
                .collect()
        };
        let batches: Vec<_> = candidates.chunks(BATCH).map(runs).collect();
        let mut floors = Vec::with_capacity(families.list.len() + LANES);
        with_pegs!(
            pegs,
            add_floors(simd, self, families, &batches, &mut floors)
        );
        floors
    }
}

#[inline(always)]
fn add_floors<S: Simd, const PEGS: usize>(
    simd: S,
    bounds: &Bounds,
    families: &Families,
    batches: &[Vec<Run>],
    floors: &mut Vec<u64>,
) {
    let (measure, small) = (bounds.measure, &bounds.small[..=PEGS]);
    for holders in families.holders() {
        if let [runs] = batches {
            let groups = count_shared::<S, PEGS>(simd, holders, runs);
            let floor = |lane: usize| {
                measure.join(
                    (0..PEGS + 1).map(|shared| small[shared][usize::from(groups[shared].0[lane])]),
                )
            };
            floors.extend((0..LANES).map(floor));
            continue;
        }
        let mut groups = [[0u32; LANES]; GROUPS];
        for runs in batches {
            let batch = count_shared::<S, PEGS>(simd, holders, runs);
            for (group, more) in groups[..=PEGS].iter_mut().zip(batch) {
                for (sum, more) in group.iter_mut().zip(more.0) {
                    *sum += u32::from(more);
                }
            }
        }
        let floor = |lane: usize| {
            measure.join((0..=PEGS).map(|shared| {
                let size = groups[shared][lane];
                (small[shared].get(size as usize).copied())
                    .unwrap_or_else(|| measure.least(size, ways(shared, PEGS)))
            }))
        };
        floors.extend((0..LANES).map(floor));
    }
}

/// For each of 32 families, how many candidates of `runs` share each number of pegs with it.
#[inline(always)]
fn count_shared<S: Simd, const PEGS: usize>(
    simd: S,
    holders: &[Lanes],
    runs: &[Run],
) -> [Lanes; GROUPS] {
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
    groups
}
