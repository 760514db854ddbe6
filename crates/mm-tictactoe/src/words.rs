//! The [`Text`] of this crate's values and errors. Each displays as its English.

use std::fmt;

use mm_words::{Text, ToText, say};

use crate::{
    Advice, BoardError, Mark, MoveError, Outcome, Reason, Shape, ShapeError, Square, SquareError,
};

/// The name of `square` on a board of `shape`, for use in a sentence.
pub fn square_text(shape: Shape, square: Square) -> Text {
    let is_numbered = shape == Shape::CLASSIC;
    say!("square-name", name = shape.name(square), is_numbered)
}

/// `five in a row on 15 × 15`.
impl ToText for Shape {
    fn to_text(&self) -> Text {
        let (line, columns, rows) = (self.line(), self.columns(), self.rows());
        say!("shape", line, columns, rows)
    }
}

impl ToText for Mark {
    fn to_text(&self) -> Text {
        Text::verbatim(self)
    }
}

impl ToText for Square {
    fn to_text(&self) -> Text {
        Text::verbatim(self)
    }
}

impl ToText for ShapeError {
    fn to_text(&self) -> Text {
        match self {
            Self::Size => say!("bad-board-size"),
            Self::Line(longest) => say!("bad-board-line", longest),
        }
    }
}

impl ToText for BoardError {
    fn to_text(&self) -> Text {
        match self {
            Self::Symbol(symbol) => say!("bad-board-symbol", symbol = format!("{symbol:?}")),
            Self::Shape => say!("bad-board-rows"),
            Self::Line(error) => error.to_text(),
            Self::Turns(x, o) => say!("bad-board-turns", x, o),
            Self::PlayedOn(mark) => say!("bad-board-played-on", mark),
            Self::Over(outcome) => say!("bad-board-over", outcome),
        }
    }
}

impl ToText for SquareError {
    fn to_text(&self) -> Text {
        match self {
            Self::OffBoard => say!("off-the-board"),
            Self::Unreadable => say!("not-a-square"),
        }
    }
}

impl ToText for MoveError {
    fn to_text(&self) -> Text {
        match *self {
            Self::Taken(square, mark) => say!(
                "square-taken",
                square = square_text(Shape::CLASSIC, square),
                mark
            ),
            Self::OffBoard => say!("not-on-this-board"),
            Self::Over => say!("game-is-over"),
        }
    }
}

impl ToText for Outcome {
    fn to_text(&self) -> Text {
        match *self {
            Self::Win(mark) => say!("mark-wins", mark),
            Self::Draw => say!("draw"),
        }
    }
}

impl ToText for Advice {
    fn to_text(&self) -> Text {
        let square = square_text(self.shape, self.square);
        match self.reason {
            Reason::Wins => say!("square-wins", square),
            Reason::Forks => say!("square-forks", square),
            Reason::Blocks => say!("square-blocks", square, line = self.shape.line()),
            Reason::ForcesWin => say!("square-forces-win", square),
            Reason::HoldsDraw => say!("square-holds-draw", square),
            Reason::DelaysLoss => say!("square-delays-loss", square),
            Reason::StartsRun => say!("square-starts-run", square),
            Reason::StopsRun => say!("square-stops-run", square),
            Reason::Builds => say!("square-builds", square),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_text().fmt(f)
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_text().fmt(f)
    }
}
