#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "each function fails as its type of error says"
)]
mod challenges;
mod contest;
mod help;
mod labels;
mod matches;
mod sides;

pub use challenges::{
    Challenges, Duel, Placing, RaceResult, RaceRound, Spoilers, Standings, Tables, introduction,
};
pub use contest::ask_for_a_contest;
pub use help::hints_told;
pub use labels::Labels;
pub use matches::Matches;
pub use sides::{Match, MatchError};
