#![doc = include_str!("../README.md")]

mod backlog;
mod clock;
mod code;
mod entry;
mod grid;
mod lobby;
mod offer;
mod past;
mod trouble;

pub use clock::{Clock, SystemClock};
pub use code::{
    Action, Breaker, CodeGame, Maker, Refusal, Setup, SetupError, Source, Turn, marks, rules_of,
};
pub use entry::FinalRecord;
pub use grid::{Contender, GRID_RULES, GridAction, GridGame, GridSetup, GridTurn, Sides, Tally};
pub use lobby::{Lobby, Reveal};
pub use offer::Offer;
pub use past::AnyGame;

/// How long a front end lets each move stand when two computers are watched.
pub const WATCHING_PACE: std::time::Duration = std::time::Duration::from_millis(700);
