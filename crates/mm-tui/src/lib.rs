#![doc = include_str!("../README.md")]

mod app;
mod board;
mod canvas;
mod form;
mod games;
mod grid;
mod input;
mod menu;
mod reader;
mod runner;
mod screen;
mod task;
mod terminal;

pub use terminal::{TuiError, run, run_board};

#[cfg(test)]
mod tests;
