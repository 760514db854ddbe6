#![doc = include_str!("../README.md")]

mod app;
mod board;
mod canvas;
mod commands;
mod form;
mod games;
mod grid;
mod input;
mod menu;
mod play;
mod reader;
mod screen;
mod task;
mod terminal;
mod view;

pub use terminal::{TuiError, run};

#[cfg(test)]
mod tests;
