//! What is known of the sets met so far. It forgets rather than outgrow its room.

use std::hash::{BuildHasher, Hash};
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;
use foldhash::fast::FixedState;

use super::cost::Floor;

use crate::memory;

const SHARDS: usize = 256;
const SHARD_BYTES: usize = (384 << 20) / SHARDS;
/// An entry's room in a table that may be half empty, and its key's share of the heap.
const ENTRY_BYTES: usize = 128;

pub(crate) struct Memo<Code>(Vec<Mutex<Shard<Code>>>);

struct Shard<Code> {
    /// Keyed by the whole set, so that no collision can spoil a proof. A floor holds for the
    /// number of guesses left that stands beside it.
    floors: HashMap<Box<[Code]>, (Option<usize>, Floor)>,
    bytes: usize,
}

fn bytes<Code>(set: &[Code]) -> usize {
    ENTRY_BYTES + size_of_val(set)
}

impl<Code> Shard<Code> {
    /// Frees half of the room by forgetting the smallest sets, which are the quickest to solve again.
    fn make_room(&mut self) {
        let mut smallest_kept = 4;
        while self.bytes > memory::cache(SHARD_BYTES) / 2 {
            self.floors.retain(|set, _| set.len() >= smallest_kept);
            self.bytes = self.floors.keys().map(|set| bytes(set)).sum();
            smallest_kept += smallest_kept / 2;
        }
    }
}

impl<Code: Copy + Eq + Hash> Memo<Code> {
    pub(crate) fn new() -> Self {
        let empty = || {
            Mutex::new(Shard {
                floors: HashMap::default(),
                bytes: 0,
            })
        };
        Self((0..SHARDS).map(|_| empty()).collect())
    }

    fn shard(&self, set: &[Code]) -> MutexGuard<'_, Shard<Code>> {
        let shard = FixedState::default().hash_one(set) as usize % SHARDS;
        self.0[shard].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn recall(&self, set: &[Code], left: Option<usize>) -> Option<Floor> {
        self.shard(set)
            .floors
            .get(set)
            .filter(|entry| entry.0 == left)
            .map(|entry| entry.1)
    }

    pub(super) fn learn(&self, set: &[Code], left: Option<usize>, floor: Floor) {
        let mut shard = self.shard(set);
        if let Some(entry) = shard.floors.get_mut(set) {
            let best = if entry.0 == left {
                floor.max(entry.1)
            } else {
                floor
            };
            *entry = (left, best);
            return;
        }
        if shard.bytes > memory::cache(SHARD_BYTES) {
            shard.make_room();
        }
        shard.bytes += bytes(set);
        shard.floors.insert(set.into(), (left, floor));
    }
}
