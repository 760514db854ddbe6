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
mod notation;
mod review;
mod setup;
mod sharing;

pub use activity::GridGames;
pub use board::{grid_scene, place};
pub use contender::Contender;
pub use form::{ask_for_a_rule, ask_for_a_shape, ask_for_two_people, usual_gomoku};
pub use game::{GridGame, Sides, Tally};
pub use notation::Transcript;
pub use review::{review_of_record, winning_line_text};
pub use setup::{GridSetup, describe_contest, name_opponent};
pub use sharing::{sgf_file, sgf_of_record};
