//! The boards that are open.

use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;

use mm_core::Dice;
use mm_link::Link;
use parking_lot::Mutex;

use super::OpenBoard;

/// Past this many, the one that was used longest ago goes. Its address still opens its board.
const MOST_BOARDS: usize = 200;
const KEY: &str = "table";

/// Names one open board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct OpenBoardId(pub u64);

impl OpenBoardId {
    pub(crate) fn draw() -> Self {
        Self(Dice::new().below(1 << 40))
    }

    pub(crate) fn of(link: &Link) -> Option<Self> {
        u64::from_str_radix(link.get(KEY)?, 16).ok().map(Self)
    }

    pub(super) fn added_to(self, link: Link) -> Link {
        link.with(KEY, self)
    }
}

impl fmt::Display for OpenBoardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

/// Each has a lock of its own, so the coach's thinking at one holds up no other.
type Shared = Arc<Mutex<OpenBoard>>;

#[derive(Default)]
pub(crate) struct OpenBoards(Mutex<VecDeque<(OpenBoardId, Shared)>>);

impl OpenBoards {
    pub(crate) fn add(&self, board: OpenBoard) -> Shared {
        let (key, shared) = (board.key, Arc::new(Mutex::new(board)));
        let mut boards = self.0.lock();
        boards.push_front((key, shared.clone()));
        boards.truncate(MOST_BOARDS);
        shared
    }

    pub(crate) fn find(&self, key: OpenBoardId) -> Option<Shared> {
        let mut boards = self.0.lock();
        let place = boards.iter().position(|(known, _)| *known == key)?;
        let (_, shared) = boards.remove(place)?;
        boards.push_front((key, shared.clone()));
        Some(shared)
    }
}
