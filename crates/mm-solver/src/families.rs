//! Every legal code, laid out for the kernels.
//!
//! A *family* is the codes with the same pegs in any order. They share black plus white against
//! any secret, so a kernel works that out once per family and counts only blacks per lane.

use std::array;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u8x32;
use mm_core::{Code, Feedback, LeadingZero, Repeats, Rules, Scoring};

use crate::blocks::{copies, first_classes};
use crate::code_space::CodeSpace;
use crate::lanes::{LANES, Lanes};
use crate::member::{ColourSet, Member, Pegs, pegs_of};

/// The number of classes under `rules`. A *class* is the index of a feedback: those with fewer
/// marks come first, and the win is last.
#[inline(always)]
pub(crate) fn classes(rules: Rules) -> usize {
    rules.pegs() * (rules.pegs() + 3) / 2
}

/// The codes that have the same pegs, in any order.
pub(crate) struct Family {
    /// Its pegs in rising order, which no member comes before.
    pub(crate) sorted: Pegs,
    /// For each of them, how many of its colour come before it.
    copies: Pegs,
    /// A number for each peg that stands for its colour and copy. Two codes share as many pegs
    /// as they share tokens. Within the solver's limit there are at most 130 tokens.
    pub(crate) tokens: Pegs,
    token_set: [u64; 3],
    pub(crate) colours: ColourSet,
    /// Its members fill these blocks in code order; spare lanes repeat the last.
    pub(crate) blocks: Range<u32>,
    size: u32,
}

impl Family {
    /// The [`first_classes`] of its members, which are all the same.
    #[inline(always)]
    pub(crate) fn first_classes<S: Simd>(
        &self,
        simd: S,
        pegs: usize,
        counts: &[Lanes],
    ) -> u8x32<S> {
        first_classes(simd, &self.sorted[..pegs], &self.copies, counts)
    }

    /// Black plus white between any member of this family and any of `other`.
    #[inline(always)]
    pub(crate) fn shared(&self, other: &Self) -> usize {
        (0..3)
            .map(|word| (self.token_set[word] & other.token_set[word]).count_ones() as usize)
            .sum()
    }
}

pub(crate) struct Families {
    pub(crate) rules: Rules,
    /// In code order of their sorted pegs.
    pub(crate) list: Vec<Family>,
    /// For each block, a row of lanes per position.
    rows: Vec<Lanes>,
    /// For each group of 32 families, a row per token with 1 in the lanes that hold it.
    holders: Vec<Lanes>,
    tokens: usize,
}

impl Families {
    /// `None` unless the rules score with two counts, the only kind under which a family has anything in common.
    pub(crate) fn new(rules: Rules) -> Option<Self> {
        (rules.scoring() == Scoring::Counts).then_some(())?;
        let copies = match rules.repeats() {
            Repeats::Allowed => rules.pegs(),
            Repeats::Forbidden => 1,
        };
        let tokens = copies * rules.colours();
        let mut families = Self {
            rules,
            list: Vec::new(),
            rows: Vec::new(),
            holders: Vec::new(),
            tokens,
        };
        families.add_all(Pegs::default(), 0, 0);
        Some(families)
    }

    /// Adds each family whose first `filled` sorted pegs are those of `sorted`.
    fn add_all(&mut self, mut sorted: Pegs, filled: usize, lowest: u8) {
        if filled == self.rules.pegs() {
            return self.add(sorted);
        }
        let step = u8::from(self.rules.repeats() == Repeats::Forbidden);
        for colour in lowest..self.rules.colours() as u8 {
            sorted[filled] = colour;
            self.add_all(sorted, filled + 1, colour + step);
        }
    }

    fn add(&mut self, sorted: Pegs) {
        let pegs = self.rules.pegs();
        let start = (self.rows.len() / pegs) as u32;
        let size = self.add_blocks(sorted);
        if size == 0 {
            return;
        }
        let (group, lane) = (self.list.len() / LANES, self.list.len() % LANES);
        self.holders
            .resize((group + 1) * self.tokens, Lanes::default());
        let blocks = start..(self.rows.len() / pegs) as u32;
        let mut family = Family {
            sorted,
            copies: copies(&sorted[..pegs]),
            tokens: sorted,
            token_set: [0; 3],
            colours: 0,
            blocks,
            size,
        };
        for (position, &colour) in sorted[..pegs].iter().enumerate() {
            let copy = usize::from(family.copies[position]);
            let token = copy * self.rules.colours() + usize::from(colour);
            family.tokens[position] = token as u8;
            family.token_set[token / 64] |= 1 << (token % 64);
            family.colours |= 1 << colour;
            self.holders[group * self.tokens + token].0[lane] = 1;
        }
        self.list.push(family);
    }

