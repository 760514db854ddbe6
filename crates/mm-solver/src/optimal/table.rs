//! Feedback between any two codes, numbered, and kept for as many secrets as memory allows.

use std::array;
use std::borrow::Cow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use mm_core::Rules;

use crate::VectorLevel;
use crate::families::{ColourSet, Families, Member, colour_counts};
use crate::lanes::{LANES, Lanes, matches};

/// A code's place in code order.
pub(super) type Index = u16;

/// The most kinds of feedback, which 10 pegs have.
pub(super) const MAX_CLASSES: usize = 65;

const ROW_BYTES: usize = 320 << 20;

/// A *class* numbers a feedback: those that share fewer pegs come first, and the win is last.
pub(super) struct Table<'a> {
    families: &'a Families,
    pub(super) vectors: VectorLevel,
    members: Vec<Member>,
    /// For each block of guesses, a row per position. Spare lanes repeat the last guess.
    blocks: Vec<Lanes>,
    counts: Vec<Lanes>,
    rows: Vec<OnceLock<Box<[Lanes]>>>,
    rows_kept: AtomicUsize,
}

impl<'a> Table<'a> {
    pub(super) fn new(families: &'a Families, vectors: VectorLevel) -> Self {
        let pegs = families.rules.pegs();
        let mut members: Vec<Member> = families.members().collect();
        members.sort_unstable();
        let mut blocks = vec![Lanes::default(); members.len().div_ceil(LANES) * pegs];
        for (block, guesses) in blocks.chunks_mut(pegs).zip(members.chunks(LANES)) {
            for (position, row) in block.iter_mut().enumerate() {
                row.0 = array::from_fn(|lane| guesses[lane.min(guesses.len() - 1)].pegs[position]);
            }
        }
        let counts = colour_counts(families.rules, &members);
        let rows = members.iter().map(|_| OnceLock::new()).collect();
        Self {
            families,
            vectors,
            members,
            blocks,
            counts,
            rows,
            rows_kept: AtomicUsize::new(0),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        self.families.rules
    }

    pub(super) fn len(&self) -> usize {
        self.members.len()
    }

    #[inline(always)]
    pub(super) fn classes(&self) -> usize {
        self.rules().pegs() * (self.rules().pegs() + 3) / 2
    }

    pub(super) fn member(&self, index: Index) -> &Member {
        &self.members[usize::from(index)]
    }

    pub(super) fn index(&self, member: &Member) -> Index {
        self.members.partition_point(|other| other < member) as Index
    }

    pub(super) fn colours(&self, set: &[Index]) -> ColourSet {
        set.iter().fold(0, |colours, &index| {
            colours | self.families.of(self.member(index)).colours
        })
    }

    /// The class of every guess against `secret`.
    #[inline(always)]
    pub(super) fn row(&self, secret: Index) -> Cow<'_, [Lanes]> {
        self.rows[usize::from(secret)]
            .get()
            .map_or_else(|| self.new_row(secret), |row| Cow::Borrowed(&**row))
    }

    #[cold]
    fn new_row(&self, secret: Index) -> Cow<'_, [Lanes]> {
        let row = dispatch!(self.vectors.level, simd => self.score_all(simd, self.member(secret)));
        if self.rows_kept.load(Relaxed) * self.len() >= ROW_BYTES {
            return Cow::Owned(row);
        }
        self.rows_kept.fetch_add(1, Relaxed);
        Cow::Borrowed(self.rows[usize::from(secret)].get_or_init(|| row.into()))
    }

    #[inline(always)]
    fn score_all<S: Simd>(&self, simd: S, secret: &Member) -> Vec<Lanes> {
        let (pegs, colours) = (self.rules().pegs(), self.rules().colours());
        let mut row = Vec::with_capacity(self.len().div_ceil(LANES));
        for (block, counts) in self
            .blocks
            .chunks_exact(pegs)
            .zip(self.counts.chunks_exact(colours))
        {
            let mut class = self.families.of(secret).first_classes(simd, pegs, counts);
            for (guesses, &colour) in block.iter().zip(&secret.pegs) {
                class -= matches(guesses.load(simd), colour);
            }
            row.push(Lanes::of(class.min(self.classes() as u8 - 1)));
        }
        row
    }

    /// The class of each secret of `set` under `guess`. Scoring is symmetric, so one row serves.
    #[inline(always)]
    pub(super) fn classes_of(&self, set: &[Index], guess: Index) -> impl Iterator<Item = usize> {
        let row = self.rows[usize::from(guess)].get();
        set.iter().map(move |&secret| match row {
            Some(row) => {
                usize::from(row[usize::from(secret) / LANES].0[usize::from(secret) % LANES])
            }
            None => self.class_without_row(secret, guess),
        })
    }

    fn class_without_row(&self, secret: Index, guess: Index) -> usize {
        let feedback = self.families.score(self.member(secret), self.member(guess));
        (feedback.total() * (feedback.total() + 1) / 2 + usize::from(feedback.black()))
            .min(self.classes() - 1)
    }

    /// The size of each class of `set` under `guess`.
    #[inline]
    pub(super) fn sizes(&self, set: &[Index], guess: Index) -> [u32; MAX_CLASSES] {
        let mut sizes = [0; MAX_CLASSES];
        for class in self.classes_of(set, guess) {
            sizes[class] += 1;
        }
        sizes
    }

    /// The parts that `guess` makes of `set`, but for the winning one, held in `room`.
    pub(super) fn parts<'r>(
        &self,
        set: &[Index],
        guess: Index,
        room: &'r mut Vec<Index>,
    ) -> impl Iterator<Item = &'r [Index]> + use<'r> {
        let sizes = self.sizes(set, guess);
        let mut next = [0; MAX_CLASSES];
        for class in 1..self.classes() {
            next[class] = next[class - 1] + sizes[class - 1];
        }
        room.resize(set.len(), 0);
        for (class, &secret) in self.classes_of(set, guess).zip(set) {
            let slot = &mut next[class];
            room[*slot as usize] = secret;
            *slot += 1;
        }
        let mut rest = &room[..];
        sizes
            .into_iter()
            .take(self.classes() - 1)
            .filter(|&size| size > 0)
            .filter_map(move |size| rest.split_off(..size as usize))
    }
}
