//! Searching a board of any size. Work is limited in steps, not time, so results are repeatable.

mod field;
mod forcing;
mod lookahead;
mod proof;

pub(crate) use self::field::Field;
pub(crate) use self::forcing::Forcing;
pub(crate) use self::lookahead::{safe_moves, strongest};
pub(crate) use self::proof::Prover;
pub use self::proof::Solution;

/// A transposition table: cached results by [`Field::key`].
type Memo<T> = std::collections::HashMap<u128, T, foldhash::fast::FixedState>;
