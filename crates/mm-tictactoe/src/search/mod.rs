//! Searching a board of any size. Work is counted in steps and never timed, so an answer repeats.

mod field;
mod forcing;
mod lookahead;
mod proof;

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

pub(crate) use self::field::Field;
pub(crate) use self::forcing::Forcing;
pub(crate) use self::lookahead::{safe_moves, strongest};
pub(crate) use self::proof::Prover;
pub use self::proof::Solution;

/// What is known of positions, by their keys.
type Memo<T> = HashMap<u128, T, BuildHasherDefault<KeyHasher>>;

/// A key is random already.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes
            .iter()
            .fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u128(&mut self, key: u128) {
        self.0 = key as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
