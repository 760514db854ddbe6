//! The row being built.

use mm_config::Variant;
use mm_core::{Code, Peg, Rules};

use crate::input::{Input, Key, Target, step};

#[derive(Clone, Copy, Default)]
pub(super) struct Hole {
    pub(super) peg: Option<Peg>,
    /// A held peg stays for the next row, and typing skips it.
    pub(super) held: bool,
}

pub(super) struct Draft {
    colours: usize,
    holes: Vec<Hole>,
    cursor: usize,
}

impl Draft {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            colours: rules.colours(),
            holes: vec![Hole::default(); rules.pegs()],
            cursor: 0,
        }
    }

    pub(super) fn holes(&self) -> &[Hole] {
        &self.holes
    }

    pub(super) fn cursor(&self) -> usize {
        self.cursor
    }

    fn next_open(&self, from: usize) -> Option<usize> {
        (from..self.holes.len()).find(|&at| !self.holes[at].held)
    }

    pub(super) fn place(&mut self, peg: Peg) {
        self.holes[self.cursor] = Hole {
            peg: Some(peg),
            held: false,
        };
        self.cursor = self.next_open(self.cursor + 1).unwrap_or(self.cursor);
    }

    /// Fills every hole that is not held from `code`.
    pub(super) fn copy(&mut self, code: Code) {
        for (hole, &peg) in self
            .holes
            .iter_mut()
            .zip(code.pegs())
            .filter(|(hole, _)| !hole.held)
        {
            hole.peg = Some(peg);
        }
    }

    /// Clears the held pegs, which after a secret was typed would give it away.
    pub(super) fn drop_held(&mut self) {
        self.holes
            .iter_mut()
            .filter(|hole| hole.held)
            .for_each(|hole| *hole = Hole::default());
        self.cursor = self
            .holes
            .iter()
            .position(|hole| hole.peg.is_none())
            .unwrap_or(self.cursor);
    }

    /// The code, leaving only the held pegs behind; or why it is not one.
    pub(super) fn submit(&mut self, variant: &Variant) -> Result<Code, String> {
        let pegs: Option<Vec<Peg>> = self.holes.iter().map(|hole| hole.peg).collect();
        let code = pegs
            .and_then(|pegs| Code::new(&pegs).ok())
            .ok_or("Fill every hole first.")?;
        variant.check(code).map_err(|error| error.to_string())?;
        self.holes
            .iter_mut()
            .filter(|hole| !hole.held)
            .for_each(|hole| hole.peg = None);
        self.cursor = self.next_open(0).unwrap_or(0);
        Ok(code)
    }

    pub(super) fn edit(&mut self, input: Input) {
        let here = self.holes[self.cursor];
        match input {
            Input::Key(key @ (Key::Left | Key::Right)) => {
                self.cursor = step(self.cursor, self.holes.len(), key)
            }
            Input::Key(key @ (Key::Up | Key::Down)) => {
                let index = here
                    .peg
                    .map_or(0, |peg| step(peg.index(), self.colours, key));
                self.holes[self.cursor].peg = Peg::new(index);
            }
            Input::Key(Key::Backspace) => {
                let filled = (0..=self.cursor)
                    .rfind(|&at| self.holes[at].peg.is_some() && !self.holes[at].held);
                self.cursor = filled.unwrap_or(self.cursor);
                self.holes[self.cursor] = Hole::default();
            }
            Input::Key(Key::Delete) => self.holes[self.cursor] = Hole::default(),
            // Typing has already moved the cursor on from the peg that was meant.
            Input::Key(Key::Char(' ')) => self.hold(if here.peg.is_some() {
                self.cursor
            } else {
                self.cursor.saturating_sub(1)
            }),
            Input::RightClick(Target::Hole(at)) => self.hold(at),
            Input::Click(Target::Hole(at)) if at < self.holes.len() => self.cursor = at,
            _ => {}
        }
    }

    fn hold(&mut self, at: usize) {
        if let Some(hole) = self.holes.get_mut(at) {
            hole.held = !hole.held && hole.peg.is_some();
        }
    }
}
