//! The path for any kind of scoring. It asks the rules for each feedback, and assumes only that
//! they treat all colours alike, and that an opening tells as much in any order of its pegs.

mod classes;
mod guesses;
mod splitting;

pub(crate) use self::classes::Classes;
pub(crate) use self::guesses::Guesses;
pub(crate) use self::splitting::Rated;

/// The most codes. Each guess is scored against each candidate, so twice the codes take four times as long.
pub(crate) const LIMIT: u64 = 1 << 16;
