//! What is known of the sets met so far. It forgets rather than outgrow its budget.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;
use foldhash::fast::FixedState;

use super::cost::Floor;
use super::table::Index;

const SHARDS: usize = 256;
const SHARD_BYTES: usize = (384 << 20) / SHARDS;
/// An entry's room in a table that may be half empty, and its key's share of the heap.
const ENTRY_BYTES: usize = 128;

pub(super) struct Memo(Vec<Mutex<Shard>>);

#[derive(Default)]
struct Shard {
    /// Keyed by the whole set, so that no collision can spoil a proof. A floor holds for the
    /// number of guesses left that stands beside it.
    floors: HashMap<Box<[Index]>, (Option<usize>, Floor)>,
    bytes: usize,
}

impl Memo {
    pub(super) fn new() -> Self {
        Self((0..SHARDS).map(|_| Mutex::default()).collect())
    }

    fn shard(&self, set: &[Index]) -> MutexGuard<'_, Shard> {
        let shard = FixedState::default().hash_one(set) as usize % SHARDS;
        self.0[shard].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn recall(&self, set: &[Index], left: Option<usize>) -> Option<Floor> {
        self.shard(set)
            .floors
            .get(set)
            .filter(|entry| entry.0 == left)
            .map(|entry| entry.1)
    }

    pub(super) fn learn(&self, set: &[Index], left: Option<usize>, floor: Floor) {
        let mut shard = self.shard(set);
        if let Some(entry) = shard.floors.get_mut(set) {
            *entry = (
                left,
                if entry.0 == left {
                    floor.max(entry.1)
                } else {
                    floor
                },
            );
            return;
        }
        if shard.bytes > SHARD_BYTES {
            *shard = Shard::default();
        }
        shard.bytes += ENTRY_BYTES + size_of_val(set);
        shard.floors.insert(set.into(), (left, floor));
    }
}
