//! Branch and bound over a [`Repertoire`] of guesses. Every cut rests on a proven lower bound.

mod cost;
mod floors;
mod memo;
mod misses;
mod repertoire;
mod totals;

pub(crate) use self::cost::{Cost, IMPOSSIBLE, SizeBounds, ideal};
pub(crate) use self::memo::Memo;
pub(crate) use self::misses::Misses;
pub(crate) use self::repertoire::{Attempt, Repertoire, classes};
pub(crate) use self::totals::{Context, Threads, Totals};

/// The steps that it takes to split a set by one guess, and to look each part up.
fn splitting_steps(size: usize) -> usize {
    700 + 25 * size
}
