//! The rows as a tree of choices: first how many pegs of each colour, which settles black plus
//! white, and then which goes where, which settles black. Whatever else a row tells is checked at
//! the leaves.

use std::array;
use std::ops::{ControlFlow, RangeInclusive};

use mm_core::{Peg, Row, Rules, Scoring};

use super::Search;
use super::wildcard::{Pattern, WILD, Wildcard};

/// The colours, and the wildcard after them.
const KINDS: usize = WILD as usize + 1;

/// A byte for each row. Any rows past these are only checked at the leaves.
type PerRow<const ROWS: usize> = [u8; ROWS];

#[derive(Clone, Copy)]
pub(super) struct State<const ROWS: usize> {
    /// The marks that each row has yet to account for, in the present phase.
    owed: PerRow<ROWS>,
    /// The pegs chosen and not yet placed, and a bit for each kind among them.
    bag: [u8; KINDS],
    kinds: u32,
    pub(super) pegs: Pattern,
    /// The choices made: one per kind, then one per position.
    level: u8,
    /// The pegs yet to choose.
    spare: u8,
    /// The orders in which the bag could be laid out, were there no rows.
    orders: f64,
    /// How many codes each leaf below stands for.
    pub(super) weight: f64,
}

/// The choice of how many pegs of one kind.
struct Step<const ROWS: usize> {
    kind: u8,
    copies: RangeInclusive<u8>,
    /// The pegs of each row's guess whose colours are chosen later.
    later: PerRow<ROWS>,
}

pub(super) struct Puzzle<'a, const ROWS: usize> {
    pub(super) rules: Rules,
    rows: &'a [Row],
    /// For each kind, how often each guess has it, if its row tells what is misplaced.
    held: [PerRow<ROWS>; KINDS],
    steps: Vec<Step<ROWS>>,
    wildcard: Wildcard,
    /// For each position and kind, how often each guess has that kind from there on.
    from: Vec<[PerRow<ROWS>; KINDS]>,
    /// For each position, a bit for each kind that may not stand there.
    barred: [u32; Rules::MAX_PEGS],
    blacks: PerRow<ROWS>,
}

impl<'a, const ROWS: usize> Puzzle<'a, ROWS> {
    /// The codes that fit `rows`, within the limits of `search`.
    pub(super) fn new(search: &Search, rows: &'a [Row]) -> Self {
        let (rules, search) = (
            search.rules,
            rows.iter().fold(search.clone(), Search::heeding),
        );
        let mut from = vec![[[0; ROWS]; KINDS]; rules.pegs() + 1];
        for (lane, row) in rows.iter().take(ROWS).enumerate() {
            for (position, peg) in row.guess.pegs().iter().take(rules.pegs()).enumerate() {
                from[..=position]
                    .iter_mut()
                    .for_each(|counts| counts[peg.index()][lane] += 1);
            }
        }
        let is_told = |lane: usize| {
            rows.get(lane)
                .and_then(|row| row.feedback.misplaced())
                .is_some()
        };
        let held =
            from[0].map(|counts| array::from_fn(|lane| counts[lane] * u8::from(is_told(lane))));

        // Colours come row by row, so that each row is settled as early as can be.
        let mut named: Vec<Peg> = Vec::new();
        for peg in (rules
            .palette()
            .filter(|&peg| search.has_limited_copies(peg)))
        .chain(rows.iter().flat_map(|row| row.guess.pegs()).copied())
        .chain(
            rules
                .palette()
                .filter(|&peg| search.is_barred_somewhere(peg)),
        ) {
            if peg.index() < rules.colours() && !named.contains(&peg) {
                named.push(peg);
            }
        }
        let wildcard = Wildcard::new(rules, &named);
        let later = |after: usize| {
            array::from_fn(|lane| {
                named[after..]
                    .iter()
                    .map(|peg| held[peg.index()][lane])
                    .sum()
            })
        };
        let mut steps: Vec<_> = (named.iter().enumerate())
            .map(|(index, &peg)| Step {
                kind: peg.index() as u8,
                copies: search.copies_of(peg),
                later: later(index + 1),
            })
            .collect();
        steps.push(Step {
            kind: WILD,
            copies: 0..=wildcard.most(),
            later: [0; ROWS],
        });
        if clash(rows) {
            steps[0].copies = u8::MAX..=u8::MAX;
        }
        let blacks = array::from_fn(|lane| rows.get(lane).map_or(0, |row| row.feedback.black()));
        Self {
            rules,
            rows,
            held,
            steps,
            wildcard,
            from,
            barred: search.barred,
            blacks,
        }
    }

    pub(super) fn wildcard(&self) -> &Wildcard {
        &self.wildcard
    }

    pub(super) fn start(&self) -> State<ROWS> {
        State {
            owed: array::from_fn(|lane| {
                self.rows
                    .get(lane)
                    .filter(|row| row.feedback.misplaced().is_some())
                    .map_or(0, |row| row.feedback.total().min(255) as u8)
            }),
            bag: [0; KINDS],
            kinds: 0,
            pegs: Pattern::default(),
            level: 0,
            spare: self.rules.pegs() as u8,
            orders: 1.0,
            weight: 1.0,
        }
    }

