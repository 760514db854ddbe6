#![doc = include_str!("../README.md")]

mod partition;
mod precision;
mod search;
mod survey;

pub use partition::{Edge, Partition};
pub use precision::Precision;
pub use search::{OutOfTime, Search};
pub use survey::Survey;
