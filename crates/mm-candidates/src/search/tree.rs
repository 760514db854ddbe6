//! The rows as a tree of choices: first how many pegs of each colour, which settles black plus
//! white, and then which goes where, which settles black. Whatever else a row tells is checked at
//! the leaves.

use std::array;
use std::ops::{ControlFlow, RangeInclusive};

use mm_core::{Peg, Row, Rules, Scoring};

use super::Search;
use super::wildcard::{Pattern, WILD, Wildcard};

/// A *kind* of peg is a colour, or the wildcard, which comes last.
const KINDS: usize = WILD as usize + 1;

/// A byte for each row. Any rows past these are only checked at the leaves.
type PerRow<const ROWS: usize> = [u8; ROWS];

/// The choices made on one path down the tree.
#[derive(Clone, Copy)]
pub(super) struct Node<const ROWS: usize> {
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
struct CountChoice<const ROWS: usize> {
    kind: u8,
    copies: RangeInclusive<u8>,
    /// The pegs of each row's guess whose colours are chosen later.
    later: PerRow<ROWS>,
}

/// The search tree for some rows. Each row has a *lane*: its byte in a [`PerRow`].
pub(super) struct Tree<'a, const ROWS: usize> {
    pub(super) rules: Rules,
    rows: &'a [Row],
    /// For each kind, how often each guess has it, if its row tells what is misplaced.
    held: [PerRow<ROWS>; KINDS],
    steps: Vec<CountChoice<ROWS>>,
    wildcard: Wildcard,
    /// For each position and kind, how often each guess has that kind from there on.
    from: Vec<[PerRow<ROWS>; KINDS]>,
    /// For each position, a bit for each kind that may not stand there.
    barred: [u32; Rules::MAX_PEGS],
    /// Each row's black plus white, or 0 if its feedback does not tell that.
    marks: PerRow<ROWS>,
    blacks: PerRow<ROWS>,
}

