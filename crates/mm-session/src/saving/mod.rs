//! Keeping what happens at a board in the records, before it is shown.

mod game_log;
mod saved;
mod slot;

pub use self::game_log::{Aids, GameLog};
pub use self::saved::{Saved, key_of};
pub use self::slot::Slot;
