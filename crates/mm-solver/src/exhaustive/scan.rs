//! Bounds from one scan of every guess.
//!
//! A guess's *waste* is a lower bound on how far it leaves a set from the ideal cost: one if it
//! cannot win, one for each secret that shares its part with an earlier one, and one more for
//! each that the next guess has no branch for.
//!
//! A set's *reach* is the most parts that any guess makes of it, less one if that guess cannot
//! win. No subset has a greater reach, and each secret past the reach is wasted.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;
use mm_core::Mode;

use super::kernels::{Win, count_parts, waste_by_parts, waste_by_sizes};
use super::table::{BLOCKS, Index, Row, Table};
use crate::lanes::LANES;
use crate::search::{Attempt, Cost, ideal};
use crate::vectors::with_vectors;

/// Byte lanes count no further. Larger sets are few, and are rated guess by guess.
pub(super) const LARGEST: usize = u8::MAX as usize;

/// What a scan is for.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Bound,
    Attempts,
}

/// Whether the sizes of the parts are worth taking, which is some four times as slow as counting
/// the parts. A good guess seldom overfills a part of a small set. It pays sooner for attempts,
/// where each guess that it rules out saves a split.
fn takes_sizes(table: &Table, set: &[Index], purpose: Purpose) -> bool {
    let times = match purpose {
        Purpose::Bound => 5,
        Purpose::Attempts => 3,
    };
    set.len() > times * table.classes()
}

/// The steps that one scan of `set` takes.
pub(super) fn steps(table: &Table, set: &[Index], purpose: Purpose) -> usize {
    let is_slow = takes_sizes(table, set, purpose);
    let per_row = if is_slow { 3 } else { 1 };
    400 + table.len().div_ceil(LANES) * (4 + per_row * set.len()) * table.classes().div_ceil(15)
}

fn rows<'a>(table: &'a Table, set: &[Index]) -> Vec<Row<'a>> {
    set.iter().map(|&secret| table.row(secret)).collect()
}

/// The most parts that any guess makes of `set`.
pub(super) fn most_parts(table: &Table, set: &[Index]) -> Cost {
    greatest_count(table, &rows(table, set), Win::Once, u8::MAX).into()
}

/// The least waste of any guess, for a set of at most [`LARGEST`] in which it is known to be
/// `at_least`. The scan may end at a guess that wastes no more.
pub(super) fn least_waste(table: &Table, set: &[Index], at_least: Cost) -> Cost {
    let rows = rows(table, set);
    if !takes_sizes(table, set, Purpose::Bound) {
        let most = set.len() as Cost + 1;
        let count = greatest_count(table, &rows, Win::Twice, (most - at_least) as u8);
        return most - Cost::from(count);
    }
    let (classes, reach) = (table.classes() as u8, reach(table, &rows));
    with_vectors!(table.vectors, simd => {
        let mut least = u8x32::splat(simd, u8::MAX);
        for stretch in 0..table.stretches() {
            for waste in waste_by_sizes(simd, &rows, stretch, classes, reach) {
                least = least.min(waste);
            }
        }
        least.reduce_min().into()
    })
}

/// The guesses that might solve `set` for less than `limit`, each with a lower bound on its
/// cost; `None` if the set is better rated guess by guess.
pub(super) fn below(table: &Table, set: &[Index], limit: Cost) -> Option<Vec<Attempt<Index>>> {
    if table.rules().mode() == Mode::Hard || set.len() > LARGEST {
        return None;
    }
    let most = u8::try_from(limit.saturating_sub(ideal(set.len()) + 1)).unwrap_or(u8::MAX);
    let (rows, classes) = (rows(table, set), table.classes() as u8);
    let reach = takes_sizes(table, set, Purpose::Attempts).then(|| reach(table, &rows));
    let mut guesses = Vec::new();
    with_vectors!(table.vectors, simd => for stretch in 0..table.stretches() {
        let wastes = match reach {
            Some(reach) => waste_by_sizes(simd, &rows, stretch, classes, reach),
            None => waste_by_parts(simd, &rows, stretch, classes),
        };
        for (block, waste) in (stretch * BLOCKS..).zip(wastes) {
            let mut lanes = waste.simd_le(most).to_bitmask();
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                if block * LANES + lane < table.len() {
                    let floor = ideal(set.len()) + Cost::from(waste[lane]);
                    guesses.push(Attempt { floor, guess: (block * LANES + lane) as Index });
                }
                lanes &= lanes - 1;
            }
        }
    });
    Some(guesses)
}

fn reach(table: &Table, rows: &[Row<'_>]) -> u8 {
    greatest_count(table, rows, Win::Twice, table.classes() as u8 + 1) - 1
}

/// The greatest [`count_parts`] of any guess. The scan ends at one that has `enough`.
fn greatest_count(table: &Table, rows: &[Row<'_>], win: Win, enough: u8) -> u8 {
    let classes = table.classes() as u8;
    with_vectors!(table.vectors, simd => {
        let mut most = u8x32::splat(simd, 0);
        for stretch in 0..table.stretches() {
            for parts in count_parts(simd, rows, stretch, classes, win) {
                most = most.max(parts);
            }
            if most.simd_ge(enough).to_bitmask() != 0 {
                break;
            }
        }
        most.reduce_max()
    })
}
