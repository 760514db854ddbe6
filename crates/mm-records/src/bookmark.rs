//! Saved state for boards that have no game record.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use mm_config::PlayerName;

use crate::{Filter, GameKind, Receipt, Record, SaveTime, StoreError};

/// The id of a board, which stays the same once it has a record. It is written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardKey(pub u64);

impl fmt::Display for BoardKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for BoardKey {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

named! {
    /// How long a [`Bookmark`] is kept.
    Retention {
        /// Until 500 newer ones of this kind have been saved.
        Passing = "passing",
        /// Until the player's records are cleared.
        Lasting = "lasting",
        /// As long as a lasting one, and it is offered as a game to resume.
        Resumable = "resumable",
    }
}

/// The state of a puzzle, of practice, of the assistant, or of a game before its first move. It is
/// left out of lists and statistics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// The id of the board.
    pub key: BoardKey,
    /// The owner of the board.
    pub player: PlayerName,
    /// The kind of game on the board, if any.
    pub game: Option<GameKind>,
    /// How long the bookmark is kept.
    pub retention: Retention,
    /// The saved state. It is opaque to the store.
    pub state: String,
}

impl Bookmark {
    /// Creates a bookmark.
    pub fn new(
        key: BoardKey,
        player: PlayerName,
        game: Option<GameKind>,
        retention: Retention,
        state: String,
    ) -> Self {
        Self {
            key,
            player,
            game,
            retention,
            state,
        }
    }
}

/// Stores bookmarks. Each call is atomic.
///
/// Writes are compare-and-swap: `seen` is the state that the writer last read. The write is a
/// [conflict](StoreError::Conflict) if the board has a record by now, or a bookmark in another
/// state. A writer that has seen none may replace a passing one.
#[expect(clippy::missing_errors_doc, reason = "see `StoreError`")]
pub trait Bookmarks: Send + Sync {
    /// The bookmark of the board `key`.
    fn bookmark(&self, key: BoardKey) -> Result<Option<Bookmark>, StoreError>;

    /// The [resumable](Retention::Resumable) bookmarks, newest first. Each comes with the revision
    /// of the last game that was saved before it.
    fn resumable(&self) -> Result<Vec<(SaveTime, Bookmark)>, StoreError>;

    /// The bookmarks that clearing the records of `filter` would delete, newest first.
    fn covered_by(&self, filter: &Filter) -> Result<Vec<Bookmark>, StoreError>;

    /// The bookmarks whose state begins with `start`, newest first.
    fn starting_with(&self, start: &str) -> Result<Vec<Bookmark>, StoreError>;

    /// Saves `bookmark`, in place of any with its key.
    fn put(&self, seen: Option<&str>, bookmark: &Bookmark) -> Result<(), StoreError>;

    /// Saves `record` as a new one, in place of the bookmark of its board.
    fn start_record(&self, seen: Option<&str>, record: &Record) -> Result<Receipt, StoreError>;
}
