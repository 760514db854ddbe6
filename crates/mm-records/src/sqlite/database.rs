//! Opening the file, and the transactions that all use of it goes through.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, mem};

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::fault::Fault;
use super::schema::{self, Format, MIGRATIONS};
use crate::{Durability, StoreError};

/// How long to wait for another copy of the program to finish a save.
const PATIENCE: Duration = Duration::from_secs(10);
/// Once that was in vain, each further try is brief, so that play is not held up.
const BRIEF_PATIENCE: Duration = Duration::from_millis(200);
/// SQLite's smallest page. It would take some shorter files for empty, and overwrite them.
const SMALLEST_FILE: u64 = 512;

pub(super) struct Database {
    /// `None` in memory.
    path: Option<PathBuf>,
    connection: Option<Connection>,
    /// Whether the whole file has been found sound since it was opened.
    checked: bool,
    patience: Duration,
}

impl Database {
    pub(super) fn new(path: Option<PathBuf>) -> Self {
        Self {
            path,
            connection: None,
            checked: false,
            patience: PATIENCE,
        }
    }

    pub(super) fn durability(&self) -> Durability {
        if self.path.is_some() {
            Durability::Kept
        } else {
            Durability::InMemory
        }
    }

    /// Runs `query` on one snapshot. A database that was never written gives the default.
    pub(super) fn read<T: Default>(
        &mut self,
        query: impl FnOnce(&Connection, Format) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let result = self.try_read(query);
        self.settle(result)
    }

    /// Runs `change` whole or not at all, on a database that is sound and up to date.
    pub(super) fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let result = self.try_write(change);
        self.settle(result)
    }

    fn try_read<T: Default>(
        &mut self,
        query: impl FnOnce(&Connection, Format) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if self.path.as_deref().map(size).transpose()? == Some(0) {
            return Ok(T::default());
        }
        let snapshot = self.open()?.transaction()?;
        match schema::version(&snapshot, MIGRATIONS)? {
            0 => Ok(T::default()),
            version => query(&snapshot, Format(version)),
        }
    }

    fn try_write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if let Some(folder) = self.path.as_deref().and_then(Path::parent) {
            fs::create_dir_all(folder)?;
        }
        if !self.checked {
            let verdict: String = self
                .open()?
                .query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
            self.checked = verdict == "ok";
        }
        if !self.checked {
            return Err(Fault::Damaged);
        }
        let transaction = self
            .open()?
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        schema::migrate(&transaction, MIGRATIONS)?;
        let result = change(&transaction)?;
        transaction.commit()?;
        Ok(result)
    }

    fn open(&mut self) -> Result<&mut Connection, Fault> {
        let connection = match (self.connection.take(), &self.path) {
            (Some(connection), _) => connection,
            (None, None) => Connection::open_in_memory()?,
            (None, Some(path)) if (1..SMALLEST_FILE).contains(&size(path)?) => {
                return Err(Fault::Damaged);
            }
            (None, Some(path)) => {
                // An absolute path cannot be taken for a `file:` address.
                let flags = OpenFlags::SQLITE_OPEN_READ_WRITE
                    | OpenFlags::SQLITE_OPEN_CREATE
                    | OpenFlags::SQLITE_OPEN_NO_MUTEX;
                let connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
                connection.busy_timeout(self.patience)?;
                connection.pragma_update(None, "secure_delete", true)?;
                connection
            }
        };
        Ok(self.connection.insert(connection))
    }

    /// After a fault the file is opened and checked afresh, as it may have been mended or moved.
    fn settle<T>(&mut self, result: Result<T, Fault>) -> Result<T, StoreError> {
        if result.is_err() && self.path.is_some() {
            (self.connection, self.checked) = (None, false);
        }
        let patience = if matches!(result, Err(Fault::Locked)) {
            BRIEF_PATIENCE
        } else {
            PATIENCE
        };
        if mem::replace(&mut self.patience, patience) != patience {
            self.connection = None;
        }
        result.map_err(|fault| fault.at(self.path.as_deref()))
    }
}

/// The length of the file at `path`; 0 if there is none.
fn size(path: &Path) -> Result<u64, Fault> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(found.len()),
        Ok(_) => Err(Fault::Other("it is not a file".to_owned())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(0),
        Err(error) => Err(error.into()),
    }
}
