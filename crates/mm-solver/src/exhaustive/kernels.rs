//! The vector loops of a scan: how the guesses of one stretch split a set.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

use super::table::{BLOCKS, Row};
use crate::lanes::Lanes;

/// A count for each guess of a stretch.
type Counts<S> = [u8x32<S>; BLOCKS];

/// A look-up has 16 entries, and the last stands for every class out of its range.
const AT_ONCE: u8 = 15;

/// How often [`count_parts`] counts the winning part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Win {
    Once,
    Twice,
}

/// How many parts each guess makes. Each class sets a bit of two bytes, found by table look-up.
#[inline(always)]
pub(super) fn count_parts<S: Simd>(
    simd: S,
    rows: &[Row<'_>],
    stretch: usize,
    classes: u8,
    win: Win,
) -> Counts<S> {
    const LOW: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    const HIGH: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 0];
    const SPARE_BIT: u8 = 128;
    let zero = u8x32::splat(simd, 0);
    let mut parts = [zero; BLOCKS];
    for first in (0..classes).step_by(AT_ONCE.into()) {
        let mut high_bits = u8x16::load_array(simd, HIGH);
        if win == Win::Twice && classes - first <= AT_ONCE {
            let entries = u8x16::load_array(simd, array::from_fn(|entry| entry as u8));
            let is_win = entries.simd_eq(classes - first - 1).to_vector();
            high_bits |= is_win.cast_unsigned() & SPARE_BIT;
        }
        let low_bits = u8x32::block_splat(u8x16::load_array(simd, LOW));
        let high_bits = u8x32::block_splat(high_bits);
        let (mut low, mut high) = ([zero; BLOCKS], [zero; BLOCKS]);
        for row in rows {
            for (block, lanes) in row[stretch].iter().enumerate() {
                let entry = match classes <= AT_ONCE {
                    true => lanes.load(simd),
                    false => (lanes.load(simd) - first).min(AT_ONCE),
                };
                low[block] |= low_bits.swizzle_dyn_within_blocks(entry);
                high[block] |= high_bits.swizzle_dyn_within_blocks(entry);
            }
        }
        for block in 0..BLOCKS {
            parts[block] += low[block].count_ones() + high[block].count_ones();
        }
    }
    parts
}

/// Each guess's waste, from the number of its parts alone.
#[inline(always)]
pub(super) fn waste_by_parts<S: Simd>(
    simd: S,
    rows: &[Row<'_>],
    stretch: usize,
    classes: u8,
) -> Counts<S> {
    let mut counts = count_parts(simd, rows, stretch, classes, Win::Twice);
    for count in &mut counts {
        *count = u8x32::splat(simd, rows.len() as u8 + 1) - *count;
    }
    counts
}

/// Each guess's waste, from the sizes of its parts, if none of them can be split more than
/// `reach` ways.
#[inline(always)]
pub(super) fn waste_by_sizes<S: Simd>(
    simd: S,
    rows: &[Row<'_>],
    stretch: usize,
    classes: u8,
    reach: u8,
) -> Counts<S> {
    let mut wastes = [u8x32::splat(simd, 1); BLOCKS];
    for (block, waste) in wastes.iter_mut().enumerate() {
        for first in (0..classes).step_by(2 * PAIRS) {
            let sizes = sizes_from(simd, rows, (stretch, block), first);
            for (class, size) in (first..classes).zip(sizes) {
                let size = size.load(simd);
                *waste = waste
                    .saturating_add(size.saturating_sub(1))
                    .saturating_add(size.saturating_sub(reach));
                if class == classes - 1 {
                    *waste -= size;
                }
            }
        }
    }
    wastes
}

/// As many counters as stay in registers, beside their look-ups. Each counts two classes.
const PAIRS: usize = 7;

/// The sizes of 14 classes from `first` on. Each is counted in half a byte, a batch at a time.
#[inline(always)]
fn sizes_from<S: Simd>(
    simd: S,
    rows: &[Row<'_>],
    (stretch, block): (usize, usize),
    first: u8,
) -> [Lanes; 2 * PAIRS] {
    const ONES: [[u8; 16]; PAIRS] = {
        let (mut ones, mut pair) = ([[0; 16]; PAIRS], 0);
        while pair < PAIRS {
            (ones[pair][2 * pair], ones[pair][2 * pair + 1]) = (0x01, 0x10);
            pair += 1;
        }
        ones
    };
    const MOST_IN_HALF_A_BYTE: usize = 15;
    let mut sizes = [Lanes::default(); 2 * PAIRS];
    for batch in rows.chunks(MOST_IN_HALF_A_BYTE) {
        let mut pairs = [u8x32::splat(simd, 0); PAIRS];
        for row in batch {
            let entry = (row[stretch][block].load(simd) - first).min(AT_ONCE);
            for (pair, ones) in pairs.iter_mut().zip(ONES) {
                let ones = u8x32::block_splat(u8x16::load_array(simd, ones));
                *pair += ones.swizzle_dyn_within_blocks(entry);
            }
        }
        for (pair, [low, high]) in pairs.into_iter().zip(sizes.as_chunks_mut().0) {
            *low = Lanes::of(low.load(simd) + (pair & 0x0f));
            *high = Lanes::of(high.load(simd) + (pair >> 4));
        }
    }
    sizes
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use mm_core::Rules;
    use rstest::rstest;

    use super::*;
    use crate::VectorLevel;
    use crate::exhaustive::table::{Index, Table};
    use crate::families::Families;
    use crate::lanes::LANES;
    use crate::search::GuessSet;
    use crate::vectors::with_vectors;

    #[rstest]
    fn the_kernels_agree_with_plain_counting(
        #[values((4, 5), (5, 4), (6, 3), (7, 3), (9, 2), (10, 2))] board: (usize, usize),
        #[values(1, 15, 16, 255)] size: Index,
    ) {
        const REACH: u8 = 6;
        let rules = Rules::builder().pegs(board.0).colours(board.1).build();
        let families = Arc::new(Families::new(rules.unwrap()).unwrap());
        let table = &Table::new(families, VectorLevel::default(), usize::MAX);
        let set: Vec<Index> = (0..size).map(|place| 2 * place).collect();
        let rows: Vec<Row<'_>> = set.iter().map(|&secret| table.row(secret)).collect();
        let classes = table.classes() as u8;
        let plainly = |guess: usize| {
            let sizes = table.sizes(&set, guess as Index);
            let parts = sizes.iter().filter(|&&size| size > 0).count() as u32;
            let wins = sizes[table.classes() - 1];
            let overflow: u32 = sizes
                .iter()
                .map(|size| size.saturating_sub(REACH.into()))
                .sum();
            let waste = (1 + u32::from(size) - parts + overflow).min(u8::MAX.into()) - wins;
            [parts, parts + wins, waste].map(|count| count as u8)
        };
        for vectors in VectorLevel::available() {
            with_vectors!(vectors, simd => for stretch in 0..4 {
                let found = [
                    count_parts(simd, &rows, stretch, classes, Win::Once),
                    count_parts(simd, &rows, stretch, classes, Win::Twice),
                    waste_by_sizes(simd, &rows, stretch, classes, REACH),
                ];
                for place in 0..BLOCKS * LANES {
                    let of_guess = found.map(|counts| counts[place / LANES][place % LANES]);
                    assert_eq!(of_guess, plainly(stretch * BLOCKS * LANES + place), "{vectors}");
                }
            });
        }
    }
}
