#![doc = include_str!("../README.md")]
#![cfg(target_family = "wasm")]

mod clock;
mod game;
mod rest;
mod storage;

pub use game::Game;
pub use rest::load_the_rest;
pub use storage::Storage;
