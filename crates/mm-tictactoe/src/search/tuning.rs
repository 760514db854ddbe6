//! What the example `tune` needs to see of the search. It is no part of the stable interface.

use super::Search;
use super::fours::Urgency;
use super::rating::{self, pairs};
use crate::{Board, Shape, Square, Squares, Whim};

/// The weights in each table.
pub const PAIRS: usize = rating::PAIRS;

/// A position that the search could stop at, since no run of fours decides it, and what the search made of it.
pub struct Sample {
    /// For each free square, the weights that its patterns use for the side to move, and for the other.
    pub squares: Vec<(Square, [[usize; 6]; 2])>,
    /// The moves that the search had to choose from.
    pub moves: Squares,
}

/// A move of self-play.
pub struct Turn {
    /// The best move that was found.
    pub best: Square,
    /// What the position was found to be worth.
    pub value: i32,
    /// What there is to learn from it, if anything.
    pub sample: Option<Sample>,
}

/// One side of a game of self-play.
pub struct Player(Search<'static>, u64);

impl Player {
    /// A player who takes so many `steps` for a move.
    pub fn new(shape: Shape, steps: u64, whim: Whim) -> Self {
        Self(Search::new(shape, steps).varied(whim), steps)
    }

    /// The move that has this `rank` by promise, counted from 0, on the board that it last played on.
    pub fn likely_move(&mut self, rank: usize) -> Option<Square> {
        let mut moves = self.0.position.defences().unwrap_or(self.0.position.near());
        let next = || {
            self.0
                .likeliest(moves)
                .inspect(|&it| moves = moves.without(it))
        };
        std::iter::from_fn(next).take(rank + 1).last()
    }

    /// Its turn on `board`, unless the game is over.
    pub fn play(&mut self, board: Board) -> Option<Turn> {
        let (finding, sides) = (
            self.0.find(board, self.1),
            [board.turn(), board.turn().other()],
        );
        self.0.allow(self.1);
        let is_calm = matches!(self.0.urgency(), Urgency::None) && self.0.leaf_run().is_none();
        let (best, position) = (finding.square?, &self.0.position);
        let moves = position.defences().unwrap_or(position.near());

        let weights = |square: Square| {
            (
                square,
                sides.map(|mark| pairs(position.code(square, mark).patterns())),
            )
        };
        Some(Turn {
            best,
            value: finding.value,
            sample: is_calm.then(|| Sample {
                squares: board.free().map(weights).collect(),
                moves,
            }),
        })
    }
}
