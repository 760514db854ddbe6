//! The sizes of the parts that one guess after another makes of a set.

use fearless_simd::prelude::*;

use super::Plain;
use crate::VectorLevel;
use crate::blocks::{Blocks, class_limit};
use crate::lanes::LANES;
use crate::member::{Member, Pegs};
use crate::vectors::with_vectors;

/// Up to this many classes, it is quicker to count the lanes of each than to visit each lane.
const FEW_CLASSES: usize = 16;

pub(super) struct Splitter {
    vectors: VectorLevel,
    blocks: Blocks,
    size: usize,
    /// The size of each class. All are zero between two guesses.
    counts: Vec<u32>,
    /// The classes that were met, and then their sizes.
    parts: Vec<u32>,
}

impl Splitter {
    pub(super) fn new(plain: &Plain, set: &[Member]) -> Self {
        Self {
            vectors: plain.vectors,
            blocks: Blocks::new(plain.rules, set),
            size: set.len(),
            counts: vec![0; class_limit(plain.rules)],
            parts: vec![0; set.len() + FEW_CLASSES],
        }
    }

    /// The size of each part that is not empty, the winning one included.
    pub(super) fn sizes(&mut self, guess: &Pegs) -> &mut [u32] {
        let parts = with_vectors!(self.vectors, simd => self.count(simd, guess));
        for part in &mut self.parts[..parts] {
            *part = std::mem::take(&mut self.counts[*part as usize]);
        }
        &mut self.parts[..parts]
    }

    /// Counts each class, lists those that were met, and says how many they are.
    #[inline(always)]
    fn count<S: Simd>(&mut self, simd: S, guess: &Pegs) -> usize {
        let (counts, met) = (&mut self.counts[..], &mut self.parts[..]);
        let (mut left, mut parts) = (self.size, 0);
        let mut add = |class: usize, more: u32| {
            met[parts] = class as u32;
            parts += usize::from(counts[class] == 0 && more > 0);
            counts[class] += more;
        };
        let few = class_limit(self.blocks.rules()).min(FEW_CLASSES + 1);
        self.blocks.score(
            simd,
            guess,
            #[inline(always)]
            |block| {
                let lanes = left.min(LANES);
                left -= lanes;
                if few <= FEW_CLASSES.min(lanes) {
                    for class in 0..few {
                        let found = block.low.load(simd).simd_eq(class as u8).to_bitmask();
                        add(class, (found << (64 - lanes)).count_ones());
                    }
                } else {
                    block.classes().take(lanes).for_each(|class| add(class, 1));
                }
            },
        );
        parts
    }
}

impl Plain {
    /// The class of each secret of `set` under `guess`.
    pub(super) fn classes_of(&self, set: &[Member], guess: &Member) -> Vec<usize> {
        let (blocks, mut classes) = (Blocks::new(self.rules, set), Vec::new());
        with_vectors!(self.vectors, simd => {
            blocks.score(simd, &guess.pegs, |block| classes.extend(block.classes()));
        });
        classes.truncate(set.len());
        classes
    }

    /// Sorts the sorted `set` into the parts that `guess` makes, and gives the size of each.
    pub(super) fn sort_into_parts(&self, guess: &Member, set: &mut [Member]) -> Vec<usize> {
        let classes = self.classes_of(set, guess).into_iter();
        let mut classed: Vec<(usize, Member)> = classes.zip(set.iter().copied()).collect();
        classed.sort_by_key(|&(class, _)| class);
        for (place, &(_, secret)) in set.iter_mut().zip(&classed) {
            *place = secret;
        }
        let parts = classed.chunk_by(|one, other| one.0 == other.0);
        parts.map(<[_]>::len).collect()
    }
}
