use std::fmt;
use std::path::Path;

use mm_config::PlayerName;
use mm_words::{Text, ToText, say};

use crate::{Attempts, Bookmark, Bookmarks, Filter, History, Page, Players, Record};

/// A record's id. Ids are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RecordId(pub i64);

impl fmt::Display for RecordId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl ToText for RecordId {
    fn to_text(&self) -> Text {
        Text::verbatim(self)
    }
}

/// A number that grows with each save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub i64);

/// When something was last saved. It puts games and bookmarks in the order of their play, even
/// after an import.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveTime {
    /// Since 1970; 0 in a file of an older format, where the revision alone gives the order.
    pub(crate) microseconds: i64,
    pub(crate) revision: i64,
}

/// Identifies one saved version of a record. An update needs the latest receipt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    /// The record's id.
    pub id: RecordId,
    /// The revision that was saved.
    pub revision: Revision,
}

/// A record with its receipt. It serialises as one object of the JSON export.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    /// The record's id and revision.
    pub receipt: Receipt,
    /// The game.
    pub record: Record,
    /// When it was last played.
    pub saved: SaveTime,
}

impl Stored {
    /// `record`, as it was saved under `receipt`.
    pub fn new(receipt: Receipt, record: Record) -> Self {
        Self {
            receipt,
            record,
            saved: SaveTime::default(),
        }
    }
}

/// Whether records outlive the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// The records are on a disk.
    Kept,
    /// The records end with the program.
    InMemory,
}

/// The result of an [import](Transfer::import).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The games that were added.
    pub games: u64,
    /// The games that had gone further in the other file.
    pub continued: u64,
    /// The games that were there already.
    pub known: u64,
    /// The attempts that were added.
    pub attempts: u64,
    /// The bookmarks that were added, such as those of lessons and challenges.
    pub bookmarks: u64,
    /// The games that are no longer ranked, because another record is of the same secret.
    pub unranked: u64,
    /// The players who have gained anything, by their names here.
    pub players: Vec<PlayerName>,
    /// Each player who has been renamed as in the other file, where someone else has their old name.
    pub renamed: Vec<(PlayerName, PlayerName)>,
    /// The bookmarks that were added from a file of before format 4.
    pub to_upgrade: Vec<Bookmark>,
    /// Where the two files had one board in two states, the state that was not kept.
    pub set_aside: Vec<Bookmark>,
    /// A sentence on what had to be left out, if anything.
    pub warning: Option<Text>,
}

/// Why a call to the store failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum StoreError {
    /// The record has changed or gone since the receipt was given.
    Conflict,
    /// The store cannot be read or written. The sentence names the file, the cause and a remedy.
    Unavailable(Text),
}

impl ToText for StoreError {
    fn to_text(&self) -> Text {
        match self {
            Self::Conflict => say!("overtaken"),
            Self::Unavailable(reason) => reason.clone(),
        }
    }
}

/// Stores the records of games, with attempts and bookmarks. Each call is atomic.
///
/// The feature `mock` adds a `MockStore` for tests.
#[expect(clippy::missing_errors_doc, reason = "see `StoreError`")]
pub trait Store: Attempts + Bookmarks + Players + Transfer {
    /// Saves a new record.
    fn insert(&self, record: &Record) -> Result<Receipt, StoreError>;

    /// Replaces a record, unless `receipt` is out of date.
    fn update(&self, receipt: Receipt, record: &Record) -> Result<Receipt, StoreError>;

    /// Saves only the `skill`, `lost`, `kind` and `against` of `record`, and keeps its revision.
    /// It does nothing if `receipt` is out of date.
    fn annotate(&self, receipt: Receipt, record: &Record) -> Result<(), StoreError>;

    /// A page of the matching records.
    fn select(&self, filter: &Filter, page: Page) -> Result<Vec<Stored>, StoreError>;

    /// The matching records without their moves, by player and contest, in order of first game.
    /// The games of each are in the order in which they started.
    fn histories(&self, filter: &Filter) -> Result<Vec<History>, StoreError>;

    /// How many records match.
    fn count(&self, filter: &Filter) -> Result<u64, StoreError>;

    /// Deletes the matching records and bookmarks, and returns the number of records.
    fn delete(&self, filter: &Filter) -> Result<u64, StoreError>;

    /// Deletes the matching records, bookmarks and attempts. Unless the filter names a game, its
    /// players are forgotten too.
    fn clear(&self, filter: &Filter) -> Result<(), StoreError>;

    /// Takes the pending warning about calls that succeeded, such as that they skipped damaged games.
    fn take_notice(&self) -> Option<Text>;

    /// Whether records outlive the program.
    fn durability(&self) -> Durability;

    /// Whether the next write would upgrade the file, so that older versions could not open it.
    fn is_of_an_older_format(&self) -> bool;
}

/// Backs up a whole store, and imports from another. Each call is atomic.
#[expect(clippy::missing_errors_doc, reason = "see `StoreError`")]
pub trait Transfer: Send + Sync {
    /// Writes a checked copy of the store to a new file at `path`.
    fn back_up(&self, path: &Path) -> Result<(), StoreError>;

    /// Adds whatever the file at `path` has and this store lacks.
    fn import(&self, path: &Path) -> Result<Imported, StoreError>;

    /// As [`Transfer::back_up`], but returns the bytes of the file.
    fn snapshot(&self) -> Result<Vec<u8>, StoreError>;

    /// As [`Transfer::import`], from the bytes of a file.
    fn import_bytes(&self, file: Vec<u8>) -> Result<Imported, StoreError>;
}
