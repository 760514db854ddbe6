//! Playing a friend with no server: challenges, duels, and the tables of their results.

mod letter;
mod meeting;
mod opening;
mod saving;
mod scene;
mod seal;
mod standings;

pub(crate) use self::letter::{Attempt, Letter, Occasion};
pub(crate) use self::meeting::Meeting;
pub use self::opening::Opened;
pub(crate) use self::opening::SPOIL;
pub use self::standings::{Placing, Standings};
