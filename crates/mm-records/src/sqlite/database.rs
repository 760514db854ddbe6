//! Opening the file, and the transactions that all use of it goes through.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::fault::Fault;
use super::notices::Notices;
use super::salvage::salvage;
use super::schema::{self, Format, MIGRATIONS};
use super::soundness::{check_indexes, check_pages};
use crate::{Durability, StoreError};

/// How long to wait for another copy of the program to finish a save.
const PATIENCE: Duration = Duration::from_secs(10);
/// A wait of longer than this is explained.
const SILENT_PATIENCE: Duration = Duration::from_secs(1);
/// Once a wait was in vain, each further try is brief, so that play is not held up.
const BRIEF_PATIENCE: Duration = Duration::from_millis(200);
/// SQLite's smallest page. It would take some shorter files for empty, and overwrite them.
const SMALLEST_FILE: u64 = 512;

/// Whether a file may be changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    ReadOnly,
    ReadWrite,
}

pub(super) struct Database {
    /// `None` in memory.
    path: Option<PathBuf>,
    access: Access,
    connection: Option<Connection>,
    /// What could be reached of a file with broken pages, which is read in its place.
    salvaged: Option<Connection>,
    /// Whether the whole file has been found sound since it was opened.
    checked: bool,
    /// Whether the last use waited for a lock in vain.
    was_locked: bool,
    /// Whether the file has been taken away, so that earlier receipts are not of this one.
    pub(super) was_moved: bool,
}

impl Database {
    pub(super) fn new(path: Option<PathBuf>, access: Access) -> Self {
        Self {
            path,
            access,
            connection: None,
            salvaged: None,
            checked: false,
            was_locked: false,
            was_moved: false,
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
        notices: &Notices,
        query: impl Fn(&Connection, Format) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let on = |connection: &mut Connection| {
            let snapshot = connection.transaction()?;
            match schema::version(&snapshot, MIGRATIONS)? {
                0 => Ok(T::default()),
                version => query(&snapshot, Format(version)),
            }
        };
        self.patiently(notices, |database, patience| {
            if database.path.as_deref().map(size).transpose()? == Some(0) {
                return Ok(T::default());
            }
            if let Some(salvaged) = &mut database.salvaged {
                return on(salvaged);
            }
            match on(database.open(patience)?) {
                Err(Fault::Damaged) => {
                    let salvaged = salvage(&database.connect(patience)?, notices)?;
                    on(database.salvaged.insert(salvaged))
                }
                result => result,
            }
        })
    }

    /// Runs `change` whole or not at all, on a database that is sound and up to date.
    pub(super) fn write<T>(
        &mut self,
        notices: &Notices,
        change: impl Fn(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        self.patiently(notices, |database, patience| {
            if let Some(folder) = database.path.as_deref().and_then(Path::parent) {
                fs::create_dir_all(folder)?;
            }
            database.check(patience)?;
            let connection = database.open(patience)?;
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            schema::migrate(&transaction, MIGRATIONS)?;
            let result = change(&transaction)?;
            transaction.commit()?;
            Ok(result)
        })
    }

    /// Writes one snapshot of a sound database into `empty`, a file with nothing in it.
    pub(super) fn copy_into(&mut self, notices: &Notices, empty: &Path) -> Result<(), StoreError> {
        if self.read(notices, |_, _| Ok(Some(())))?.is_none() {
            return Self::new(Some(empty.to_owned()), Access::ReadWrite).write(notices, |_| Ok(()));
        }
        self.patiently(notices, |database, patience| {
            database.check(patience)?;
            (database.open(patience)?).execute("VACUUM INTO ?", [empty.to_string_lossy()])?;
            Ok(())
        })
    }

    /// Its two halves run side by side, so that together they take little longer than one.
    fn check(&mut self, patience: Duration) -> Result<(), Fault> {
        if !self.checked && self.path.is_some() {
            let mut second = self.connect(patience)?;
            let first = self.open(patience)?;
            thread::scope(|scope| {
                let indexes = thread::Builder::new()
                    .spawn_scoped(scope, move || check_indexes(&mut second))?;
                check_pages(first).and(indexes.join().unwrap_or(Err(Fault::Damaged)))
            })?;
            (self.checked, self.salvaged) = (true, None);
        }
        Ok(())
    }

    fn open(&mut self, patience: Duration) -> Result<&mut Connection, Fault> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.connect(patience)?,
        };
        connection.busy_timeout(patience)?;
        Ok(self.connection.insert(connection))
    }

    fn connect(&self, patience: Duration) -> Result<Connection, Fault> {
        let Some(path) = &self.path else {
            return Ok(Connection::open_in_memory()?);
        };
        if (1..SMALLEST_FILE).contains(&size(path)?) {
            return Err(Fault::Damaged);
        }
        let access = match self.access {
            Access::ReadOnly => OpenFlags::SQLITE_OPEN_READ_ONLY,
            Access::ReadWrite => OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE,
        };
        // An absolute path cannot be taken for a `file:` address.
        let (path, flags) = (
            std::path::absolute(path)?,
            access | OpenFlags::SQLITE_OPEN_NO_MUTEX,
        );
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(patience)?;
        connection.pragma_update(None, "secure_delete", true)?;
        // A file from elsewhere gets no say in what is run.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
        Ok(connection)
    }

    /// Tries `work`, and if the file is locked, says so and tries again for longer. After a fault
    /// the file is opened and checked afresh, as it may have been mended or moved.
    fn patiently<T>(
        &mut self,
        notices: &Notices,
        work: impl Fn(&mut Self, Duration) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let mut result = work(
            self,
            if self.was_locked {
                BRIEF_PATIENCE
            } else {
                SILENT_PATIENCE
            },
        );
        if matches!(result, Err(Fault::Locked)) && !self.was_locked {
            notices.wait(PATIENCE.as_secs());
            result = work(self, PATIENCE - SILENT_PATIENCE);
        }
        self.was_locked = matches!(result, Err(Fault::Locked));
        self.was_moved |= matches!(result, Err(Fault::Moved));
        if result.is_err() && self.path.is_some() {
            (self.connection, self.salvaged, self.checked) = (None, None, false);
        }
        result.map_err(|fault| {
            match (fault, self.access) {
                (Fault::Damaged | Fault::Foreign, Access::ReadOnly) => Fault::NothingToImport,
                (fault, _) => fault,
            }
            .at(self.path.as_deref())
        })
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