    pub(super) fn is_leaf(&self, state: &State<ROWS>) -> bool {
        usize::from(state.level) == self.steps.len() + self.rules.pegs()
    }

    /// About how many codes lie below `state`, were there no rows.
    pub(super) fn promise(&self, state: &State<ROWS>) -> f64 {
        let colours_left = self
            .rules
            .colours()
            .saturating_sub(state.level.into())
            .max(1);
        state.weight * state.orders * (colours_left as f64).powi(state.spare.into())
    }

    /// Hands `visit` each next choice that no row rules out.
    #[inline]
    pub(super) fn children(
        &self,
        state: &State<ROWS>,
        visit: impl FnMut(&State<ROWS>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match self.steps.get(usize::from(state.level)) {
            Some(step) => self.choose(state, step, visit),
            None => self.place(state, usize::from(state.level) - self.steps.len(), visit),
        }
    }

    fn choose(
        &self,
        state: &State<ROWS>,
        step: &Step<ROWS>,
        mut visit: impl FnMut(&State<ROWS>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let held = &self.held[usize::from(step.kind)];
        let fewest = if step.kind == WILD {
            state.spare.max(*step.copies.start())
        } else {
            *step.copies.start()
        };
        for copies in fewest..=state.spare.min(*step.copies.end()) {
            let spare = state.spare - copies;
            // An overdrawn row wraps round, and so fails the test too.
            let owed: PerRow<ROWS> =
                array::from_fn(|lane| state.owed[lane].wrapping_sub(held[lane].min(copies)));
            if !within(&owed, &step.later.map(|later| later.min(spare))) {
                continue;
            }
            let mut child = State {
                owed,
                level: state.level + 1,
                spare,
                ..*state
            };
            child.bag[usize::from(step.kind)] = copies;
            child.kinds |= u32::from(copies > 0) << step.kind;
            child.orders *= (0..copies)
                .map(|taken| f64::from(state.spare - taken) / f64::from(taken + 1))
                .product::<f64>();
            if step.kind == WILD {
                child.owed = self.blacks;
                child.weight *= self.wildcard.fillings(copies);
            }
            visit(&child)?;
        }
        ControlFlow::Continue(())
    }

    fn place(
        &self,
        state: &State<ROWS>,
        position: usize,
        mut visit: impl FnMut(&State<ROWS>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (here, after) = (&self.from[position], &self.from[position + 1]);
        // The most blacks that each row can still earn after this position.
        let mut reach = [0u8; ROWS];
        for kind in bits(state.kinds) {
            reach = array::from_fn(|lane| {
                reach[lane].wrapping_add(after[kind][lane].min(state.bag[kind]))
            });
        }
        for kind in bits(state.kinds & !self.barred[position]) {
            let (here, after, copies) = (&here[kind], &after[kind], state.bag[kind]);
            let owed: PerRow<ROWS> = array::from_fn(|lane| {
                state.owed[lane].wrapping_sub(here[lane].wrapping_sub(after[lane]))
            });
            if !within(
                &owed,
                &array::from_fn(|lane| reach[lane].wrapping_sub(u8::from(after[lane] >= copies))),
            ) {
                continue;
            }
            let mut child = State {
                owed,
                level: state.level + 1,
                ..*state
            };
            child.pegs[position] = kind as u8;
            child.bag[kind] -= 1;
            child.kinds ^= u32::from(copies == 1) << kind;
            child.orders *= f64::from(copies) / (self.rules.pegs() - position) as f64;
            if !self.is_leaf(&child) || self.fits_the_other_rows(&child.pegs) {
                visit(&child)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn fits_the_other_rows(&self, pattern: &Pattern) -> bool {
        let settled = if self.rules.scoring() == Scoring::Counts {
            ROWS
        } else {
            0
        };
        self.rows
            .iter()
            .skip(settled)
            .all(|row| row.admits(self.wildcard.first(pattern)))
    }
}

#[inline]
fn within<const ROWS: usize>(owed: &PerRow<ROWS>, limit: &PerRow<ROWS>) -> bool {
    owed.iter().zip(limit).fold(0, |excess, (owed, &limit)| {
        excess | owed.saturating_sub(limit)
    }) == 0
}

fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Whether two rows differ more in black than their guesses differ. The tree would find that
/// only at its leaves.
fn clash(rows: &[Row]) -> bool {
    let clashes = |a: &Row, b: &Row| {
        let differing = a.guess.pegs().len() - usize::from(a.guess.score(b.guess).black());
        usize::from(a.feedback.black().abs_diff(b.feedback.black())) > differing
    };
    rows.iter()
        .enumerate()
        .any(|(index, a)| rows[..index].iter().any(|b| clashes(a, b)))
}
