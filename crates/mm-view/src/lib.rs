#![doc = include_str!("../README.md")]

mod board;
mod calendar;

mod exhibits;
mod grid;
mod prose;
mod render;
mod reply;
mod table;

pub use board::{code, marks, peg, pegs, possibilities, tone};

pub use grid::diagram;
pub use prose::Renderer;
