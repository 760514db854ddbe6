//! Mastermind and its relatives.

mod action;
mod computer;
mod daily;
mod game;
mod link;
mod matches;
mod scene;
mod seats;
mod setup;
mod step;
mod words;

pub use action::{Action, Refusal};
pub use game::{CodeGame, Turn};
pub(crate) use matches::describe_bout;
pub use matches::{Match, MatchError};
pub use seats::{Breaker, Maker};
pub use setup::{Setup, SetupError, Source};
pub use words::{marks, rules_of};
pub(crate) use words::{marks_explained, secret_refusal};
