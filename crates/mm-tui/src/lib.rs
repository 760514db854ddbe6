#![doc = include_str!("../README.md")]

mod app;
mod canvas;
mod code;
mod form;
mod grid;
mod home;
mod input;
mod pages;
mod screen;
mod sitting;
mod task;
mod terminal;

pub use terminal::{TuiError, run};

#[cfg(test)]
mod tests;
