//! A board as text: `XXO/OX./O..`. A line that is not the usual one follows a colon, as in
//! `..../..../..../....:3`, and so does a rule of Gomoku.

use std::fmt;
use std::str::FromStr;

use mm_words::ToText;

use crate::{Board, Mark, Outcome, Rule, Shape, ShapeError};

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

/// The marks of a board as they are written, with the offsets of its slashes and of its spaces.
#[derive(Default)]
struct Written {
    cells: Vec<Option<Mark>>,
    ends: Vec<usize>,
    gaps: Vec<usize>,
}

impl Written {
    fn read(rows: &str) -> Result<Self, BoardError> {
        let mut written = Self::default();
        for symbol in rows.chars() {
            match symbol {
                'X' | 'x' => written.cells.push(Some(Mark::X)),
                'O' | 'o' => written.cells.push(Some(Mark::O)),
                '.' | '-' | '_' => written.cells.push(None),
                '/' | '|' | ',' => written.ends.push(written.cells.len()),
                _ if symbol.is_whitespace() => written.gaps.push(written.cells.len()),
                _ => return Err(BoardError::Symbol(symbol)),
            }
        }
        Ok(written)
    }
}

/// Reads a position in which the game is still open. On a square board the slashes are optional.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        match text.split_once(':') {
            Some((rows, rule)) if let Ok(rule) = rule.parse() => Self::read_gomoku(rows, rule),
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
        let Written { cells, ends, gaps } = Written::read(rows)?;
        let by_gaps = size(cells.len(), &gaps).filter(|_| ends.is_empty());
        let size = (by_gaps.or(size(cells.len(), &ends))).ok_or(BoardError::Shape)?;
        let line = line.unwrap_or(size.line());
        Self::filled(size.with_line(line).map_err(BoardError::Line)?, cells)
    }

    /// Gomoku always starts on an empty board, since the order of its stones matters to a review and to SGF.
    fn read_gomoku(rows: &str, rule: Rule) -> Result<Self, BoardError> {
        let cells = Written::read(rows)?.cells;
        let is_whole = |shape: &Shape| cells == vec![None; shape.squares().len()];
        let shape = Shape::gomoku_on(cells.len().isqrt(), rule)
            .ok()
            .filter(is_whole);
        shape.map(Self::new).ok_or(BoardError::Shape)
    }

    fn filled(shape: Shape, cells: Vec<Option<Mark>>) -> Result<Self, BoardError> {
        let marks = shape
            .squares()
            .zip(cells)
            .filter_map(|(square, cell)| Some((cell?, square)));
        let mut board = marks.fold(Self::new(shape), |board, (mark, square)| {
            board.with(mark, square)
        });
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
        match shape.rule() {
            Some(rule) => write!(f, ":{rule}"),
            None if Shape::new(shape.columns(), shape.rows()) == Ok(shape) => Ok(()),
            None => write!(f, ":{}", shape.line()),
        }
    }
}
