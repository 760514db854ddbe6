#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "each function fails as its type of error says"
)]
mod challenges;
mod help;
mod labels;
mod matches;
mod sides;

pub use challenges::{
    Challenges, Duel, Placing, RaceResult, RaceRound, Spoilers, Standings, Tables,
};
pub use help::hints_told;
pub use labels::Labels;
pub use matches::Matches;
pub use sides::{Match, MatchError};
