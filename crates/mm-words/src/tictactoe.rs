//! What `mm-tictactoe` has to say. It depends on no catalogue, so it keeps its own English for other programs.

use mm_tictactoe::{Advice, Blunder, MoveError, Outcome, Reason, Shape, Square, SquareError};

use crate::{Text, ToText, say};

/// What a sentence calls `square` on a board of `shape`.
pub fn square_text(shape: Shape, square: Square) -> Text {
    say!(
        "square-name",
        name = shape.name(square),
        is_numbered = shape == Shape::CLASSIC
    )
}

/// `five in a row on 15 × 15`.
impl ToText for Shape {
    fn to_text(&self) -> Text {
        say!(
            "shape",
            line = self.line(),
            columns = self.columns(),
            rows = self.rows()
        )
    }
}

impl ToText for SquareError {
    fn to_text(&self) -> Text {
        match self {
            Self::OffBoard => say!("off-the-board"),
            _ => say!("not-a-square"),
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
            _ => say!("game-is-over"),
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
            _ => say!("square-builds", square),
        }
    }
}

impl ToText for Blunder {
    fn to_text(&self) -> Text {
        let name = |square: Square| square_text(self.shape, square);
        let (mark, number, square) = (self.mark, self.number, name(self.played));
        say!(
            "blunder",
            mark,
            number,
            square,
            holds = Text::any_of(self.holds.map(name))
        )
    }
}
