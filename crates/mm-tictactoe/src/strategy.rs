use std::fmt;

use crate::{Board, Squares, minimax};

/// A way for the computer to play.
pub trait Strategy: fmt::Debug + Send + Sync {
    /// What `--x` and `--o` call it.
    fn name(&self) -> &'static str;

    /// A few words for a menu.
    fn about(&self) -> &'static str;

    /// The legal moves that it likes equally: at least one, unless the game is over.
    fn choices(&self, board: Board) -> Squares;
}

/// Every strategy, weakest first. Options and menus are built from this list.
pub static STRATEGIES: &[&dyn Strategy] = &[&Random, &Greedy, &Perfect];

/// Plays anywhere.
#[derive(Clone, Copy, Debug)]
pub struct Random;

impl Strategy for Random {
    fn name(&self) -> &'static str {
        "random"
    }

    fn about(&self) -> &'static str {
        "the computer plays anywhere"
    }

    fn choices(&self, board: Board) -> Squares {
        board.moves()
    }
}

/// Wins if it can, else blocks, else plays anywhere.
#[derive(Clone, Copy, Debug)]
pub struct Greedy;

impl Strategy for Greedy {
    fn name(&self) -> &'static str {
        "greedy"
    }

    fn about(&self) -> &'static str {
        "the computer wins or blocks when it can"
    }

    fn choices(&self, board: Board) -> Squares {
        let threats = [board.turn(), board.turn().other()].map(|mark| board.threats(mark));
        threats
            .into_iter()
            .find(|&squares| !squares.is_empty())
            .unwrap_or(board.moves())
    }
}

/// Never loses a game that can be held, takes the quickest win, and delays a forced loss.
#[derive(Clone, Copy, Debug)]
pub struct Perfect;

impl Strategy for Perfect {
    fn name(&self) -> &'static str {
        "perfect"
    }

    fn about(&self) -> &'static str {
        "the computer never loses"
    }

    fn choices(&self, board: Board) -> Squares {
        minimax::best(board)
    }
}
