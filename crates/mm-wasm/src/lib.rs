#![doc = include_str!("../README.md")]
#![cfg(target_family = "wasm")]

mod clock;
mod game;
mod storage;

pub use game::Game;
pub use storage::Storage;
