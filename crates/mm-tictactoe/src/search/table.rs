//! The transposition table: what the search has found of positions that it may meet again.

use super::Value;
use crate::Square;

/// How a value stands to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) value: Value,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    pub(super) best: Option<Square>,
}

/// Each place holds a key and a packed [`Entry`], and the newest entry takes it.
pub(super) struct Table(Vec<[u64; 2]>);

impl Table {
    /// A table for a search of so many `steps`. The largest takes 16 MB.
    pub(super) fn new(steps: u64) -> Self {
        Self(vec![
            [0; 2];
            (steps / 4).clamp(1 << 12, 1 << 20).next_power_of_two()
                as usize
        ])
    }

    fn place(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let [known, packed] = self.0[self.place(key)];
        (known == key && packed != 0).then(|| Entry {
            value: (packed as i16).into(),
            depth: ((packed >> 16) as i16).into(),
            best: usize::from((packed >> 32) as u16)
                .checked_sub(1)
                .map(Square::at),
            bound: [Bound::AtMost, Bound::Exact, Bound::AtLeast][(packed >> 48) as usize - 1],
        })
    }

    pub(super) fn put(&mut self, key: u64, entry: Entry) {
        let fields = [
            entry.value as u16,
            entry.depth as u16,
            entry.best.map_or(0, Square::number),
            entry.bound as u16 + 1,
        ];
        let place = self.place(key);
        self.0[place] = [
            key,
            fields
                .into_iter()
                .rev()
                .fold(0, |packed, field| packed << 16 | u64::from(field)),
        ];
    }
}
