use mm_words::{Language, Text, ToText, say};
use std::fmt;
use std::path::Path;

use crate::{Attempt, Bookmarks, Filter, History, Page, Record};

/// A record's number. None is used twice.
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

/// Names one saved state of one record. Only the holder of the latest may change the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    /// The record.
    pub id: RecordId,
    /// The save.
    pub revision: Revision,
}

/// A record as the store has it. It serialises as one object of the JSON export.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stored {
    /// Its id and revision.
    pub receipt: Receipt,
    /// The game.
    pub record: Record,
}

impl Stored {
    /// `record`, as it was saved under `receipt`.
    pub fn new(receipt: Receipt, record: Record) -> Self {
        Self { receipt, record }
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

/// What came of an [import](Store::import).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The games that were added.
    pub games: u64,
    /// The unfinished games that had gone further in the other file.
    pub continued: u64,
    /// The games that were there already.
    pub known: u64,
    /// The attempts that were added.
    pub attempts: u64,
    /// The bookmarks that were added, such as those of lessons and challenges.
    pub bookmarks: u64,
    /// The games that are no longer ranked, because another record is of the same secret.
    pub unranked: u64,
    /// A sentence on what had to be left out, if anything.
    pub warning: Option<String>,
}

/// What has been [deleted](Store::clear).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cleared {
    /// The records of games.
    pub games: u64,
    /// The attempts at puzzles and practice.
    pub attempts: u64,
}

fn unsupported<T>() -> Result<T, StoreError> {
    Err(StoreError::Unavailable(say!("store-cannot").to_string()))
}

/// Why the store did not do as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.to_text())]
pub enum StoreError {
    /// The record has changed or gone since the receipt was given.
    Conflict,
    /// The store cannot be read or written. The sentence names the file, the cause and the way out.
    Unavailable(String),
}

impl ToText for StoreError {
    fn to_text(&self) -> Text {
        match self {
            Self::Conflict => say!("overtaken"),
            Self::Unavailable(sentence) => Text::verbatim(sentence),
        }
    }
}

/// Where records are kept. Each call is atomic.
///
/// A [`Filter`] may gain parts, so a store of your own should go by [`Filter::matches`]. The
/// feature `mock` adds a `MockStore` for tests.
#[expect(
    clippy::missing_errors_doc,
    reason = "every method fails alike, as `StoreError` says"
)]
pub trait Store: Send + Sync {
    /// Saves a new record.
    fn insert(&self, record: &Record) -> Result<Receipt, StoreError>;

    /// Replaces a record, unless `receipt` is out of date.
    fn update(&self, receipt: Receipt, record: &Record) -> Result<Receipt, StoreError>;

    /// Stores the `skill` and `lost` of `record`, which is otherwise as it was under `receipt`.
    /// A record that has changed or gone since is left alone.
    ///
    /// This is no move, so a store does best to keep the record's revision. By default it does not.
    fn annotate(&self, receipt: Receipt, record: &Record) -> Result<(), StoreError> {
        match self.update(receipt, record) {
            Ok(_) | Err(StoreError::Conflict) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// A page of the matching records.
    fn select(&self, filter: &Filter, page: Page) -> Result<Vec<Stored>, StoreError>;

    /// The matching records without their moves, by player and contest, in order of first game.
    /// The games of each are in the order in which they started.
    fn histories(&self, filter: &Filter) -> Result<Vec<History>, StoreError>;

    /// How many records match.
    fn count(&self, filter: &Filter) -> Result<u64, StoreError>;

    /// Deletes the matching records and the bookmarks that go with them, and counts the records.
    fn delete(&self, filter: &Filter) -> Result<u64, StoreError>;

    /// Saves an attempt. By default a store keeps none, and says so.
    fn insert_attempt(&self, _attempt: &Attempt) -> Result<(), StoreError> {
        unsupported()
    }

    /// The attempts that `filter` [covers](Filter::covers), oldest first.
    fn attempts(&self, _filter: &Filter) -> Result<Vec<Attempt>, StoreError> {
        Ok(Vec::new())
    }

    /// Deletes the attempts that `filter` [covers](Filter::covers), and says how many they were.
    fn delete_attempts(&self, _filter: &Filter) -> Result<u64, StoreError> {
        Ok(0)
    }

    /// Deletes the matching records, bookmarks and attempts together. By default that takes two
    /// calls, and so is not atomic.
    fn clear(&self, filter: &Filter) -> Result<Cleared, StoreError> {
        Ok(Cleared {
            games: self.delete(filter)?,
            attempts: self.delete_attempts(filter)?,
        })
    }

    /// Where it keeps bookmarks. By default a store keeps none, and a board with no record is
    /// forgotten when the program ends.
    fn bookmarks(&self) -> Option<&dyn Bookmarks> {
        None
    }

    /// Writes a sound copy of everything to a new file at `path`. By default it cannot.
    fn back_up(&self, _path: &Path) -> Result<(), StoreError> {
        unsupported()
    }

    /// Adds all that the file at `path` has and it has not, or on failure nothing. By default it cannot.
    fn import(&self, _path: &Path) -> Result<Imported, StoreError> {
        unsupported()
    }

    /// The bytes of the file that [`Store::back_up`] would write, or of one as good. By default it cannot.
    fn snapshot(&self) -> Result<Vec<u8>, StoreError> {
        unsupported()
    }

    /// As [`Store::import`], from the bytes of a file. By default it cannot.
    fn import_bytes(&self, _file: Vec<u8>) -> Result<Imported, StoreError> {
        unsupported()
    }

    /// Whether the next write would shut out the version that wrote the records.
    fn is_of_an_older_format(&self) -> bool {
        false
    }

    /// A warning about calls that did work, such as of games that they had to leave out. Each is
    /// handed out once.
    fn take_notice(&self) -> Option<String> {
        None
    }

    /// Has its errors and notices written in `language` from now on. Until then they are English.
    fn set_language(&self, _language: Language) {}

    /// Whether records outlive the program.
    fn durability(&self) -> Durability;
}
