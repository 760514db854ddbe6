//! The kernel that scores one guess against 32 secrets at a time, under every kind of scoring.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::u8x32;
use mm_core::{Rules, Scoring};

use crate::families::classes;
use crate::lanes::{LANES, Lanes, matches};
use crate::member::{Member, Pegs};

/// Under [`Scoring::Places`], one byte holds the marks of this many pegs, as digits in base 3.
const PEGS_IN_A_BYTE: usize = 5;
const CLASSES_IN_A_BYTE: usize = 3usize.pow(PEGS_IN_A_BYTE as u32);

/// Every class under `rules` is below this.
pub(crate) fn class_limit(rules: Rules) -> usize {
    match rules.scoring() {
        Scoring::Counts => classes(rules),
        Scoring::Places => 3usize.pow(rules.pegs() as u32),
        Scoring::Blacks => rules.pegs() + 1,
    }
}

/// The classes of one block. `high` is zero except under [`Scoring::Places`] with over five pegs.
#[derive(Clone, Copy)]
pub(crate) struct Scored {
    pub(crate) low: Lanes,
    high: Lanes,
}

impl Scored {
    #[inline(always)]
    pub(crate) fn classes(&self) -> impl Iterator<Item = usize> {
        let join =
            |(&low, &high): (&u8, &u8)| usize::from(low) + CLASSES_IN_A_BYTE * usize::from(high);
        self.low.0.iter().zip(&self.high.0).map(join)
    }
}

/// For each of `pegs`, how many of its colour come before it.
#[inline(always)]
pub(crate) fn copies(pegs: &[u8]) -> Pegs {
    let (mut copies, mut seen) = (Pegs::default(), [0; Rules::MAX_COLOURS]);
    for (copy, &colour) in copies.iter_mut().zip(pegs) {
        *copy = seen[usize::from(colour)];
        seen[usize::from(colour)] += 1;
    }
    copies
}

/// For each 32 of `codes`, a row per colour of how often each has it. Spare lanes repeat the last.
pub(crate) fn colour_counts(rules: Rules, codes: &[Member]) -> Vec<Lanes> {
    let mut counts = vec![Lanes::default(); codes.len().div_ceil(LANES) * rules.colours()];
    for (rows, codes) in counts.chunks_mut(rules.colours()).zip(codes.chunks(LANES)) {
        for lane in 0..LANES {
            for &colour in &codes[lane.min(codes.len() - 1)].pegs[..rules.pegs()] {
                rows[usize::from(colour)].0[lane] += 1;
            }
        }
    }
    counts
}

/// 255 in the lanes that have more than `copy` pegs of a colour, and 0 in the rest.
#[inline(always)]
fn holds<S: Simd>(count: u8x32<S>, copy: u8) -> u8x32<S> {
    count.simd_gt(copy).to_vector().cast_unsigned()
}

/// For each of 32 codes, given their [`colour_counts`], the class of its two counts with no black:
/// 1 + 2 + … + the pegs that it shares with `guess`. Adding the blacks gives the true class.
#[inline(always)]
pub(crate) fn first_classes<S: Simd>(
    simd: S,
    guess: &[u8],
    copies: &Pegs,
    counts: &[Lanes],
) -> u8x32<S> {
    let (mut shared, mut class) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
    for (&colour, &copy) in guess.iter().zip(copies) {
        let held = holds(counts[usize::from(colour)].load(simd), copy);
        shared -= held;
        class += shared & held;
    }
    class
}

/// The low and the high byte of each class, with a mark for each peg.
///
/// A peg that is not black is white if the secret has a peg of its colour left, after one for
/// each earlier copy in the guess and one for each later copy that is black.
#[inline(always)]
fn marked_classes<S: Simd>(
    simd: S,
    guess: &[u8],
    copies: &Pegs,
    (places, counts): (&[Lanes], &[Lanes]),
) -> [u8x32<S>; 2] {
    let mut bytes = [u8x32::splat(simd, 0); 2];
    for (byte, start) in bytes.iter_mut().zip([0, PEGS_IN_A_BYTE]) {
        for place in start..guess.len().min(start + PEGS_IN_A_BYTE) {
            let colour = guess[place];
            let mut count = counts[usize::from(colour)].load(simd);
            for later in (place + 1..guess.len()).filter(|&later| guess[later] == colour) {
                count += matches(places[later].load(simd), colour);
            }
            let black = matches(places[place].load(simd), colour);
            *byte = *byte + *byte + *byte - black - (black | holds(count, copies[place]));
        }
    }
    bytes
}

