#![doc = include_str!("../README.md")]

mod cli;
mod game;
mod module;
mod rooms;

pub use cli::run;
pub use game::Game;
pub use mm_console::Failure;
pub use module::{
    ClockPart, CoachPart, GameModule, MakerPart, RegistryPart, SettingsFile, StorePart,
};
