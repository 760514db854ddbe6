#![doc = include_str!("../README.md")]

mod advice;
mod board;
mod brain;
mod mark;
mod minimax;
mod position;
mod proof;
mod review;
mod rule;
mod search;
mod shape;
mod square;
mod strategy;
mod words;

pub use advice::{Advice, Analysis, Reason};
pub use board::{Board, MoveError, Outcome};
pub use brain::{Brain, Response};
pub use mark::Mark;
pub use position::BoardError;
pub use proof::Solution;
pub use review::{Fault, Review, ReviewedMove};
pub use rule::{Foul, FoulKind, Rule};
#[cfg(feature = "tuning")]
pub use search::tuning;
pub use shape::{Shape, ShapeError};
pub use square::{Square, SquareError, Squares};
pub use strategy::{
    Casual, Greedy, MASTER, Perfect, Random, STRATEGIES, STRONG, Searching, Steady, Strategy,
    Thought, Whim,
};
pub use words::{outcome_text, refusal_text, side_text, square_text};
