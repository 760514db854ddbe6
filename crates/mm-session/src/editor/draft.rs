//! The row being built.

use std::collections::BTreeSet;

use mm_config::Variant;
use mm_core::{Code, Peg, Rules};
use mm_screen::{Direction, Notes};
use mm_tutor::Findings;
use mm_words::{Text, ToText, say};

/// One hole of a [`Draft`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hole {
    /// What stands in it.
    pub peg: Option<Peg>,
    /// A held peg stays for the next row, and typing skips it.
    pub held: bool,
}

/// A change to a [`Draft`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftEdit {
    /// Places this colour at the cursor, or crosses it off if that was asked for.
    Choose(Peg),
    /// Places this colour in this hole, counted from 0.
    Place(usize, Peg),
    /// Crosses this colour off, or takes that back.
    CrossOff(Peg),
    /// Has the next colour crossed off rather than placed.
    CrossOffNext,
    /// Moves the cursor.
    Move(Direction),
    /// Puts the cursor on this hole, counted from 0.
    MoveTo(usize),
    /// Changes the peg at the cursor to the next colour.
    Cycle(Direction),
    /// Takes back the last peg.
    Erase,
    /// Empties the hole at the cursor.
    Clear,
    /// Empties this hole, and puts the cursor on it.
    ClearAt(usize),
    /// Holds or frees the peg that was placed last.
    Hold,
    /// Holds or frees the peg in this hole.
    HoldAt(usize),
    /// Fills every hole that is not held from this code.
    Copy(Code),
}

/// A row of pegs that is not played yet, with the player's own notes on the colours.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    colours: usize,
    holes: Vec<Hole>,
    cursor: usize,
    /// Crossed colours are only notes, and can still be placed.
    crossed: BTreeSet<Peg>,
    is_crossing: bool,
}

