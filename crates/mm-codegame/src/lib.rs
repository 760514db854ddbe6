#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "each function fails as its type of error says"
)]
mod daily;
mod game;
mod opponents;
mod seats;
mod setup;

pub use daily::{daily_streak, until_the_next_daily};
pub use game::{CALENDAR, CUSTOM_GAME, CodeGame, MatchPlace};
pub use seats::{Breaker, Maker};
pub use setup::{GAME_LINK, Setup, SetupError, Source};
