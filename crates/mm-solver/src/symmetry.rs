//! Rearrangements of positions and colours that leave every guess so far as it is.
//!
//! Each one maps the candidates onto themselves, so a guess and its image are equally good and
//! only the first in code order need be tried.

use std::array;

use mm_core::{LeadingZero, Rules, Scoring};

use crate::families::next_order;
use crate::member::{ColourSet, Member, Pegs, colours_of};

/// With more pegs than this there are too many orders, and only swaps of two are used.
const ALL_ORDERS_UP_TO: usize = 6;

#[derive(Clone, Copy)]
struct Mapping {
    /// The position that each position takes its peg from.
    source: Pegs,
    /// The new name of each played colour.
    names: [u8; Rules::MAX_COLOURS],
}

#[derive(Clone)]
pub(crate) struct Symmetry {
    pegs: usize,
    /// Colours outside this set may be renamed freely.
    played: ColourSet,
    /// The first of them moves no peg.
    mappings: Vec<Mapping>,
    /// Whether feedback names no place, so that places can still be rearranged after the opening.
    keeps_places_free: bool,
}

impl Symmetry {
    /// What `history` leaves of the symmetry of `rules`.
    pub(crate) fn of(rules: Rules, history: &[Member]) -> Self {
        let play = |symmetry: Self, guess: &Member| symmetry.after(&guess.pegs);
        history.iter().fold(Self::whole(rules), play)
    }

    fn whole(rules: Rules) -> Self {
        let pegs = rules.pegs();
        let identity: Pegs = array::from_fn(|position| position as u8);
        let mut orders = vec![identity];
        if pegs <= ALL_ORDERS_UP_TO {
            let mut order = identity;
            while next_order(&mut order[..pegs]) {
                orders.push(order);
            }
        } else {
            for (a, b) in (0..pegs).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let mut order = identity;
                order.swap(a, b);
                orders.push(order);
            }
        }
        // Without a leading zero, the first position and the digit 0 must stay as they are.
        let pinned = rules.leading_zero() == LeadingZero::Forbidden;
        let orders = orders.into_iter().filter(|order| !pinned || order[0] == 0);
        let names = [0; Rules::MAX_COLOURS];
        let mappings = orders.map(|source| Mapping { source, names }).collect();
        Self {
            pegs,
            played: ColourSet::from(pinned),
            mappings,
            keeps_places_free: rules.scoring() == Scoring::Counts,
        }
    }

    pub(crate) fn played(&self) -> ColourSet {
        self.played
    }

    /// Whether it does more than rename the colours that are unplayed.
    pub(crate) fn moves_places(&self) -> bool {
        self.mappings.len() > 1
    }

    /// The symmetry that remains once `guess` is played.
    pub(crate) fn after(&self, guess: &Pegs) -> Self {
        let extend = |mapping: &Mapping| {
            let (mut mapping, mut named, mut taken) = (*mapping, self.played, self.played);
            for (&source, &to) in mapping.source[..self.pegs].iter().zip(guess) {
                let from = guess[usize::from(source)];
                if named & 1 << from == 0 && taken & 1 << to == 0 {
                    mapping.names[usize::from(from)] = to;
                    (named, taken) = (named | 1 << from, taken | 1 << to);
                } else if named & 1 << from == 0 || mapping.names[usize::from(from)] != to {
                    return None;
                }
            }
            Some(mapping)
        };
        let kept = match self.keeps_places_free {
            true => &self.mappings[..],
            false => &self.mappings[..1],
        };
        Self {
            played: self.played | colours_of(&guess[..self.pegs]),
            mappings: kept.iter().filter_map(extend).collect(),
            ..*self
        }
    }

    /// Whether no image of `guess` comes before it.
    pub(crate) fn keeps(&self, guess: &Pegs) -> bool {
        self.mappings.iter().all(|mapping| {
            let (mut names, mut named, mut taken) = (mapping.names, self.played, self.played);
            for (&source, &own) in mapping.source[..self.pegs].iter().zip(guess) {
                let from = guess[usize::from(source)];
                if named & 1 << from == 0 {
                    let lowest = taken.trailing_ones();
                    names[usize::from(from)] = lowest as u8;
                    (named, taken) = (named | 1 << from, taken | 1 << lowest);
                }
                if names[usize::from(from)] != own {
                    return names[usize::from(from)] > own;
                }
            }
            true
        })
    }
}
