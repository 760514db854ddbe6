//! Which guesses of a game were made with help.

use mm_core::RowNumber;
use mm_link::Link;
use serde::{Deserialize, Serialize};

/// The guesses of a game that came after some help in their turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HelpedTurns {
    /// A bit for each row.
    helped: u64,
}

impl HelpedTurns {
    /// Those of the game that was saved with `state`.
    pub fn of(state: &Link) -> Self {
        state.parse_state()
    }

    /// The rows past the last bit all share it.
    fn bit(row: RowNumber) -> u64 {
        1 << row.index().min(u64::BITS as usize - 1)
    }

    pub(crate) fn with(self, row: RowNumber) -> Self {
        Self {
            helped: self.helped | Self::bit(row),
        }
    }

    /// Whether the guess of `row` is one of them.
    pub fn has(self, row: RowNumber) -> bool {
        self.helped & Self::bit(row) != 0
    }

    /// Whether there is none.
    pub fn is_empty(self) -> bool {
        self.helped == 0
    }
}
