//! The [`Store`] on SQLite.

mod attempts;
mod columns;
mod database;
mod fault;
mod read;
mod schema;
mod write;

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use self::database::Database;
use crate::{
    Attempt, Durability, Filter, History, Page, Receipt, Record, Store, StoreError, Stored,
};

/// Records in an SQLite database, which any number of programs may use at once.
///
/// Nothing is opened until it is needed, and reading creates nothing. A file that is damaged,
/// foreign or from a newer version is never written to.
pub struct SqliteStore(Mutex<Database>);

impl SqliteStore {
    /// The store in the file at `path`.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(Mutex::new(Database::new(Some(path.into()))))
    }

    /// A store that is gone when it is dropped.
    pub fn in_memory() -> Self {
        Self(Mutex::new(Database::new(None)))
    }

    fn database(&self) -> MutexGuard<'_, Database> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for SqliteStore {
    fn insert(&self, record: &Record) -> Result<Receipt, StoreError> {
        self.database()
            .write(|connection| write::insert(connection, record))
    }

    fn update(&self, receipt: Receipt, record: &Record) -> Result<Receipt, StoreError> {
        self.database()
            .write(|connection| write::update(connection, receipt, record))?
            .ok_or(StoreError::Conflict)
    }

    fn annotate(&self, receipt: Receipt, record: &Record) -> Result<(), StoreError> {
        self.database()
            .write(|connection| write::annotate(connection, receipt, record))
    }

    fn select(&self, filter: &Filter, page: Page) -> Result<Vec<Stored>, StoreError> {
        self.database()
            .read(|connection, format| read::select(connection, format, filter, page))
    }

    fn histories(&self, filter: &Filter) -> Result<Vec<History>, StoreError> {
        self.database()
            .read(|connection, format| read::histories(connection, format, filter))
    }

    fn count(&self, filter: &Filter) -> Result<u64, StoreError> {
        self.database()
            .read(|connection, format| read::count(connection, format, filter))
    }

    fn delete(&self, filter: &Filter) -> Result<u64, StoreError> {
        if self.count(filter)? == 0 {
            return Ok(0);
        }
        self.database()
            .write(|connection| write::delete(connection, filter))
    }

    fn insert_attempt(&self, attempt: &Attempt) -> Result<(), StoreError> {
        self.database()
            .write(|connection| attempts::insert(connection, attempt))
    }

    fn attempts(&self, filter: &Filter) -> Result<Vec<Attempt>, StoreError> {
        let found = (self.database())
            .read(|connection, format| attempts::select(connection, format, filter))?;
        Ok(found.into_iter().map(|(_, attempt)| attempt).collect())
    }

    fn delete_attempts(&self, filter: &Filter) -> Result<u64, StoreError> {
        if self.attempts(filter)?.is_empty() {
            return Ok(0);
        }
        self.database()
            .write(|connection| attempts::delete(connection, filter))
    }

    fn durability(&self) -> Durability {
        self.database().durability()
    }
}
