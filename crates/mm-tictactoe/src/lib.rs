#![doc = include_str!("../README.md")]

mod advice;
mod board;
mod mark;
mod minimax;
mod position;
mod square;
mod strategy;

pub use advice::{Advice, Blunder, Reason};
pub use board::{Board, MoveError, Outcome};
pub use mark::Mark;
pub use position::BoardError;
pub use square::{Square, SquareError, Squares};
pub use strategy::{Greedy, Perfect, Random, STRATEGIES, Strategy};