    /// Lays out each legal order of `code`'s pegs, and counts them.
    fn add_blocks(&mut self, mut code: Pegs) -> u32 {
        let (pegs, mut size) = (self.rules.pegs(), 0);
        loop {
            if code[0] != 0 || self.rules.leading_zero() == LeadingZero::Allowed {
                let lane = size % LANES;
                if lane == 0 {
                    self.rows.resize(self.rows.len() + pegs, Lanes::default());
                }
                for (row, &colour) in self.rows.iter_mut().rev().zip(code[..pegs].iter().rev()) {
                    row.0[lane] = colour;
                }
                size += 1;
            }
            if !next_order(&mut code[..pegs]) {
                break;
            }
        }
        if let used @ 1.. = size % LANES {
            for Lanes(row) in self.rows.iter_mut().rev().take(pegs) {
                let last = row[used - 1];
                row[used..].fill(last);
            }
        }
        size as u32
    }

    #[inline(always)]
    pub(crate) fn of(&self, member: &Member) -> &Family {
        &self.list[member.family as usize]
    }

    #[inline(always)]
    pub(crate) fn block(&self, block: u32) -> &[Lanes] {
        &self.rows[block as usize * self.rules.pegs()..][..self.rules.pegs()]
    }

    /// The rows that say which of each 32 families hold each token.
    #[inline(always)]
    pub(crate) fn holders(&self) -> impl ExactSizeIterator<Item = &[Lanes]> {
        self.holders.chunks_exact(self.tokens)
    }

    #[inline(always)]
    pub(crate) fn member(&self, family: u32, block: u32, lane: usize) -> Member {
        let rows = self.block(block);
        Member {
            pegs: array::from_fn(|position| rows.get(position).map_or(0, |row| row.0[lane])),
            family,
        }
    }

    /// The class of the feedback between two codes.
    #[inline(always)]
    pub(crate) fn class(&self, secret: &Member, guess: &Member) -> usize {
        let feedback = self.score(secret, guess);
        (feedback.total() * (feedback.total() + 1) / 2 + usize::from(feedback.black()))
            .min(classes(self.rules) - 1)
    }
}

impl CodeSpace for Families {
    fn rules(&self) -> Rules {
        self.rules
    }

    /// Family by family.
    fn members(&self) -> impl Iterator<Item = Member> {
        (0..).zip(&self.list).flat_map(move |(index, family)| {
            (0..family.size as usize).map(move |at| {
                self.member(index, family.blocks.start + (at / LANES) as u32, at % LANES)
            })
        })
    }

    fn find(&self, code: Code) -> Member {
        let pegs = pegs_of(code);
        let mut sorted = pegs;
        sorted[..self.rules.pegs()].sort_unstable();
        Member {
            pegs,
            family: self.list.partition_point(|family| family.sorted < sorted) as u32,
        }
    }

    #[inline(always)]
    fn score(&self, secret: &Member, guess: &Member) -> Feedback {
        let pairs = secret.pegs.iter().zip(guess.pegs);
        let wrong: u8 = pairs.map(|(&a, b)| u8::from(a != b)).sum();
        let black = self.rules.pegs() as u8 - wrong;
        Feedback::new(black, self.of(secret).shared(self.of(guess)) as u8 - black)
    }

    fn partition<'c>(
        &self,
        guess: &Member,
        mut candidates: &'c mut [Member],
    ) -> Vec<(Feedback, &'c mut [Member])> {
        let width = self.rules.pegs() as u8 + 1;
        let mut sizes = [0u32; 128];
        let slot = |secret: &Member| {
            let feedback = self.score(secret, guess);
            let slot = feedback.black() * width + feedback.white();
            sizes[usize::from(slot)] += 1;
            (slot, *secret)
        };
        let slotted: Vec<(u8, Member)> = candidates.iter().map(slot).collect();

        let (mut next, mut start) = ([0u32; 128], 0);
        for slot in 0..usize::from(width * width) {
            next[slot] = start;
            start += sizes[slot];
        }
        for (slot, secret) in slotted {
            candidates[next[usize::from(slot)] as usize] = secret;
            next[usize::from(slot)] += 1;
        }

        let mut parts = Vec::with_capacity(candidates.len().min(64));
        let slots = (0..width * width).zip(&sizes);
        for (slot, &size) in slots.filter(|&(_, &size)| size > 0) {
            let part;
            (part, candidates) = candidates.split_at_mut(size as usize);
            parts.push((Feedback::new(slot / width, slot % width), part));
        }
        parts
    }
}

/// Steps to the next arrangement in dictionary order, if there is one.
pub(crate) fn next_order(pegs: &mut [u8]) -> bool {
    let Some(pivot) = pegs.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        return false;
    };
    let larger = pegs.iter().rposition(|&peg| peg > pegs[pivot]);
    pegs.swap(pivot, larger.unwrap_or(pivot));
    pegs[pivot + 1..].reverse();
    true
}
