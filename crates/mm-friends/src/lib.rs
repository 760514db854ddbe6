#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "each function fails as its type of error says"
)]
mod challenges;
mod help;
mod matches;
mod sides;

pub use challenges::{Challenges, Duel, Placing, Spoilers, Standings, Tables};
pub use matches::Matches;
pub use sides::{Match, MatchError};
