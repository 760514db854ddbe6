//! Opening the file, and the transactions that all use of it goes through.

use mm_words::{Text, say};
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use rusqlite::{Connection, MAIN_DB, TransactionBehavior};

use super::error::DatabaseError;
use super::location::Location;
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

pub(super) struct Database {
    location: Location,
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
    pub(super) fn new(location: Location) -> Self {
        Self {
            location,
            connection: None,
            salvaged: None,
            checked: false,
            was_locked: false,
            was_moved: false,
        }
    }

    pub(super) fn durability(&self) -> Durability {
        match self.location {
            Location::Memory => Durability::InMemory,
            _ => Durability::Kept,
        }
    }

    /// Runs `query` on one snapshot. A database that was never written gives the default.
    pub(super) fn read<T: Default>(
        &mut self,
        notices: &Notices,
        query: impl Fn(&Connection, Format) -> Result<T, DatabaseError>,
    ) -> Result<T, StoreError> {
        let on = |connection: &mut Connection| {
            let snapshot = connection.transaction()?;
            match schema::version(&snapshot, MIGRATIONS)? {
                0 => Ok(T::default()),
                version => query(&snapshot, Format(version)),
            }
        };
        self.patiently(notices, |database, patience| {
            if database.location.is_missing()? {
                return Ok(T::default());
            }
            if let Some(salvaged) = &mut database.salvaged {
                return on(salvaged);
            }
            // Damage that hides rows without an error must not go unnoticed in a rescue.
            let sound = match database.location {
                Location::OtherFile(_) | Location::OtherBytes(_) => database.check(patience),
                _ => Ok(()),
            };
            match sound.and_then(|()| on(database.open(patience)?)) {
                Err(DatabaseError::Damaged) => {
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
        change: impl Fn(&Connection) -> Result<T, DatabaseError>,
    ) -> Result<T, StoreError> {
        self.patiently(notices, |database, patience| {
            if let Some(folder) = database.location.path().and_then(Path::parent) {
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

    /// Writes one snapshot of a sound database into `draft`, an empty file that is to become `target`.
    pub(super) fn copy_into(
        &mut self,
        notices: &Notices,
        draft: &Path,
        target: &Path,
    ) -> Result<(), StoreError> {
        if self.is_blank(notices)? {
            return Self::without_records(notices)?.copy_into(notices, draft, target);
        }
        self.patiently(notices, |database, patience| {
            database.check(patience)?;
            let copied =
                (database.open(patience)?).execute("VACUUM INTO ?", [draft.to_string_lossy()]);
            // The database has just been read whole, so a failure of the disk is the copy's.
            let failed = |cause: Text| DatabaseError::Copy(target.to_owned(), cause);
            copied.map(drop).map_err(|error| match error.into() {
                DatabaseError::Full => failed(say!("disk-full")),
                DatabaseError::Other(cause) => failed(cause),
                other => other,
            })
        })
    }

    fn is_blank(&mut self, notices: &Notices) -> Result<bool, StoreError> {
        Ok(self.read(notices, |_, _| Ok(Some(())))?.is_none())
    }

    fn without_records(notices: &Notices) -> Result<Self, StoreError> {
        let mut empty = Self::new(Location::Memory);
        empty.write(notices, |_| Ok(()))?;
        Ok(empty)
    }

    /// The bytes of one snapshot of a sound database.
    pub(super) fn snapshot(&mut self, notices: &Notices) -> Result<Vec<u8>, StoreError> {
        if self.is_blank(notices)? {
            return Self::without_records(notices)?.snapshot(notices);
        }
        self.patiently(notices, |database, patience| {
            database.check(patience)?;
            Ok(database.open(patience)?.serialize(MAIN_DB)?.to_vec())
        })
    }

    /// Lets go of the file until it is next needed.
    pub(super) fn release(&mut self) {
        if self.durability() == Durability::Kept {
            self.connection = None;
        }
    }

    /// For a file its two halves run side by side, so that together they take little longer than one.
    fn check(&mut self, patience: Duration) -> Result<(), DatabaseError> {
        match self.location {
            _ if self.checked => return Ok(()),
            Location::Memory => {}
            Location::File(_) => {
                let mut second = self.connect(patience)?;
                let first = self.open(patience)?;
                thread::scope(|scope| {
                    let indexes = thread::Builder::new()
                        .spawn_scoped(scope, move || check_indexes(&mut second))?;
                    check_pages(first).and(indexes.join().unwrap_or(Err(DatabaseError::Damaged)))
                })?;
            }
            _ => {
                let only = self.open(patience)?;
                check_pages(only)?;
                check_indexes(only)?;
            }
        }
        (self.checked, self.salvaged) = (true, None);
        Ok(())
    }

    fn open(&mut self, patience: Duration) -> Result<&mut Connection, DatabaseError> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.connect(patience)?,
        };
        connection.busy_timeout(patience)?;
        Ok(self.connection.insert(connection))
    }

    fn connect(&self, patience: Duration) -> Result<Connection, DatabaseError> {
        let connection = self.location.connect()?;
        connection.busy_timeout(patience)?;
        Ok(connection)
    }

    /// Tries `work`, and if the file is locked, says so and tries again for longer. After an error
    /// the file is opened and checked afresh, as it may have been mended or moved.
    fn patiently<T>(
        &mut self,
        notices: &Notices,
        work: impl Fn(&mut Self, Duration) -> Result<T, DatabaseError>,
    ) -> Result<T, StoreError> {
        let mut result = work(
            self,
            if self.was_locked {
                BRIEF_PATIENCE
            } else {
                SILENT_PATIENCE
            },
        );
        if matches!(result, Err(DatabaseError::Locked)) && !self.was_locked {
            notices.wait(PATIENCE.as_secs());
            result = work(self, PATIENCE - SILENT_PATIENCE);
        }
        self.was_locked = matches!(result, Err(DatabaseError::Locked));
        self.was_moved |= matches!(result, Err(DatabaseError::Moved));
        if result.is_err() && self.durability() == Durability::Kept {
            (self.connection, self.salvaged, self.checked) = (None, None, false);
        }
        result.map_err(|error| notices.refusal(&self.location.explain(error)))
    }
}
