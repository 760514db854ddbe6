use std::fmt;

use crate::{Mark, Square, Squares};

/// The rows, columns and diagonals. Each octal digit is one row of the board.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// A position that legal play can reach. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) x: Squares,
    pub(crate) o: Squares,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side has three in a row.
    Win(Mark),
    /// The board is full, and nobody has.
    Draw,
}

/// `X wins`, `O wins` or `Draw`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(mark) => write!(f, "{mark} wins"),
            Self::Draw => f.write_str("Draw"),
        }
    }
}

/// Why a square cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// This side already holds the square.
    #[error("Square {0} is taken by {1}. Choose a free one.")]
    Taken(Square, Mark),
    /// The game has ended.
    #[error("The game is over.")]
    Over,
}

/// The squares of every complete line in `held`.
pub(crate) fn lines_in(held: Squares) -> Squares {
    Squares(
        LINES
            .iter()
            .filter(|&&line| held.0 & line == line)
            .fold(0, |all, line| all | line),
    )
}

impl Board {
    /// Who holds `square`.
    pub fn mark(self, square: Square) -> Option<Mark> {
        [Mark::X, Mark::O]
            .into_iter()
            .find(|&mark| self.held(mark).contains(square))
    }

    /// Whose move it is.
    pub fn turn(self) -> Mark {
        if self.x.len() == self.o.len() {
            Mark::X
        } else {
            Mark::O
        }
    }

    /// The squares that may be played: none once the game is over.
    pub fn moves(self) -> Squares {
        if self.winning_line().is_empty() {
            self.free()
        } else {
            Squares::default()
        }
    }

    /// The squares of the winner's line or lines, if anyone has won.
    pub fn winning_line(self) -> Squares {
        lines_in(self.held(self.turn().other()))
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(self) -> Option<Outcome> {
        if self.winning_line().is_empty() {
            self.free().is_empty().then_some(Outcome::Draw)
        } else {
            Some(Outcome::Win(self.turn().other()))
        }
    }

    /// The board after the side to move takes `square`.
    ///
    /// # Errors
    /// The game is over, or the square is taken.
    pub fn play(self, square: Square) -> Result<Self, MoveError> {
        match (self.outcome(), self.mark(square)) {
            (Some(_), _) => Err(MoveError::Over),
            (None, Some(mark)) => Err(MoveError::Taken(square, mark)),
            (None, None) => Ok(self.after(square)),
        }
    }

    /// The free squares on which `mark` would complete a line.
    pub fn threats(self, mark: Mark) -> Squares {
        self.moves()
            .filter(|&square| !lines_in(self.held(mark).with(square)).is_empty())
            .collect()
    }

    /// [`Board::play`], for a square known to be among [`Board::moves`].
    pub(crate) fn after(self, square: Square) -> Self {
        match self.turn() {
            Mark::X => Self {
                x: self.x.with(square),
                ..self
            },
            Mark::O => Self {
                o: self.o.with(square),
                ..self
            },
        }
    }

    pub(crate) fn held(self, mark: Mark) -> Squares {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    fn free(self) -> Squares {
        Squares(Squares::ALL.0 & !self.x.0 & !self.o.0)
    }
}
