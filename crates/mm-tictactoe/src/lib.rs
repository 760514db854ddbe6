#![doc = include_str!("../README.md")]

mod advice;
mod board;
mod mark;
mod minimax;
mod position;
mod review;
mod search;
mod shape;
mod square;
mod strategy;
mod words;

pub use advice::{Advice, Reason};
pub use board::{Board, MoveError, Outcome};
pub use mark::Mark;
pub use position::BoardError;
pub use review::{Fault, Review, ReviewedMove};
pub use search::Solution;
pub use shape::{Shape, ShapeError};
pub use square::{Square, SquareError, Squares};
pub use strategy::{
    Casual, Greedy, Perfect, Random, STRATEGIES, Steady, Strategy, Strong, Thought,
};
pub use words::square_text;
