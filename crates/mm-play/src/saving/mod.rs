//! Keeping what happens at a board in the records, before it is shown.

mod ledger;
mod preferences;
mod slot;
mod warning;

use mm_config::PlayerName;
use mm_records::{BoardKey, Bookmark, Filter, Page, Stored};

pub use self::ledger::FinalRecord;
pub(crate) use self::ledger::Ledger;
pub(crate) use self::slot::Slot;
pub(crate) use self::warning::SaveWarning;
use crate::{Link, Lobby};

/// What the records hold of one board.
#[derive(Clone)]
pub(crate) enum Saved {
    Record(Box<Stored>),
    Bookmark(Bookmark),
}

impl Saved {
    /// The board `key` as the records have it; `None` too if they cannot be read.
    pub(crate) fn find(lobby: &Lobby, key: BoardKey) -> Option<Self> {
        let store = lobby.store();
        if let Some(bookmark) = store.bookmarks()?.bookmark(key).ok()? {
            return Some(Self::Bookmark(bookmark));
        }
        let mut games = store
            .select(&Filter::all().key(key), Page::LastPlayed)
            .ok()?;
        games.pop().map(Self::from)
    }

    pub(crate) fn player(&self) -> &PlayerName {
        match self {
            Self::Record(stored) => &stored.record.player,
            Self::Bookmark(bookmark) => &bookmark.player,
        }
    }

    /// What has happened at the board, beside the moves of a record.
    pub(crate) fn state(&self) -> Link {
        Link::from(match self {
            Self::Record(stored) => stored.record.state.as_str(),
            Self::Bookmark(bookmark) => bookmark.state.as_str(),
        })
    }
}

impl From<Stored> for Saved {
    fn from(stored: Stored) -> Self {
        Self::Record(Box::new(stored))
    }
}

/// FNV-1a. Its results are stored, and the standard library's hash may change between versions.
pub(crate) fn stable_hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// The key of a board that is the same one however it is reached, such as a daily code.
pub(crate) fn key_of(subject: &str) -> BoardKey {
    BoardKey(stable_hash(subject))
}
