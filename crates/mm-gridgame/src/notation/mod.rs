//! A game of Gomoku as people and other programs write it: a list of moves, SGF, or PSQ.

mod list;
mod psq;
mod sgf;

use mm_config::text::{quoted, tidy};
use mm_tictactoe::{Board, Mark, Rule, Shape, Square, SquareError, refusal_text, side_text};
use mm_words::{Text, ToText, say};

pub(crate) use self::sgf::write_sgf;

/// A game as it was written. Its moves are checked once the board is known.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    /// The rule, if the text names one.
    pub rule: Option<Rule>,
    /// The side of the board, if the text gives it.
    pub side: Option<usize>,
    moves: Vec<Move>,
}

#[derive(Clone, Debug)]
struct Move {
    /// What it was written as.
    text: String,
    point: Point,
    /// Whose move the text says that it is.
    mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug)]
enum Point {
    /// The text is the point's name.
    Named,
    /// A column and a row, from 0 at the top left.
    At(usize, usize),
    Unreadable,
}

impl Move {
    fn new(text: &str, point: Point) -> Self {
        Self {
            text: text.to_owned(),
            point,
            mark: None,
        }
    }

    /// Its square, if it can be played on `board` as the move that has this `number`.
    fn on(&self, board: Board, number: usize) -> Result<Square, Text> {
        let (shape, text) = (board.shape(), quoted(&self.text));
        let square = match self.point {
            Point::Named => shape.read_square(&self.text),
            Point::At(column, row) => shape.at(column, row).ok_or(SquareError::OffBoard),
            Point::Unreadable => Err(SquareError::Unreadable),
        };
        match square {
            Err(SquareError::Unreadable) => Err(say!("move-is-no-point", number, text)),
            Err(SquareError::OffBoard) => Err(say!(
                "move-is-off-the-board",
                number,
                text,
                side = shape.columns()
            )),
            Ok(_) if board.outcome().is_some() => Err(say!("move-is-after-the-end", number, text)),
            Ok(_) if self.mark == Some(board.turn().other()) => Err(say!(
                "move-is-out-of-turn",
                number,
                text,
                side = side_text(shape, board.turn())
            )),
            Ok(square) => refusal_text(board, square).map_or(Ok(square), |reason| {
                Err(say!("move-is-refused", number, reason))
            }),
        }
    }
}

impl Transcript {
    /// The most bytes of text that are read.
    pub const LONGEST: usize = 32 << 10;

    /// Reads `text`, in whichever of the three forms it is.
    pub fn read(text: &str) -> Result<Self, Text> {
        if text.len() > Self::LONGEST {
            return Err(say!("game-too-long", most = Self::LONGEST >> 10));
        }
        let text = tidy(text);
        match sgf::starts(&text) {
            true => sgf::read(&text),
            false => Ok(psq::read(&text).unwrap_or_else(|| list::read(&text))),
        }
    }

    /// The side of a square board that is written as `15`, `15x15` or `15:15`; 0 for anything else.
    pub fn read_side(text: &str) -> usize {
        let both = text
            .split_once(['x', '×', ':'])
            .filter(|(columns, rows)| columns == rows);
        both.map_or(text, |it| it.0).trim().parse().unwrap_or(0)
    }

    /// The board that it is of. `rule` and `side` are for what the text does not say.
    pub fn shape(&self, rule: Rule, side: usize) -> Result<Shape, Text> {
        Shape::gomoku_on(self.side.unwrap_or(side), self.rule.unwrap_or(rule))
            .map_err(|error| error.to_text())
    }

    /// Its moves on a board of `shape`. An error names the first that cannot be played, and says why.
    pub fn squares(&self, shape: Shape) -> Result<Vec<Square>, Text> {
        let mut board = Board::new(shape);
        let play = |(written, number): (&Move, usize)| {
            let square = written.on(board, number)?;
            board = board.play(square).map_err(|error| error.to_text())?;
            Ok(square)
        };
        self.moves.iter().zip(1..).map(play).collect()
    }
}
