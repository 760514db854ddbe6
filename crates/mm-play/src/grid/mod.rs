//! Tic-Tac-Toe.

mod game;
mod link;
mod setup;
mod words;

pub use game::{GridAction, GridGame, GridTurn, Sides, Tally};
pub use setup::{Contender, GridSetup};
pub use words::GRID_RULES;
