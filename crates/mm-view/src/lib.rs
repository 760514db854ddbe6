#![doc = include_str!("../README.md")]

mod board;
mod chart;
mod figures;
mod grid;
mod history;
mod review;
mod table;

pub use board::{code, marks, palette, peg, row, rows, tone};
pub use chart::histogram;
pub use figures::{leaderboards, players, statistics};
pub use grid::grid;
pub use history::{history, replay, summary};
pub use review::{review, verdict};
pub use table::{Column, table};
