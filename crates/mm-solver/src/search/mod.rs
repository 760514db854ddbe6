//! Branch and bound over a [`GuessSet`]. Every cut rests on a proven lower bound.

mod cache;
mod cost;
mod floors;
mod guess_set;
mod misses;
mod totals;

pub(crate) use self::cache::Cache;
pub(crate) use self::cost::{Cost, IMPOSSIBLE, SizeBounds, ideal};
pub(crate) use self::guess_set::{Attempt, GuessSet};
pub(crate) use self::misses::Misses;
pub(crate) use self::totals::{Context, Threads, Totals};

/// The steps that it takes to split a set by one guess, and to look each part up.
fn splitting_steps(size: usize) -> usize {
    700 + 25 * size
}
