//! The [`Store`] on SQLite.

mod attempts;
mod bookmarks;
mod columns;
mod database;
mod error;
mod location;
mod merge;
mod notices;
mod read;
mod rivals;
mod salvage;
mod schema;
mod soundness;
mod transfer;
mod write;

use mm_words::Language;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::Connection;

use self::bookmarks::Which;
use self::database::Database;
use self::error::DatabaseError;
use self::location::Location;
use self::notices::Notices;
use self::schema::Format;
use crate::{
    Attempt, BoardKey, Bookmark, Bookmarks, Cleared, Durability, Filter, History, Imported, Page,
    Receipt, Record, Revision, Store, StoreError, Stored,
};

const EVERY_PAGE: Page = Page::Oldest {
    past: None,
    size: u32::MAX,
};

/// Records in an SQLite database, which any number of programs may use at once.
///
/// Nothing is opened until it is needed, and reading creates nothing. A file that is broken,
/// foreign or from a newer version is never written to. What cannot be read is left out, with a
/// [notice](Store::take_notice).
pub struct SqliteStore {
    database: Mutex<Database>,
    notices: Notices,
}

impl SqliteStore {
    /// The store in the file at `path`.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self::new(Location::File(path.into()))
    }

    /// A store that is gone when it is dropped.
    pub fn in_memory() -> Self {
        Self::new(Location::Memory)
    }

    /// The store in the virtual file system that is registered with SQLite as `name`, such as a
    /// browser's. It uses neither the system's files nor its threads.
    pub fn in_vfs(name: &str) -> Self {
        Self::new(Location::Virtual(name.to_owned()))
    }

    /// Closes its file until it is next needed, for a file system that has one user at a time.
    pub fn release(&self) {
        self.database().release();
    }

    /// The same store, which has `tell` explain a long wait for another program while it lasts.
    /// If `tell` answers that it could not, that is left as a [notice](Store::take_notice).
    #[must_use]
    pub fn on_wait(self, tell: impl Fn(&str) -> bool + Send + Sync + 'static) -> Self {
        self.notices.listen(Arc::new(tell));
        self
    }

    fn new(location: Location) -> Self {
        Self {
            notices: Notices::new(location.name(), location.remedy()),
            database: Mutex::new(Database::new(location)),
        }
    }

    fn database(&self) -> MutexGuard<'_, Database> {
        self.database.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn query<T: Default>(
        &self,
        query: impl Fn(&Connection, Format) -> Result<T, DatabaseError>,
    ) -> Result<T, StoreError> {
        self.database().read(&self.notices, query)
    }

    fn select_bookmarks(&self, which: Which<'_>) -> Result<Vec<(Revision, Bookmark)>, StoreError> {
        self.query(|connection, format| bookmarks::select(connection, format, which))
    }

    fn holds_games(&self, filter: &Filter) -> Result<bool, StoreError> {
        let keys =
            self.query(|connection, format| bookmarks::covered(connection, format, filter))?;
        Ok(!keys.is_empty() || self.count(filter)? > 0)
    }

    fn change<T>(
        &self,
        change: impl Fn(&Connection) -> Result<T, DatabaseError>,
    ) -> Result<T, StoreError> {
        self.database().write(&self.notices, change)
    }
}

fn delete_games(connection: &Connection, filter: &Filter) -> Result<u64, DatabaseError> {
    for key in bookmarks::covered(connection, Format::CURRENT, filter)? {
        bookmarks::remove(connection, key)?;
    }
    write::delete(connection, filter)
}

impl Store for SqliteStore {
    fn insert(&self, record: &Record) -> Result<Receipt, StoreError> {
        self.change(|connection| write::insert(connection, record))
    }

    fn update(&self, receipt: Receipt, record: &Record) -> Result<Receipt, StoreError> {
        match self.change(|connection| write::update(connection, receipt, record))? {
            Some(receipt) => Ok(receipt),
            None if self.database().was_moved => self.insert(record),
            None => Err(StoreError::Conflict),
        }
    }

    fn annotate(&self, receipt: Receipt, record: &Record) -> Result<(), StoreError> {
        self.change(|connection| write::annotate(connection, receipt, record))
    }

