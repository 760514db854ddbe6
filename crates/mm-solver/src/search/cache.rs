//! The cache of bounds on the sets met so far. When it is full, it evicts the smallest sets.

use std::hash::{BuildHasher, Hash};
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;
use foldhash::fast::FixedState;

use super::cost::Floor;
use crate::memory;

const SHARDS: usize = 256;
const SHARD_BYTES: usize = (384 << 20) / SHARDS;
/// The overhead of an entry: its slot in a half-empty table, and its key's allocation.
const ENTRY_BYTES: usize = 128;

pub(crate) struct Cache<Code>(Vec<Mutex<Shard<Code>>>);

struct Shard<Code> {
    /// Keyed by the whole set, so that no collision can spoil a proof. Each floor is stored
    /// with the number of guesses left for which it holds.
    floors: HashMap<Box<[Code]>, (Option<usize>, Floor)>,
    bytes: usize,
}

fn bytes<Code>(set: &[Code]) -> usize {
    ENTRY_BYTES + size_of_val(set)
}

impl<Code> Shard<Code> {
    /// Frees half of the shard by evicting the smallest sets, which are the quickest to solve again.
    fn evict(&mut self) {
        let mut smallest_kept = 4;
        while self.bytes > memory::cache(SHARD_BYTES) / 2 {
            self.floors.retain(|set, _| set.len() >= smallest_kept);
            self.bytes = self.floors.keys().map(|set| bytes(set)).sum();
            smallest_kept += smallest_kept / 2;
        }
    }
}

impl<Code: Copy + Eq + Hash> Cache<Code> {
    pub(crate) fn new() -> Self {
        let empty = |_| Shard {
            floors: HashMap::default(),
            bytes: 0,
        };
        Self((0..SHARDS).map(empty).map(Mutex::new).collect())
    }

    fn shard(&self, set: &[Code]) -> MutexGuard<'_, Shard<Code>> {
        let shard = FixedState::default().hash_one(set) as usize % SHARDS;
        self.0[shard].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn get(&self, set: &[Code], left: Option<usize>) -> Option<Floor> {
        let &(known_left, floor) = self.shard(set).floors.get(set)?;
        (known_left == left).then_some(floor)
    }

    pub(super) fn insert(&self, set: &[Code], left: Option<usize>, floor: Floor) {
        let mut shard = self.shard(set);
        if let Some(entry) = shard.floors.get_mut(set) {
            if entry.0 != left || entry.1 < floor {
                *entry = (left, floor);
            }
            return;
        }
        if shard.bytes > memory::cache(SHARD_BYTES) {
            shard.evict();
        }
        shard.bytes += bytes(set);
        shard.floors.insert(set.into(), (left, floor));
    }
}
