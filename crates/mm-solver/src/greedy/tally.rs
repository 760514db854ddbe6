//! The kernel: how a block of guesses splits the candidates.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;
use mm_core::Rules;

use crate::blocks::colour_counts;
use crate::families::Family;
use crate::lanes::{LANES, Lanes, matches, with_pegs};
use crate::member::Member;

/// Up to this many candidates, twice the sum of squared sizes fits 16 bits.
const NARROW: usize = 180;

/// The size of each part, lane by lane. There is a cell for each `shared` and each `black` up
/// to it, so the last is the winning part.
#[derive(Clone, Copy)]
pub(super) enum Cells<'a> {
    Narrow(&'a [Lanes]),
    Wide(&'a [[u32; LANES]]),
}

impl Cells<'_> {
    /// Whether the guess in `lane` is a candidate.
    #[inline(always)]
    pub(super) fn can_win(self, lane: usize) -> bool {
        match self {
            Self::Narrow(cells) => cells.last().is_some_and(|win| win.0[lane] > 0),
            Self::Wide(cells) => cells.last().is_some_and(|win| win[lane] > 0),
        }
    }

    #[inline(always)]
    pub(super) fn for_each_size(self, lane: usize, mut visit: impl FnMut(u32)) {
        match self {
            Self::Narrow(cells) => cells.iter().for_each(|cell| visit(cell.0[lane].into())),
            Self::Wide(cells) => cells.iter().for_each(|cell| visit(cell[lane])),
        }
    }
}

/// The candidates counted at a time: a multiple of [`LANES`] that fits in a byte.
const BATCH: usize = 7 * LANES;

pub(super) struct Tally<'a> {
    rules: Rules,
    candidates: &'a [Member],
    /// For each 32 candidates, a row per colour of how often each has it.
    counts: Vec<Lanes>,
    /// For each candidate, the first cell for what it shares with the family aimed at.
    starts: Vec<[u8; LANES]>,
    narrow: Vec<Lanes>,
    wide: Vec<[u32; LANES]>,
}

/// The cells that come before those of `shared`.
const fn start(shared: usize) -> usize {
    shared * (shared + 1) / 2
}

impl<'a> Tally<'a> {
    pub(super) fn new(rules: Rules, candidates: &'a [Member]) -> Self {
        let cells = start(rules.pegs() + 1);
        Self {
            rules,
            candidates,
            counts: colour_counts(rules, candidates),
            starts: vec![[0; LANES]; candidates.len().div_ceil(LANES)],
            narrow: vec![Lanes::default(); cells],
            wide: vec![[0; LANES]; if candidates.len() > NARROW { cells } else { 0 }],
        }
    }

    /// Prepares to count the blocks of `family`.
    #[inline(always)]
    pub(super) fn aim<S: Simd>(&mut self, simd: S, family: &Family) {
        let counts = self.counts.chunks_exact(self.rules.colours());
        for (starts, counts) in self.starts.iter_mut().zip(counts) {
            *starts = (family.first_classes(simd, self.rules.pegs(), counts)).to_array();
        }
    }

    #[inline(always)]
    pub(super) fn count<S: Simd>(&mut self, simd: S, block: &[Lanes]) -> Cells<'_> {
        for wide in &mut self.wide {
            *wide = [0; LANES];
        }
        let starts = self.starts.as_flattened().chunks(BATCH);
        for (secrets, starts) in self.candidates.chunks(BATCH).zip(starts) {
            with_pegs!(
                block.len(),
                count_blacks(simd, block, secrets, starts, &mut self.narrow)
            );
            for (wide, more) in self.wide.iter_mut().zip(&self.narrow) {
                more.add_to(wide);
            }
        }
        if self.wide.is_empty() {
            Cells::Narrow(&self.narrow)
        } else {
            Cells::Wide(&self.wide)
        }
    }
}

/// Black never exceeds what is shared, so the cells past a secret's own only have 0 added to
/// them. Touching them all the same keeps the loop free of branches.
#[inline(always)]
fn count_blacks<S: Simd, const PEGS: usize>(
    simd: S,
    block: &[Lanes],
    secrets: &[Member],
    starts: &[u8],
    cells: &mut [Lanes],
) {
    let (block, cells) = (&block[..PEGS], &mut cells[..start(PEGS + 1)]);
    let zero = u8x32::splat(simd, 0);
    for cell in cells.iter_mut() {
        *cell = Lanes::of(zero);
    }
    let mut rows = [zero; PEGS];
    for position in 0..PEGS {
        rows[position] = block[position].load(simd);
    }
    // Neighbours mostly share as many pegs with the block, so their counts stay in registers.
    let mut at = 0;
    while let Some(&first) = starts.get(at).filter(|_| at < secrets.len()) {
        let (mut found, from) = ([zero; PEGS], at);
        for (secret, _) in secrets[at..]
            .iter()
            .zip(&starts[at..])
            .take_while(|it| *it.1 == first)
        {
            let mut black = zero;
            for (&row, &colour) in rows.iter().zip(&secret.pegs) {
                black -= matches(row, colour);
            }
            for (count, found) in (1..).zip(&mut found) {
                *found -= matches(black, count);
            }
            at += 1;
        }
        let own = &mut cells[usize::from(first).min(start(PEGS))..][..=PEGS];
        let mut none = u8x32::splat(simd, (at - from) as u8);
        for (cell, found) in own[1..].iter_mut().zip(found) {
            *cell = Lanes::of(cell.load(simd) + found);
            none -= found;
        }
        own[0] = Lanes::of(own[0].load(simd) + none);
    }
}
