#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "everything here fails with a `Failure`, which says how"
)]

mod assistant;
mod code_game;
mod command;
mod forms;
mod grid_game;
mod host;
mod json;
mod menu;
mod questions;
mod records;
mod review;
mod solve;
mod tree;

pub use host::{Failure, Host, Style};
pub use menu::FullScreen;
pub use records::Consent;
pub use tree::TreeFormat;
