#![doc = include_str!("../README.md")]

mod board;
mod grid;
mod render;
mod reports;
mod table;

pub use board::{code, marks, message, palette, peg, pegs, possibilities, row, rows, tone};
pub use grid::grid;
pub use render::{render, render_table};
pub use reports::{
    histogram, history, leaderboards, players, replay, review, statistics, summary, verdict,
};
pub use table::{Column, table};
