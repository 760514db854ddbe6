#![doc = include_str!("../README.md")]

mod analysis;
mod budget;
mod choosers;
mod effort;
mod error;
mod exhaustive;
mod families;
mod greedy;
mod grow;
mod interchange;
mod lanes;
mod memory;
mod plain;
mod rating;
mod roster;
mod search;
mod shortlist;
mod solver;
mod split;
mod strategy;
mod symmetry;
mod tree;
mod vectors;
mod watcher;

pub use analysis::{Analysis, Method, Position, Value, Wins};
pub use budget::{Budget, Steps};
pub use effort::Effort;
pub use error::SolveError;
pub use rating::Rating;
pub use solver::Solver;
pub use split::Split;
pub use strategy::Strategy;
pub use tree::{Node, Tree};
pub use vectors::VectorLevel;
pub use watcher::Watcher;
