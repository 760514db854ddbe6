use mm_config::PlayerName;
use mm_link::{Link, stable_hash};
use mm_records::{BoardKey, Bookmark, Filter, Record, Stored};

use crate::context::Context;

/// What the records hold of one board.
#[derive(Clone, Debug)]
pub enum Saved {
    /// The record of a game that has a move.
    Record(Box<Stored>),
    /// The state of any other board.
    Bookmark(Bookmark),
}

impl Saved {
    /// The board `key` as the records have it; `None` too if they cannot be read.
    pub fn find(context: &Context, key: BoardKey) -> Option<Self> {
        if let Some(bookmark) = context.store().bookmark(key).ok()? {
            return Some(Self::Bookmark(bookmark));
        }
        let game = context.archive().last_played(&Filter::all().key(key));
        game.ok()?.map(Self::from)
    }

    /// Whose board it is.
    pub fn player(&self) -> &PlayerName {
        match self {
            Self::Record(stored) => &stored.record.player,
            Self::Bookmark(bookmark) => &bookmark.player,
        }
    }

    /// The record, if it is one.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Record(stored) => Some(&stored.record),
            Self::Bookmark(_) => None,
        }
    }

    /// What has happened at the board, beside the moves of a record.
    pub fn state(&self) -> Link {
        Link::from(match self {
            Self::Record(stored) => stored.record.state.as_str(),
            Self::Bookmark(bookmark) => bookmark.state.as_str(),
        })
    }

    /// Whether the saved state has the field `ended`. A record keeps its outcome elsewhere, so this
    /// is false for one.
    pub fn has_ended(&self) -> bool {
        self.state().get("ended").is_some()
    }
}

impl From<Stored> for Saved {
    fn from(stored: Stored) -> Self {
        Self::Record(Box::new(stored))
    }
}

/// The key of a board that is the same one however it is reached, such as a daily code.
pub fn key_of(subject: &str) -> BoardKey {
    BoardKey(stable_hash(subject))
}
