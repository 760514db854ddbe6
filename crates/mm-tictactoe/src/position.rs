//! A board as text: `XXO/OX./O..`. A line that is not the usual one follows a colon, as in
//! `..../..../..../....:3`.

use std::fmt;
use std::str::FromStr;

use mm_words::ToText;

use crate::{Board, Mark, Outcome, Shape, ShapeError};

/// Why some text is not a position to play from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum BoardError {
    /// A character is not a mark or a free square.
    Symbol(char),
    /// The rows are not all as long, or there are too few or too many.
    Shape,
    /// The line does not suit the board.
    Line(ShapeError),
    /// The sides have not moved in turn; these are the counts of X and of O.
    Turns(usize, usize),
    /// A side has moved after this one won.
    PlayedOn(Mark),
    /// There is nothing left to play.
    Over(Outcome),
}

/// The shape of a board of `count` squares whose rows end at the offsets `ends`. A square board
/// needs none.
fn size(count: usize, ends: &[usize]) -> Option<Shape> {
    let columns = match ends.iter().find(|&&end| 0 < end && end < count) {
        Some(&first) if count != 9 => first,
        _ => Some(count.isqrt()).filter(|side| side * side == count)?,
    };
    let is_even = (ends.iter().chain([&count])).all(|end| end.is_multiple_of(columns));
    Shape::new(columns, count.checked_div(columns)?)
        .ok()
        .filter(|_| is_even)
}

/// Reads a position in which the game is still open. On a square board the slashes are optional.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        match text.split_once(':') {
            Some((rows, line)) => Self::read(rows, Some(line.trim().parse().unwrap_or(0))),
            None => Self::read(text, None),
        }
    }
}

impl Board {
    /// Reads the rows of a position in which the game is still open, with this `line` or else the
    /// usual one.
    ///
    /// # Errors
    /// The text is no such position.
    pub fn read(rows: &str, line: Option<usize>) -> Result<Self, BoardError> {
        let (mut cells, mut ends, mut gaps) = (Vec::new(), Vec::new(), Vec::new());
        for symbol in rows.chars() {
            match symbol {
                'X' | 'x' => cells.push(Some(Mark::X)),
                'O' | 'o' => cells.push(Some(Mark::O)),
                '.' | '-' | '_' => cells.push(None),
                '/' | '|' | ',' => ends.push(cells.len()),
                _ if symbol.is_whitespace() => gaps.push(cells.len()),
                _ => return Err(BoardError::Symbol(symbol)),
            }
        }
        let by_gaps = size(cells.len(), &gaps).filter(|_| ends.is_empty());
        let size = (by_gaps.or(size(cells.len(), &ends))).ok_or(BoardError::Shape)?;
        let line = line.unwrap_or(size.line());
        let shape = size.with_line(line).map_err(BoardError::Line)?;
        let mut board = Self::new(shape);
        for (square, cell) in shape.squares().zip(cells) {
            match cell {
                Some(Mark::X) => board.x = board.x.with(square),
                Some(Mark::O) => board.o = board.o.with(square),
                None => {}
            }
        }
        board.is_won = !board.lines_of(board.turn().other()).is_empty();
        let (x, o) = (board.x.len(), board.o.len());
        if x != o && x != o + 1 {
            Err(BoardError::Turns(x, o))
        } else if !board.lines_of(board.turn()).is_empty() {
            Err(BoardError::PlayedOn(board.turn()))
        } else if let Some(outcome) = board.outcome() {
            Err(BoardError::Over(outcome))
        } else {
            Ok(board)
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.shape;
        for square in shape.squares() {
            if matches!(shape.place(square), (0, 1..)) {
                f.write_str("/")?;
            }
            match self.mark(square) {
                Some(mark) => write!(f, "{mark}")?,
                None => f.write_str(".")?,
            }
        }
        match Shape::new(shape.columns(), shape.rows()) == Ok(shape) {
            true => Ok(()),
            false => write!(f, ":{}", shape.line()),
        }
    }
}
