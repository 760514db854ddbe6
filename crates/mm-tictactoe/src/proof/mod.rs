//! Solving a board of Tic-Tac-Toe outright. Unlike the search for a best move, this can prove a draw.

mod field;
mod forcing;
mod prover;

pub(crate) use self::field::Field;
use self::forcing::Forcing;
pub(crate) use self::prover::Prover;
pub use self::prover::Solution;

/// A transposition table: cached results by [`Field::key`].
type Memo<T> = std::collections::HashMap<u128, T, foldhash::fast::FixedState>;

/// Empties `memo` if it has its `most` entries, or the system gives it no memory for one more.
fn make_room<T>(memo: &mut Memo<T>, most: usize) {
    if memo.len() >= most || memo.try_reserve(1).is_err() {
        memo.clear();
    }
}
