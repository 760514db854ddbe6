use mm_words::ToText;

use crate::rule::Limit;
use crate::shape::{DIRECTIONS, Direction};
use crate::{FoulKind, Mark, Shape, Square, Squares};

/// A position that legal play can reach. The default is the empty board of 3 × 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) shape: Shape,
    pub(crate) x: Squares,
    pub(crate) o: Squares,
    /// Whether the last move completed a line.
    pub(crate) is_won: bool,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side has a whole line.
    Win(Mark),
    /// Nobody has a line, and the side to move has nowhere to play.
    Draw,
}

/// Why a square cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum MoveError {
    /// This side already holds the square.
    Taken(Square, Mark),
    /// The game has ended.
    Over,
    /// The square is outside this board.
    OffBoard,
    /// The rule forbids the point.
    Forbidden(FoulKind),
}

impl Board {
    /// The empty board of `shape`.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            ..Self::default()
        }
    }

    /// The size of the board, and the length of a winning line.
    pub fn shape(self) -> Shape {
        self.shape
    }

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
        if self.is_won {
            Squares::default()
        } else {
            self.free() - self.forbidden()
        }
    }

    /// The squares of the winner's line or lines, if anyone has won.
    pub fn winning_line(self) -> Squares {
        if self.is_won {
            self.lines_of(self.turn().other())
        } else {
            Squares::default()
        }
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(self) -> Option<Outcome> {
        if self.is_won {
            Some(Outcome::Win(self.turn().other()))
        } else {
            self.free()
                .all(|it| self.foul(it).is_some())
                .then_some(Outcome::Draw)
        }
    }

    /// The board after the side to move takes `square`.
    ///
    /// # Errors
    /// The game is over, or the square is taken, forbidden or off the board.
    pub fn play(self, square: Square) -> Result<Self, MoveError> {
        match (self.outcome(), self.mark(square)) {
            (Some(_), _) => Err(MoveError::Over),
            (None, Some(mark)) => Err(MoveError::Taken(square, mark)),
            (None, None) if let Some(foul) = self.foul(square) => {
                Err(MoveError::Forbidden(foul.kind))
            }
            (None, None) if self.free().contains(square) => Ok(self.after(square)),
            (None, None) => Err(MoveError::OffBoard),
        }
    }

    /// The position after all of `squares`, or `None` if one of them cannot be played.
    pub fn play_all(self, squares: &[Square]) -> Option<Self> {
        squares.iter().copied().try_fold(self, Self::play).ok()
    }

    /// The free squares on which `mark` would complete a line.
    pub fn threats(self, mark: Mark) -> Squares {
        self.free()
            .filter(|&square| !self.is_won && !self.lines_through(square, mark).is_empty())
            .collect()
    }

    /// The squares of the lines that `mark` would complete.
    pub(crate) fn threatened_lines(self, mark: Mark) -> Squares {
        Squares::union(self.threats(mark).map(|it| self.lines_through(it, mark)))
    }

    /// [`Board::play`], for a square known to be among [`Board::moves`].
    pub(crate) fn after(mut self, square: Square) -> Self {
        self.is_won = !self.lines_through(square, self.turn()).is_empty();
        self.with(self.turn(), square)
    }

    /// The same with `mark` on `square`, whoever's turn it is and whatever that makes.
    pub(crate) fn with(mut self, mark: Mark, square: Square) -> Self {
        match mark {
            Mark::X => self.x = self.x.with(square),
            Mark::O => self.o = self.o.with(square),
        }
        self
    }

    /// The whole lines that `mark` would have through `square`, with a mark there.
    pub(crate) fn lines_through(self, square: Square, mark: Mark) -> Squares {
        Squares::union(DIRECTIONS.map(|way| self.line_along(square, mark, way)))
    }

    /// As [`Board::lines_through`], in one direction.
    pub(crate) fn line_along(self, square: Square, mark: Mark, way: Direction) -> Squares {
        let (row, line) = (self.row(square, mark, way), self.shape.line());
        let wins = row.len() == line || (row.len() > line && self.shape.limit(mark) == Limit::None);
        if wins { row } else { Squares::default() }
    }

    /// The unbroken row that `mark` would have through `square` in one direction, with a mark there.
    pub(crate) fn row(self, square: Square, mark: Mark, way: Direction) -> Squares {
        let (held, back) = (self.held(mark), (-way.0, -way.1));
        let arm = |way| (self.shape.ray(square, way)).take_while(|&it| held.contains(it));

        arm(way).chain(arm(back)).chain([square]).collect()
    }

    /// The squares of every whole line that `mark` has.
    pub(crate) fn lines_of(self, mark: Mark) -> Squares {
        Squares::union(self.held(mark).map(|it| self.lines_through(it, mark)))
    }

    pub(crate) fn held(self, mark: Mark) -> Squares {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    pub(crate) fn free(self) -> Squares {
        self.shape.squares() - self.x - self.o
    }
}
