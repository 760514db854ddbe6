//! Mastermind and its relatives.

mod action;
mod computer;
mod daily;
mod game;
mod seats;
mod setup;
mod words;

pub use action::{Action, Refusal};
pub use game::{CodeGame, Turn};
pub use seats::{Breaker, Maker};
pub use setup::{Setup, SetupError, Source};
pub use words::{marks, rules_of};
