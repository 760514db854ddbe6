//! Bounds from one look at every guess.
//!
//! A guess's *waste* is a lower bound on how far it leaves a set from the ideal cost: one if it
//! cannot win, one for each secret that shares its part with an earlier one, and one more for
//! each that the next guess has no branch for.

use std::ops::ControlFlow;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16, u8x32};
use mm_core::Mode;

use super::table::{Index, Table};
use crate::lanes::{LANES, Lanes, matches};
use crate::search::{Attempt, Cost, ideal};

/// Byte lanes count no further. Larger sets are few, and are rated guess by guess.
pub(super) const LARGEST: usize = u8::MAX as usize;

/// The steps that one scan of `set` takes.
pub(super) fn steps(table: &Table, set: &[Index]) -> usize {
    let per_row = if set.len() <= 3 * table.classes() {
        1
    } else {
        3
    };
    400 + table.len().div_ceil(LANES) * (4 + per_row * set.len()) * table.classes().div_ceil(15)
}

/// The most parts that any guess makes of `set`.
pub(super) fn most_parts(table: &Table, set: &[Index]) -> Cost {
    let rows: Vec<_> = set.iter().map(|&secret| table.row(secret)).collect();
    let rows: Vec<&[Lanes]> = rows.iter().map(|row| &**row).collect();
    dispatch!(table.vectors.level, simd => {
        let mut most = u8x32::splat(simd, 0);
        for block in 0..table.len().div_ceil(LANES) {
            most = most.max(parts_and_wins(simd, &rows, block, table.classes() as u8).0);
        }
        most.reduce_max().into()
    })
}

/// The least waste of any guess, for a set of at most [`LARGEST`] in which it is known to be
/// `at_least`. The scan ends at a guess that wastes no more.
pub(super) fn least_waste(table: &Table, set: &[Index], at_least: Cost) -> Cost {
    let mut least = [u8::MAX; LANES];
    dispatch!(table.vectors.level, simd => wastes(simd, table, set, #[inline(always)] |_, waste| {
        least = waste.min(u8x32::load_array(simd, least)).to_array();
        match waste.simd_le(at_least as u8).to_bitmask() {
            0 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    }));
    least.into_iter().min().map_or(0, Cost::from)
}

/// The guesses that might solve `set` for less than `limit`, each with a lower bound on its
/// cost; `None` if the set is better rated guess by guess.
pub(super) fn below(table: &Table, set: &[Index], limit: Cost) -> Option<Vec<Attempt<Index>>> {
    if table.rules().mode() == Mode::Hard || set.len() > LARGEST {
        return None;
    }
    let most = u8::try_from(limit.saturating_sub(ideal(set.len()) + 1)).unwrap_or(u8::MAX);
    let mut guesses = Vec::new();
    dispatch!(table.vectors.level, simd => wastes(simd, table, set, #[inline(always)] |block, waste| {
        let mut lanes = waste.simd_le(most).to_bitmask();
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            if block * LANES + lane < table.len() {
                let floor = ideal(set.len()) + Cost::from(waste[lane]);
                guesses.push(Attempt { floor, guess: (block * LANES + lane) as Index });
            }
            lanes &= lanes - 1;
        }
        ControlFlow::Continue(())
    }));
    Some(guesses)
}

/// Hands `visit` the waste of each block of guesses, until it has seen enough.
#[inline(always)]
fn wastes<S: Simd>(
    simd: S,
    table: &Table,
    set: &[Index],
    mut visit: impl FnMut(usize, u8x32<S>) -> ControlFlow<()>,
) {
    let rows: Vec<_> = set.iter().map(|&secret| table.row(secret)).collect();
    let rows: Vec<&[Lanes]> = rows.iter().map(|row| &**row).collect();
    let classes = table.classes() as u8;
    // A good guess seldom overfills a part of a small set, so there it is enough to count parts.
    let small = set.len() <= 3 * table.classes();
    for block in 0..table.len().div_ceil(LANES) {
        let waste = if small {
            let (parts, wins) = parts_and_wins(simd, &rows, block, classes);
            u8x32::splat(simd, set.len() as u8 + 1) - parts - wins
        } else {
            by_sizes(simd, &rows, block, classes)
        };
        if visit(block, waste).is_break() {
            return;
        }
    }
}

/// How many classes occur, and whether the win is one. Each sets a bit, found by table look-up.
#[inline(always)]
fn parts_and_wins<S: Simd>(
    simd: S,
    rows: &[&[Lanes]],
    block: usize,
    classes: u8,
) -> (u8x32<S>, u8x32<S>) {
    /// A look-up has 16 entries, and the last stands for every class out of its range.
    const AT_ONCE: u8 = 15;
    const LOW: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    const HIGH: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 0];
    let low_bits = u8x32::block_splat(u8x16::load_array(simd, LOW));
    let high_bits = u8x32::block_splat(u8x16::load_array(simd, HIGH));
    let (mut parts, mut wins) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
    for first in (0..classes).step_by(AT_ONCE.into()) {
        let (mut low, mut high) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
        for row in rows {
            let class = (row[block].load(simd) - first).min(AT_ONCE);
            low |= low_bits.swizzle_dyn_within_blocks(class);
            high |= high_bits.swizzle_dyn_within_blocks(class);
        }
        let win = usize::from((classes - 1 - first).min(AT_ONCE));
        parts += low.count_ones() + high.count_ones();
        wins += ((low & LOW[win]) | (high & HIGH[win])).min(1);
    }
    (parts, wins)
}

/// Waste from the size of each class.
#[inline(always)]
fn by_sizes<S: Simd>(simd: S, rows: &[&[Lanes]], block: usize, classes: u8) -> u8x32<S> {
    /// As many counters as stay in registers.
    const AT_ONCE: usize = 7;
    let mut waste = u8x32::splat(simd, 1);
    for first in (0..classes).step_by(AT_ONCE) {
        let mut sizes = [u8x32::splat(simd, 0); AT_ONCE];
        for row in rows {
            let class = row[block].load(simd) - first;
            for (offset, size) in (0..).zip(&mut sizes) {
                *size -= matches(class, offset);
            }
        }
        for (class, size) in (first..).zip(sizes) {
            waste = waste
                .saturating_add(size.saturating_sub(1))
                .saturating_add(size.saturating_sub(classes));
            if class == classes - 1 {
                waste -= size;
            }
        }
    }
    waste
}
