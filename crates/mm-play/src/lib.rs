#![doc = include_str!("../README.md")]

mod activities;
mod help;
mod layout;
mod lobby;

pub use activities::activities;
pub use lobby::Lobby;
pub use mm_codegame::{Setup, Source};
pub use mm_screen::{Action, Command, Surface, Turn};
pub use mm_session::{Change, Controller, Destination, Edit};
