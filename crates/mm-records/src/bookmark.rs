//! How a board stands while it has no record of its own.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use mm_config::PlayerName;

use crate::{GameKind, Receipt, Record, Revision, StoreError};

/// Names one board, before its first move and after it. It is written in hexadecimal.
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
/// in no list and no figure.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bookmark {
    /// The board that it is of.
    pub key: BoardKey,
    /// Whose board that is.
    pub player: PlayerName,
    /// The game that is played there, if any is.
    pub game: Option<GameKind>,
    /// How long it is kept.
    pub retention: Retention,
    /// What has happened at the board. The store gives this text no meaning.
    pub state: String,
}

impl Bookmark {
    /// The most [passing](Retention::Passing) bookmarks that a store need keep.
    pub(crate) const MOST_PASSING: u32 = 500;

    /// A bookmark of these parts.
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

/// Where bookmarks are kept. Each call is atomic.
///
/// A writer gives the state that it has `seen` under the key. The write is a
/// [conflict](StoreError::Conflict) if the board has a record by now, or a bookmark in another
/// state. A writer that has seen none may replace a passing one.
#[expect(
    clippy::missing_errors_doc,
    reason = "every method fails alike, as `StoreError` says"
)]
pub trait Bookmarks: Send + Sync {
    /// The bookmark of the board `key`.
    fn bookmark(&self, key: BoardKey) -> Result<Option<Bookmark>, StoreError>;

    /// The [resumable](Retention::Resumable) bookmarks, newest first. Each comes with the revision
    /// of the last game that was saved before it.
    fn resumable(&self) -> Result<Vec<(Revision, Bookmark)>, StoreError>;

    /// The bookmarks whose state begins with `start`, newest first.
    fn starting_with(&self, start: &str) -> Result<Vec<Bookmark>, StoreError>;

    /// Saves `bookmark`, in place of any with its key.
    fn put(&self, seen: Option<&str>, bookmark: &Bookmark) -> Result<(), StoreError>;

    /// Saves `record` as a new one, in place of the bookmark of its board.
    fn start_record(&self, seen: Option<&str>, record: &Record) -> Result<Receipt, StoreError>;
}
