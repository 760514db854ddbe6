//! Feedback between any two codes, numbered, and kept for as many secrets as memory allows.

use std::array;
use std::borrow::Cow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use mm_core::{LeadingZero, Repeats, Rules};

use crate::VectorLevel;
use crate::code_space::CodeSpace;
use crate::families::{Families, classes, colour_counts};
use crate::lanes::{LANES, Lanes, matches};
use crate::member::{ColourSet, Member};
use crate::search::SizeBounds;

/// A code's place in code order.
pub(super) type Index = u16;

/// A scan takes this many blocks of guesses at a time, a *stretch*.
pub(super) const BLOCKS: usize = 4;

type Stretch = [Lanes; BLOCKS];

/// The class of every guess against one secret. Spare lanes repeat earlier guesses.
pub(super) type Row<'a> = Cow<'a, [Stretch]>;

/// Up to this many codes, all rows are made at once, as a search soon needs most of them.
const FILLED_AT_ONCE: usize = 2048;

/// The class of feedback between any two codes.
pub(crate) struct Table {
    pub(super) families: Arc<Families>,
    pub(super) vectors: VectorLevel,
    pub(super) size_bounds: SizeBounds,
    members: Vec<Member>,
    /// For each block of guesses, a row per position. Spare lanes repeat the last guess.
    blocks: Vec<Lanes>,
    counts: Vec<Lanes>,
    rows: Vec<OnceLock<Box<[Stretch]>>>,
    rows_kept: AtomicUsize,
    row_bytes: usize,
}

impl Table {
    /// A table that keeps up to `row_bytes` of rows.
    pub(crate) fn new(families: Arc<Families>, vectors: VectorLevel, row_bytes: usize) -> Self {
        let pegs = families.rules.pegs();
        let mut members: Vec<Member> = families.members().collect();
        members.sort_unstable();
        let mut blocks = vec![Lanes::default(); members.len().div_ceil(LANES) * pegs];
        for (block, guesses) in blocks.chunks_mut(pegs).zip(members.chunks(LANES)) {
            for (position, row) in block.iter_mut().enumerate() {
                row.0 = array::from_fn(|lane| guesses[lane.min(guesses.len() - 1)].pegs[position]);
            }
        }
        let table = Self {
            size_bounds: SizeBounds::new(classes(families.rules)),
            counts: colour_counts(families.rules, &members),
            rows: members.iter().map(|_| OnceLock::new()).collect(),
            families,
            vectors,
            members,
            blocks,
            rows_kept: AtomicUsize::new(0),
            row_bytes,
        };
        if table.len() <= FILLED_AT_ONCE {
            (0..table.len()).for_each(|secret| drop(table.row(secret as Index)));
        }
        table
    }

    pub(crate) fn rules(&self) -> Rules {
        self.families.rules
    }

    pub(super) fn len(&self) -> usize {
        self.members.len()
    }

    #[inline(always)]
    pub(super) fn stretches(&self) -> usize {
        self.len().div_ceil(LANES * BLOCKS)
    }

    #[inline(always)]
    pub(super) fn classes(&self) -> usize {
        classes(self.rules())
    }

    pub(super) fn member(&self, index: Index) -> &Member {
        &self.members[usize::from(index)]
    }

    /// The place of the legal code whose pegs are the first of `pegs`.
    #[inline(always)]
    pub(super) fn index(&self, pegs: impl IntoIterator<Item = u8>) -> Index {
        let rules = self.rules();
        let spent = ColourSet::from(rules.repeats() == Repeats::Forbidden);
        let (mut index, mut used) = (0, 0);
        let mut barred = ColourSet::from(rules.leading_zero() == LeadingZero::Forbidden);
        for colour in pegs.into_iter().take(rules.pegs()) {
            let choices = rules.colours() as u32 - barred.count_ones();
            let earlier = u32::from(colour) - (barred & ((1 << colour) - 1)).count_ones();
            index = index * choices + earlier;
            used |= spent << colour;
            barred = used;
        }
        index as Index
    }

    pub(super) fn colours(&self, set: &[Index]) -> ColourSet {
        set.iter().fold(0, |colours, &index| {
            colours | self.families.of(self.member(index)).colours
        })
    }

    #[inline(always)]
    pub(super) fn row(&self, secret: Index) -> Row<'_> {
        self.rows[usize::from(secret)]
            .get()
            .map_or_else(|| self.new_row(secret), |row| Cow::Borrowed(&**row))
    }

    #[cold]
    fn new_row(&self, secret: Index) -> Row<'_> {
        let row = dispatch!(self.vectors.level, simd => self.score_all(simd, self.member(secret)));
        if !self.has_room() {
            return Cow::Owned(row);
        }
        self.rows_kept.fetch_add(1, Relaxed);
        Cow::Borrowed(self.rows[usize::from(secret)].get_or_init(|| row.into()))
    }

    #[inline(always)]
    fn score_all<S: Simd>(&self, simd: S, secret: &Member) -> Vec<Stretch> {
        let (pegs, colours) = (self.rules().pegs(), self.rules().colours());
        let mut row = Vec::with_capacity(self.stretches());
        let blocks = (self.blocks.chunks_exact(pegs)).zip(self.counts.chunks_exact(colours));
        for (at, (block, counts)) in blocks.enumerate() {
            let mut class = self.families.of(secret).first_classes(simd, pegs, counts);
            for (guesses, &colour) in block.iter().zip(&secret.pegs) {
                class -= matches(guesses.load(simd), colour);
            }
            let class = Lanes::of(class.min(self.classes() as u8 - 1));
            match at % BLOCKS {
                0 => row.push([class; BLOCKS]),
                place => row[at / BLOCKS][place] = class,
            }
        }
        row
    }

    /// The class of each secret of `set` under `guess`. Scoring is symmetric, so one row serves.
    #[inline(always)]
    pub(super) fn classes_of(&self, set: &[Index], guess: Index) -> impl Iterator<Item = usize> {
        let slot = &self.rows[usize::from(guess)];
        if slot.get().is_none() && self.has_room() {
            self.new_row(guess);
        }
        let row = slot.get().map(|row| row.as_flattened());
        set.iter().map(
            #[inline(always)]
            move |&secret| match row {
                Some(row) => {
                    usize::from(row[usize::from(secret) / LANES].0[usize::from(secret) % LANES])
                }
                None => self.class(secret, guess),
            },
        )
    }

    #[inline(never)]
    fn class(&self, secret: Index, guess: Index) -> usize {
        self.families.class(self.member(secret), self.member(guess))
    }

    fn has_room(&self) -> bool {
        self.rows_kept.load(Relaxed) * self.len() < self.row_bytes
    }
}
