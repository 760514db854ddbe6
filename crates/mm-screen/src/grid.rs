//! A board of squares.

use mm_config::text::{fold, latin_keys};
use mm_tictactoe::{Board, Shape, Square, Squares};
use mm_words::{Text, ToText, say};

use crate::action::Turn;
use crate::typing::InputError;

/// A position on a grid, with what is pointed out on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let last = shape.squares().last().map(|last| shape.name(last));
        match shape {
            Shape::CLASSIC => say!("square-help"),
            _ => say!("larger-square-help", last),
        }
    }

    /// Reads a square that a person has typed.
    pub fn read_square(&self, text: &str) -> Result<Square, InputError> {
        let read = self.shape().read_square(&latin_keys(&fold(text)));
        read.map_err(|error| match self.shape() {
            Shape::CLASSIC => InputError(error.to_text()),
            _ => InputError(say!("not-on-this-board").then(self.typing_help())),
        })
    }
}