/// Some secrets, 32 to a block. Spare lanes repeat the last of them.
pub(crate) struct Blocks {
    rules: Rules,
    /// For each block, a row per position.
    places: Vec<Lanes>,
    counts: Vec<Lanes>,
}

impl Blocks {
    pub(crate) fn new(rules: Rules, secrets: &[Member]) -> Self {
        let rows = secrets.chunks(LANES).flat_map(|block| {
            let peg = move |lane: usize, place: usize| block[lane.min(block.len() - 1)].pegs[place];
            (0..rules.pegs()).map(move |place| Lanes(array::from_fn(|lane| peg(lane, place))))
        });
        Self {
            rules,
            places: rows.collect(),
            counts: colour_counts(rules, secrets),
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// Calls `visit` with the classes of each block under `guess`.
    #[inline(always)]
    pub(crate) fn score<S: Simd>(&self, simd: S, guess: &Pegs, mut visit: impl FnMut(&Scored)) {
        let guess = &guess[..self.rules.pegs()];
        let (copies, zero) = (copies(guess), u8x32::splat(simd, 0));
        let places = self.places.chunks_exact(guess.len());
        for (places, counts) in places.zip(self.counts.chunks_exact(self.rules.colours())) {
            let [low, high] = match self.rules.scoring() {
                Scoring::Places => marked_classes(simd, guess, &copies, (places, counts)),
                scoring @ (Scoring::Counts | Scoring::Blacks) => {
                    let mut class = match scoring {
                        Scoring::Counts => first_classes(simd, guess, &copies, counts),
                        _ => zero,
                    };
                    for (secrets, &colour) in places.iter().zip(guess) {
                        class -= matches(secrets.load(simd), colour);
                    }
                    [class.min(classes(self.rules) as u8 - 1), zero]
                }
            };
            visit(&Scored {
                low: Lanes::of(low),
                high: Lanes::of(high),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use mm_core::{Code, Dice, Seed};
    use rstest::rstest;

    use super::*;
    use crate::VectorLevel;
    use crate::vectors::with_vectors;

    #[rstest]
    fn two_secrets_share_a_class_just_when_the_rules_give_them_the_same_feedback(
        #[values(Scoring::Counts, Scoring::Places, Scoring::Blacks)] scoring: Scoring,
        #[values((1, 2), (4, 6), (5, 3), (6, 4), (10, 2), (10, 26))] board: (usize, usize),
    ) {
        let rules = Rules::builder().pegs(board.0).colours(board.1);
        let rules = rules.scoring(scoring).build().unwrap();
        let mut dice = Dice::seeded(Seed(1));
        let codes: Vec<Code> = (0..150).map(|_| rules.codes().draw(&mut dice)).collect();
        let members: Vec<Member> = codes.iter().copied().map(Member::plain).collect();
        let blocks = Blocks::new(rules, &members);
        for vectors in VectorLevel::available() {
            let (mut feedbacks, mut numbers) = (BTreeMap::new(), BTreeMap::new());
            for (&guess, member) in codes.iter().zip(&members) {
                let mut found = Vec::new();
                with_vectors!(vectors, simd => {
                    blocks.score(simd, &member.pegs, |block| found.extend(block.classes()));
                });
                for (&secret, class) in codes.iter().zip(found) {
                    let feedback = rules.score(secret, guess);
                    assert_eq!(*feedbacks.entry(class).or_insert(feedback), feedback);
                    assert_eq!(*numbers.entry(feedback).or_insert(class), class);
                }
            }
            assert!(feedbacks.keys().all(|&class| class < class_limit(rules)));
        }
    }
}
