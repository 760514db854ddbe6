//! Feedback between any two codes, numbered, and kept for as many secrets as memory allows.

use std::borrow::Cow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use fearless_simd::prelude::*;
use mm_core::{LeadingZero, Repeats, Rules};

use crate::VectorLevel;
use crate::blocks::Blocks;
use crate::code_space::CodeSpace;
use crate::families::{Families, classes};
use crate::lanes::{LANES, Lanes};
use crate::member::{ColourSet, Member};
use crate::search::SizeBounds;
use crate::vectors::with_vectors;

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
    blocks: Blocks,
    rows: Vec<OnceLock<Box<[Stretch]>>>,
    rows_kept: AtomicUsize,
    row_bytes: usize,
}

impl Table {
    /// A table that keeps up to `row_bytes` of rows.
    pub(crate) fn new(families: Arc<Families>, vectors: VectorLevel, row_bytes: usize) -> Self {
        let mut members: Vec<Member> = families.members().collect();
        members.sort_unstable();
        let table = Self {
            size_bounds: SizeBounds::new(classes(families.rules)),
            blocks: Blocks::new(families.rules, &members),
            rows: members.iter().map(|_| OnceLock::new()).collect(),
            families,
            vectors,
            members,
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
        let row = with_vectors!(self.vectors, simd => self.score_all(simd, self.member(secret)));
        if !self.has_room() {
            return Cow::Owned(row);
        }
        self.rows_kept.fetch_add(1, Relaxed);
        Cow::Borrowed(self.rows[usize::from(secret)].get_or_init(|| row.into()))
    }

    #[inline(always)]
    fn score_all<S: Simd>(&self, simd: S, secret: &Member) -> Vec<Stretch> {
        let (mut row, mut at) = (Vec::<Stretch>::with_capacity(self.stretches()), 0);
        // Scoring is symmetric, so the secret can take the part of the guess.
        self.blocks.score(
            simd,
            &secret.pegs,
            #[inline(always)]
            |block| {
                match at % BLOCKS {
                    0 => row.push([block.low; BLOCKS]),
                    place => row[at / BLOCKS][place] = block.low,
                }
                at += 1;
            },
        );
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
