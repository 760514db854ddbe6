#![doc = include_str!("../README.md")]

mod cli;
mod game;
mod homeless;
mod module;

pub use cli::run;
pub use game::Game;
pub use mm_console::Failure;
pub use module::{ClockPart, GameModule, MakerPart, RegistryPart, SettingsFile, StorePart};
