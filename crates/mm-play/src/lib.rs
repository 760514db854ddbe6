#![doc = include_str!("../README.md")]

mod clock;
mod code;
mod entry;
mod grid;
mod lobby;

pub use clock::{Clock, SystemClock};
pub use code::{
    Action, Breaker, CodeGame, Maker, Refusal, Setup, SetupError, Source, Turn, marks, rules_of,
};
pub use grid::{Contender, GRID_RULES, GridAction, GridGame, GridSetup, GridTurn, Sides, Tally};
pub use lobby::{AnyGame, Lobby, Reveal};
