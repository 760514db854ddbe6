#![doc = include_str!("../README.md")]

mod activities;
mod help;
mod layout;
mod live;
mod lobby;
mod side_by_side;

pub use activities::{activities, activities_with};
pub use live::{Hosted, RoomHost};
pub use lobby::Lobby;
pub use mm_codegame::{Setup, Source};
pub use mm_screen::{Action, Command, Surface, Turn};
pub use mm_session::{Change, Controller, Destination, Edit};