    fn select(&self, filter: &Filter, page: Page) -> Result<Vec<Stored>, StoreError> {
        self.query(|connection, format| {
            read::select(connection, format, filter, page, &self.notices)
        })
    }

    fn histories(&self, filter: &Filter) -> Result<Vec<History>, StoreError> {
        self.query(|connection, format| read::histories(connection, format, filter, &self.notices))
    }

    fn count(&self, filter: &Filter) -> Result<u64, StoreError> {
        self.query(|connection, format| read::count(connection, format, filter))
    }

    fn delete(&self, filter: &Filter) -> Result<u64, StoreError> {
        match self.holds_games(filter)? {
            true => self.change(|connection| delete_games(connection, filter)),
            false => Ok(0),
        }
    }

    fn clear(&self, filter: &Filter) -> Result<Cleared, StoreError> {
        if !self.holds_games(filter)? && self.attempts(filter)?.is_empty() {
            return Ok(Cleared::default());
        }
        self.change(|connection| {
            Ok(Cleared {
                games: delete_games(connection, filter)?,
                attempts: attempts::delete(connection, filter, &self.notices)?,
            })
        })
    }

    fn insert_attempt(&self, attempt: &Attempt) -> Result<(), StoreError> {
        self.change(|connection| attempts::insert(connection, attempt))
    }

    fn attempts(&self, filter: &Filter) -> Result<Vec<Attempt>, StoreError> {
        let found = self.query(|connection, format| {
            attempts::select(connection, format, filter, &self.notices)
        })?;
        Ok(found.into_iter().map(|(_, attempt)| attempt).collect())
    }

    fn delete_attempts(&self, filter: &Filter) -> Result<u64, StoreError> {
        if self.attempts(filter)?.is_empty() {
            return Ok(0);
        }
        self.change(|connection| attempts::delete(connection, filter, &self.notices))
    }

    fn bookmarks(&self) -> Option<&dyn Bookmarks> {
        Some(self)
    }

    fn back_up(&self, path: &Path) -> Result<(), StoreError> {
        transfer::back_up(self, path)
    }

    fn import(&self, path: &Path) -> Result<Imported, StoreError> {
        transfer::import(self, path)
    }

    fn snapshot(&self) -> Result<Vec<u8>, StoreError> {
        self.database().snapshot(&self.notices)
    }

    fn import_bytes(&self, file: Vec<u8>) -> Result<Imported, StoreError> {
        transfer::take_in(self, Location::OtherBytes(file))
    }

    fn is_of_an_older_format(&self) -> bool {
        self.query(|_, format| Ok(format.0 < Format::CURRENT.0)) == Ok(true)
    }

    fn set_language(&self, language: Language) {
        self.notices.set_language(language);
    }

    fn take_notice(&self) -> Option<String> {
        self.notices.take()
    }

    fn durability(&self) -> Durability {
        self.database().durability()
    }
}

impl Bookmarks for SqliteStore {
    fn bookmark(&self, key: BoardKey) -> Result<Option<Bookmark>, StoreError> {
        let found = self.select_bookmarks(Which::Of(key))?.pop();
        Ok(found.map(|(_, bookmark)| bookmark))
    }

    fn resumable(&self) -> Result<Vec<(Revision, Bookmark)>, StoreError> {
        self.select_bookmarks(Which::Resumable)
    }

    fn starting_with(&self, start: &str) -> Result<Vec<Bookmark>, StoreError> {
        let found = self.select_bookmarks(Which::StartingWith(start))?;
        Ok(found.into_iter().map(|(_, bookmark)| bookmark).collect())
    }

    fn put(&self, seen: Option<&str>, bookmark: &Bookmark) -> Result<(), StoreError> {
        let put = self.change(|connection| bookmarks::put(connection, seen, bookmark))?;
        put.ok_or(StoreError::Conflict)
    }

    fn start_record(&self, seen: Option<&str>, record: &Record) -> Result<Receipt, StoreError> {
        let started =
            self.change(|connection| bookmarks::start_record(connection, seen, record))?;
        started.ok_or(StoreError::Conflict)
    }
}
