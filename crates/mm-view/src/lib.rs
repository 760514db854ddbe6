#![doc = include_str!("../README.md")]

mod board;
mod calendar;
mod deprecated;
mod english;
mod exhibits;
mod grid;
mod prose;
mod render;
mod reply;
mod table;

pub use board::{code, marks, peg, pegs, possibilities, tone};
pub use deprecated::*;
pub use english::*;
pub use grid::{diagram, grid};
pub use prose::Renderer;
pub use table::{Column, table};
