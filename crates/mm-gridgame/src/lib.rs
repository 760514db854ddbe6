#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "each function fails as its type of error says"
)]
mod activity;
mod board;
mod contender;
mod form;
mod game;
mod review;
mod setup;

pub use activity::GridGames;
pub use board::{grid_scene, grid_title, place};
pub use contender::Contender;
pub use form::{ask_for_a_shape, gomoku};
pub use game::{GridGame, Sides, Tally};
pub use review::review_of_record;
pub use setup::{GridSetup, describe_contest};
