//! Mastermind and its relatives.

mod action;
mod daily;
mod game;
mod link;
mod match_words;
mod matches;
mod opponents;
mod overtime;
mod record;
mod scene;
mod seats;
mod setup;
mod step;
mod words;

pub use action::{Action, Refusal};
pub(crate) use daily::{
    first_result as daily_first_result, in_play as daily_in_play, result as daily_result,
    until_the_next, would_spoil,
};
pub use game::{CodeGame, Turn};
pub(crate) use match_words::describe_bout;
pub use matches::{Match, MatchError};
pub(crate) use matches::{MatchGame, open_match};
pub(crate) use opponents::dice_after;
pub use seats::{Breaker, Maker};
pub use setup::{Setup, SetupError, Source};
pub use words::{example_of, marks, signs};
pub(crate) use words::{mark_rules, marks_explained, rules_text, secret_refusal};
