//! Tic-Tac-Toe.

mod diagram;
mod game;
mod record;
mod review;
mod setup;
mod words;

pub use diagram::{Diagram, Heading};
pub use game::{Sides, Tally, TicTacToe, TicTacToeAction, TicTacToeTurn};
pub(crate) use review::review_blocks;
pub use setup::{Contender, TicTacToeSetup};
