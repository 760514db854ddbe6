#![doc = include_str!("../README.md")]

mod error;
mod families;
mod greedy;
mod grow;
mod interchange;
mod lanes;
mod optimal;
mod rating;
mod solver;
mod split;
mod strategy;
mod symmetry;
mod tree;
mod vectors;
mod watcher;

pub use error::SolveError;
pub use rating::Rating;
pub use solver::Solver;
pub use split::Split;
pub use strategy::Strategy;
pub use tree::{Node, Tree};
pub use vectors::VectorLevel;
pub use watcher::Watcher;
