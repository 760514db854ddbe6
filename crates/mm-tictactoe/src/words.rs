//! The [`Text`] of this crate's values and errors. Each displays as its English.

use std::fmt;

use mm_words::{Text, ToText, say};

use crate::{
    Advice, Board, BoardError, Mark, MoveError, Outcome, Reason, Rule, Shape, ShapeError, Square,
    SquareError,
};

/// The name of `square` on a board of `shape`, for use in a sentence.
pub fn square_text(shape: Shape, square: Square) -> Text {
    let is_numbered = shape == Shape::CLASSIC;
    match shape.rule() {
        Some(_) => Text::verbatim(shape.name(square)),
        None => say!("square-name", name = shape.name(square), is_numbered),
    }
}

/// What `mark` is called on a board of `shape`: `X`, or in Gomoku `Black`.
pub fn side_text(shape: Shape, mark: Mark) -> Text {
    shape.rule().map_or(mark.to_text(), |_| {
        say!("stone-colour", is_black = mark == Mark::X)
    })
}

/// `X wins`, or in Gomoku `Black wins`.
pub fn outcome_text(shape: Shape, outcome: Outcome) -> Text {
    match outcome {
        Outcome::Win(mark) => say!("mark-wins", mark = side_text(shape, mark)),
        Outcome::Draw => say!("draw"),
    }
}

/// Why `square` cannot be played on `board`, if it cannot.
pub fn refusal_text(board: Board, square: Square) -> Option<Text> {
    let (shape, error) = (board.shape(), board.play(square).err()?);
    let name = |square: Square| square_text(shape, square);
    Some(match (error, board.foul(square)) {
        (MoveError::Taken(_, mark), _) if shape.rule().is_some() => say!(
            "point-taken",
            point = name(square),
            side = side_text(shape, mark)
        ),
        (MoveError::Taken(_, mark), _) => say!("square-taken", square = name(square), mark),
        (MoveError::Forbidden(kind), Some(foul)) => say!(
            "point-forbidden",
            point = name(square),
            side = side_text(shape, board.turn()),
            kind = Text::key(kind.into()),
            stones = Text::all_of(foul.stones.map(name))
        ),
        _ => error.to_text(),
    })
}

impl ToText for Rule {
    fn to_text(&self) -> Text {
        say!("gomoku-rule", name = Text::key(self.name()))
    }
}

impl Rule {
    /// The rule in a sentence.
    pub fn about(self) -> Text {
        say!("gomoku-rule-about", name = Text::key(self.name()))
    }
}

/// `five in a row on 15 × 15`, or `Renju on 15 × 15`.
impl ToText for Shape {
    fn to_text(&self) -> Text {
        let (line, columns, rows) = (self.line(), self.columns(), self.rows());
        match self.rule() {
            Some(rule) => say!("gomoku-shape", rule, side = columns),
            None => say!("shape", line, columns, rows),
        }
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
            Self::GomokuSize => say!("bad-gomoku-size"),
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
            Self::Forbidden(_) => say!("move-forbidden"),
        }
    }
}

impl ToText for Outcome {
    fn to_text(&self) -> Text {
        outcome_text(Shape::CLASSIC, *self)
    }
}

impl ToText for Advice {
    fn to_text(&self) -> Text {
        let square = square_text(self.shape, self.square);
        match self.reason {
            Reason::Wins => say!("square-wins", square),
            Reason::Forks => say!("square-forks", square),
            Reason::Traps => say!("square-traps", square),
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