impl<'a, const ROWS: usize> Tree<'a, ROWS> {
    /// The codes that fit `rows`, within the limits of `search`.
    pub(super) fn new(search: &Search, rows: &'a [Row]) -> Self {
        let rules = search.rules;
        let search = rows.iter().fold(search.clone(), Search::within_marks);
        let mut from = vec![[[0; ROWS]; KINDS]; rules.pegs() + 1];
        for (lane, row) in rows.iter().take(ROWS).enumerate() {
            for (position, peg) in row.guess.pegs().iter().take(rules.pegs()).enumerate() {
                for counts in &mut from[..=position] {
                    counts[peg.index()][lane] += 1;
                }
            }
        }
        let counted =
            |lane: usize| (rows.get(lane)).filter(|row| row.feedback.misplaced().is_some());
        let held =
            from[0].map(|counts| array::from_fn(|lane| counted(lane).map_or(0, |_| counts[lane])));
        let marks = array::from_fn(|lane| {
            counted(lane).map_or(0, |row| row.feedback.total().min(255) as u8)
        });

        // Colours come row by row, so that each row is settled as early as can be.
        let mut named: Vec<Peg> = Vec::new();
        let limited = (rules.palette()).filter(|&peg| search.has_limited_copies(peg));
        let played = rows.iter().flat_map(|row| row.guess.pegs()).copied();
        let barred = (rules.palette()).filter(|&peg| search.is_barred_somewhere(peg));
        for peg in limited.chain(played).chain(barred) {
            if peg.index() < rules.colours() && !named.contains(&peg) {
                named.push(peg);
            }
        }
        let wildcard = Wildcard::new(rules, &named);
        let later = |after: usize| {
            let counts = || named[after..].iter().map(|peg| &held[peg.index()]);
            array::from_fn(|lane| counts().map(|counts| counts[lane]).sum())
        };
        let mut steps: Vec<_> = (named.iter().enumerate())
            .map(|(index, &peg)| CountChoice {
                kind: peg.index() as u8,
                copies: search.copies_of(peg),
                later: later(index + 1),
            })
            .collect();
        steps.push(CountChoice {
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
            marks,
            blacks,
        }
    }

    pub(super) fn wildcard(&self) -> &Wildcard {
        &self.wildcard
    }

    pub(super) fn start(&self) -> Node<ROWS> {
        Node {
            owed: self.marks,
            bag: [0; KINDS],
            kinds: 0,
            pegs: Pattern::default(),
            level: 0,
            spare: self.rules.pegs() as u8,
            orders: 1.0,
            weight: 1.0,
        }
    }

    pub(super) fn is_leaf(&self, node: &Node<ROWS>) -> bool {
        usize::from(node.level) == self.steps.len() + self.rules.pegs()
    }

    /// About how many codes lie below `node`, were there no rows.
    pub(super) fn codes_below(&self, node: &Node<ROWS>) -> f64 {
        let colours = self.rules.colours();
        let colours_left = colours.saturating_sub(node.level.into()).max(1);
        node.weight * node.orders * (colours_left as f64).powi(node.spare.into())
    }

    /// Calls `visit` with each next choice that no row rules out.
    #[inline]
    pub(super) fn children(
        &self,
        node: &Node<ROWS>,
        visit: impl FnMut(&Node<ROWS>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match self.steps.get(usize::from(node.level)) {
            Some(step) => self.choose(node, step, visit),
            None => self.place(node, usize::from(node.level) - self.steps.len(), visit),
        }
    }

    fn choose(
        &self,
        node: &Node<ROWS>,
        step: &CountChoice<ROWS>,
        mut visit: impl FnMut(&Node<ROWS>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let held = &self.held[usize::from(step.kind)];
        // The wildcard is chosen last, so it must take all the spare pegs.
        let needed = if step.kind == WILD { node.spare } else { 0 };
        let fewest = needed.max(*step.copies.start());
        for copies in fewest..=node.spare.min(*step.copies.end()) {
            let spare = node.spare - copies;
            // A row that would earn too many marks wraps round, and so fails the test too.
            let owed: PerRow<ROWS> =
                array::from_fn(|lane| node.owed[lane].wrapping_sub(held[lane].min(copies)));
            if !within(&owed, &step.later.map(|later| later.min(spare))) {
                continue;
            }
            let mut child = Node {
                owed,
                level: node.level + 1,
                spare,
                ..*node
            };
            child.bag[usize::from(step.kind)] = copies;
            child.kinds |= u32::from(copies > 0) << step.kind;
            child.orders *= (0..copies)
                .map(|taken| f64::from(node.spare - taken) / f64::from(taken + 1))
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
        node: &Node<ROWS>,
        position: usize,
        mut visit: impl FnMut(&Node<ROWS>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (here, after) = (&self.from[position], &self.from[position + 1]);
        // The most blacks that each row can still earn after this position.
        let mut reach = [0u8; ROWS];
        for kind in bits(node.kinds) {
            reach = array::from_fn(|lane| {
                reach[lane].wrapping_add(after[kind][lane].min(node.bag[kind]))
            });
        }
        for kind in bits(node.kinds & !self.barred[position]) {
            let (here, after, copies) = (&here[kind], &after[kind], node.bag[kind]);
            let owed: PerRow<ROWS> = array::from_fn(|lane| {
                node.owed[lane].wrapping_sub(here[lane].wrapping_sub(after[lane]))
            });
            let lost = |lane: usize| u8::from(after[lane] >= copies);
            let limit = array::from_fn(|lane| reach[lane].wrapping_sub(lost(lane)));
            if !within(&owed, &limit) {
                continue;
            }
            let mut child = Node {
                owed,
                level: node.level + 1,
                ..*node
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
        let is_counts = self.rules.scoring() == Scoring::Counts;
        let mut unchecked = self.rows.iter().skip(if is_counts { ROWS } else { 0 });
        unchecked.all(|row| row.admits(self.wildcard.first(pattern)))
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
