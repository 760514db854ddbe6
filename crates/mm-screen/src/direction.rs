use mm_tictactoe::{Shape, Square};
use serde::{Deserialize, Serialize};

/// Which way to go round a ring of things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the one before, and from the first to the last.
    Back,
    /// To the one after, and from the last to the first.
    On,
}

impl Direction {
    /// The index one step from `at` in a ring of `len`.
    pub fn step(self, at: usize, len: usize) -> usize {
        let len = len.max(1);
        match self {
            Self::Back => (at + len - 1) % len,
            Self::On => (at + 1) % len,
        }
    }
}

/// A direction across a grid. It serialises as its name, such as `left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each is the direction of that name")]
pub enum Heading {
    Left,
    Right,
    Up,
    Down,
}

impl Heading {
    /// The square next to `square`, or from the edge the one on the far side.
    pub fn step(self, shape: Shape, square: Square) -> Option<Square> {
        let ((column, row), (back, on)) = (shape.place(square), (Direction::Back, Direction::On));
        match self {
            Self::Left => shape.at(back.step(column, shape.columns()), row),
            Self::Right => shape.at(on.step(column, shape.columns()), row),
            Self::Up => shape.at(column, back.step(row, shape.rows())),
            Self::Down => shape.at(column, on.step(row, shape.rows())),
        }
    }
}
