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

/// Empties `memo` if it has its `most` entries, or the system gives it no memory for one more.
fn make_room<T>(memo: &mut Memo<T>, most: usize) {
    if memo.len() >= most || memo.try_reserve(1).is_err() {
        memo.clear();
    }
}
