//! A board of squares.

use mm_config::text::{fold, latin_keys};
use mm_tictactoe::{Board, Shape, Square, Squares};
use mm_words::{Text, ToText, say};

use crate::action::Turn;
use crate::typing::InputError;

/// A position on a grid, with what is pointed out on it.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The points that the rule forbids to the side to move.
    pub forbidden: Squares,
    /// The stones that show their numbers, from 1.
    pub numbered: Vec<Square>,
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
            forbidden: board.forbidden(),
            numbered: Vec::new(),
        }
    }

    /// `board` after `moves`, which in Gomoku show their numbers.
    pub fn of_moves(board: Board, moves: &[Square]) -> Self {
        Self {
            numbered: board.shape().rule().map_or(Vec::new(), |_| moves.to_vec()),
            ..Self::new(board, moves.last().copied())
        }
    }

    /// The number that the stone on `square` shows.
    pub fn number(&self, square: Square) -> Option<usize> {
        self.numbered
            .iter()
            .position(|&it| it == square)
            .map(|index| index + 1)
    }
}

/// What a scene shows of a board of squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridView {
    /// What the board is waiting for.
    pub turn: Turn,
    /// The position on show.
    pub diagram: Diagram,
    /// How many moves have been played.
    pub moves: usize,
    /// The series so far: each side with its wins, and then the draws.
    pub tally: [(Text, u64); 3],
}

impl GridView {
    /// The size of the board, and the line that wins.
    pub fn shape(&self) -> Shape {
        self.diagram.board.shape()
    }

    /// `Tally: X (you) 2, O (greedy) 1, drawn 0`.
    pub fn tally_line(&self) -> Text {
        let [(x, x_wins), (o, o_wins), (_, draws)] = &self.tally;
        let text = say!("tally-line", x, x_wins, o, o_wins, draws);
        say!("labelled", label = say!("tally"), text)
    }

    /// How a square is typed.
    pub fn typing_help(&self) -> Text {
        let shape = self.shape();
        let last = shape
            .at_number(shape.columns() - 1, shape.rows())
            .map(|last| shape.name(last));
        match shape {
            Shape::CLASSIC => say!("square-help"),
            _ if shape.rule().is_some() => {
                say!("point-help", last, centre = shape.name(shape.centre()))
            }
            _ => say!("larger-square-help", last),
        }
    }

    /// What the signs on a terminal's board stand for.
    pub fn key(&self) -> [Text; 2] {
        [
            self.shape()
                .rule()
                .map_or(say!("grid-key"), |_| say!("stones-key")),
            say!("diagram-key"),
        ]
    }

    /// Reads a square that a person has typed.
    pub fn read_square(&self, text: &str) -> Result<Square, InputError> {
        let read = self.shape().read_square(&latin_keys(&fold(text)));
        read.map_err(|error| match self.shape() {
            Shape::CLASSIC => InputError(error.to_text()),
            shape if shape.rule().is_some() => {
                InputError(say!("no-such-point").then(self.typing_help()))
            }
            _ => InputError(say!("not-on-this-board").then(self.typing_help())),
        })
    }
}