impl Draft {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            colours: rules.colours(),
            holes: vec![Hole::default(); rules.pegs()],
            cursor: 0,
            crossed: BTreeSet::new(),
            is_crossing: false,
        }
    }

    /// The holes, left to right.
    pub fn holes(&self) -> &[Hole] {
        &self.holes
    }

    /// The hole that the next peg goes in.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Where the cursor goes once a peg is chosen for the hole `at`: round to the next empty hole or, in
    /// a row that was full already, on to the next that is not held.
    pub fn hole_after(&self, at: usize) -> usize {
        let later = at + 1..self.holes.len();
        let empty = later
            .clone()
            .chain(0..at)
            .find(|&next| self.holes[next].peg.is_none());
        let loose = || {
            later
                .clone()
                .find(|&next| self.holes[at].peg.is_some() && !self.holes[next].held)
        };
        empty.or_else(loose).unwrap_or(at)
    }

    /// Whether the player has crossed `peg` off.
    pub fn is_crossed(&self, peg: Peg) -> bool {
        self.crossed.contains(&peg)
    }

    /// Whether the next colour will be crossed off rather than placed.
    pub fn is_crossing(&self) -> bool {
        self.is_crossing
    }

    pub(super) fn edited(mut self, edit: DraftEdit) -> Self {
        let (was_crossing, cursor) = (std::mem::take(&mut self.is_crossing), self.cursor);
        let here = self.holes[cursor];
        match edit {
            DraftEdit::Choose(peg) if !was_crossing => {
                self.cursor = self.hole_after(cursor);
                self.holes[cursor] = Hole {
                    peg: Some(peg),
                    held: false,
                };
            }
            DraftEdit::Choose(peg) | DraftEdit::CrossOff(peg) => {
                self.crossed = &self.crossed ^ &BTreeSet::from([peg]);
            }
            DraftEdit::Place(at, peg) if at < self.holes.len() => {
                self = self
                    .edited(DraftEdit::MoveTo(at))
                    .edited(DraftEdit::Choose(peg));
                self.cursor = self.first_empty().unwrap_or(at);
            }
            DraftEdit::ClearAt(at) if at < self.holes.len() => {
                (self.holes[at], self.cursor) = (Hole::default(), at);
            }
            DraftEdit::CrossOffNext => self.is_crossing = !was_crossing,
            DraftEdit::Move(direction) => self.cursor = direction.step(cursor, self.holes.len()),
            DraftEdit::MoveTo(at) if at < self.holes.len() => self.cursor = at,
            DraftEdit::MoveTo(_) | DraftEdit::Place(..) | DraftEdit::ClearAt(_) => {}
            DraftEdit::Cycle(direction) => {
                let index = here
                    .peg
                    .map_or(0, |peg| direction.step(peg.index(), self.colours));
                self.holes[cursor].peg = Peg::new(index);
            }
            DraftEdit::Erase => {
                let is_loose = |&at: &usize| self.holes[at].peg.is_some() && !self.holes[at].held;
                let back_from_the_cursor =
                    (0..=cursor).rev().chain((cursor..self.holes.len()).rev());
                self.cursor = { back_from_the_cursor }.find(is_loose).unwrap_or(cursor);
                self.holes[self.cursor] = Hole::default();
            }
            DraftEdit::Clear => self.holes[cursor] = Hole::default(),
            // Typing has already moved the cursor on from the peg that was meant.
            DraftEdit::Hold if here.peg.is_none() => {
                self.hold(Direction::Back.step(cursor, self.holes.len()))
            }
            DraftEdit::Hold => self.hold(cursor),
            DraftEdit::HoldAt(at) => self.hold(at),
            DraftEdit::Copy(code) => {
                for (hole, &peg) in self.holes.iter_mut().zip(code.pegs()) {
                    hole.peg = hole.peg.filter(|_| hole.held).or(Some(peg));
                }
            }
        }
        self
    }

    /// The code that it holds, legal or not, once every hole is filled.
    pub(super) fn whole(&self) -> Result<Code, Text> {
        let pegs: Option<Vec<Peg>> = self.holes.iter().map(|hole| hole.peg).collect();
        pegs.and_then(|pegs| Code::new(&pegs).ok())
            .ok_or(say!("fill-every-hole"))
    }

    /// The legal code that it holds, or why it is not one.
    pub(crate) fn code(&self, variant: &Variant) -> Result<Code, Text> {
        let code = self.whole()?;
        variant.check(code).map_err(|error| error.to_text())?;
        Ok(code)
    }

    /// The crossed colours, the held pegs and any whole code, for help to start from.
    pub(crate) fn notes(&self, variant: &Variant) -> Notes {
        let crossed = self.crossed.iter().copied();
        let mut findings = crossed.fold(Findings::new(variant.rules()), Findings::without);
        for (place, hole) in self.holes.iter().enumerate() {
            if let (Some(peg), true) = (hole.peg, hole.held) {
                findings = findings.placing(place, peg);
            }
        }
        let row = self.code(variant).ok();
        Notes { findings, row }
    }

    /// The start of the next row, which keeps only the held pegs.
    pub(super) fn played(self) -> Self {
        self.emptied(|hole| !hole.held)
    }

    /// Without the held pegs, which after a secret was typed would give it away.
    pub(super) fn without_held(self) -> Self {
        self.emptied(|hole| hole.held)
    }

    fn emptied(mut self, goes: impl Fn(&Hole) -> bool) -> Self {
        for hole in self.holes.iter_mut().filter(|hole| goes(hole)) {
            *hole = Hole::default();
        }
        self.cursor = self.first_empty().unwrap_or(self.cursor);
        self
    }

    fn first_empty(&self) -> Option<usize> {
        self.holes.iter().position(|hole| hole.peg.is_none())
    }

    fn hold(&mut self, at: usize) {
        if let Some(hole) = self.holes.get_mut(at) {
            hole.held = !hole.held && hole.peg.is_some();
        }
    }
}
