#![doc = include_str!("../README.md")]

mod arena;
mod bot;
mod entrant;
mod in_process;
mod report;
mod secrets;
mod tally;
mod tree;

pub use arena::{Arena, ArenaError, PlayedGame, Run};
pub use bot::{Bot, Leash};
pub use entrant::{Entrant, EntrantError, Length};
pub use report::{ArenaReport, CostlyPosition};
pub use tally::Tally;
pub use tree::{TreeError, WrittenTree};
