//! A position, with what is pointed out on it.

use mm_tictactoe::{Board, Mark, Shape, Square, Squares};
use serde::{Deserialize, Serialize};

use crate::{Direction, TicTacToe};

/// A position of Tic-Tac-Toe, with what is pointed out on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// The position.
    pub board: Board,
    /// The move that led to it.
    pub last: Option<Square>,
    /// The lines that a hint speaks of.
    pub lit: Squares,
    /// Where to play, or where it would have been better to.
    pub advised: Squares,
    /// A move that lost the game, or passed up a win.
    pub mistake: Option<Square>,
}

impl Diagram {
    /// `board` after the move `last`, with nothing pointed out.
    pub fn new(board: Board, last: Option<Square>) -> Self {
        Self {
            board,
            last,
            lit: Squares::default(),
            advised: Squares::default(),
            mistake: None,
        }
    }
}

/// A way across the board. It serialises as its name, such as `left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each is the way of that name")]
pub enum Heading {
    Left,
    Right,
    Up,
    Down,
}

impl Heading {
    /// The square next to `square`, or from the edge the one on the far side.
    pub(crate) fn step(self, shape: Shape, square: Square) -> Option<Square> {
        let (column, row) = shape.place(square);
        let direction = if matches!(self, Self::Left | Self::Up) {
            Direction::Back
        } else {
            Direction::On
        };
        match self {
            Self::Left | Self::Right => shape.at(direction.step(column, shape.columns()), row),
            Self::Up | Self::Down => shape.at(column, direction.step(row, shape.rows())),
        }
    }
}

impl TicTacToe {
    /// The position, with this turn's hint or, if a person has lost, the move that lost it.
    pub fn diagram(&self) -> Diagram {
        let mut diagram = Diagram::new(self.board, self.squares.last().copied());
        if let Some(advice) = self.hint {
            (diagram.lit, diagram.advised) = (advice.lines, advice.square.into());
        }
        let lost = self.losing_move().map(|index| self.review().moves[index]);
        diagram.mistake = lost.map(|played| played.square);
        diagram
    }

    /// The side of a person who has lost the game on the board.
    pub(super) fn beaten_person(&self) -> Option<Mark> {
        let loser = Some(self.board.turn()).filter(|_| !self.board.winning_line().is_empty());
        loser.filter(|&mark| self.setup.contender(mark) == crate::Contender::Human)
    }
}
