//! Opens the file, and runs every read and write in a transaction.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use mm_words::{Text, say};
use rusqlite::{Connection, MAIN_DB, TransactionBehavior};

use super::error::{DatabaseError, Result};
use super::location::Location;
use super::notices::Notices;
use super::salvage::salvage;
use super::schema::{self, Format, MIGRATIONS};
use super::soundness::{check_indexes, check_pages};
use super::tables::Tables;

/// How long to wait for another copy of the program to finish a save.
const TIMEOUT: Duration = Duration::from_secs(10);
/// The player is told of a wait that is longer than this.
const SILENT_TIMEOUT: Duration = Duration::from_secs(1);
/// The timeout once a wait has failed, so that play is not held up again.
const RETRY_TIMEOUT: Duration = Duration::from_millis(200);

/// Shows a notice at once, and returns whether it could.
pub(super) type Listener = Box<dyn Fn(&Text) -> bool + Send + Sync>;

#[derive(Default)]
pub(super) struct Database {
    pub(super) location: Arc<Location>,
    pub(super) notices: Arc<Notices>,
    pub(super) on_wait: Option<Listener>,
    /// Whether the file has been moved away, so that earlier receipts refer to another file.
    pub(super) was_moved: bool,
    pub(super) connection: Option<Connection>,
    /// A copy in memory of the readable rows of a damaged file, which is read in its place.
    salvaged: Option<Connection>,
    /// Whether the file has passed the integrity check since it was opened.
    checked: bool,
    /// Whether the last call timed out on a lock.
    was_locked: bool,
    /// How long the current try may wait for a lock.
    timeout: Duration,
}

/// Makes `folder`, if it is missing, so that only its owner can read it. The records hold secrets of
/// games in progress, and who played when.
///
/// # Errors
/// The system refuses.
pub fn create_private_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

impl Database {
    pub(super) fn new(location: Location) -> Self {
        Self {
            location: Arc::new(location),
            ..Self::default()
        }
    }

    /// Runs `query` on one snapshot. A database that was never written gives the default.
    pub(super) fn read<T: Default>(
        &mut self,
        query: impl Fn(&Tables<'_>) -> Result<T>,
    ) -> Result<T> {
        if self.location.is_missing()? {
            return Ok(T::default());
        }
        let notices = &*self.notices.clone();
        let run = |connection: &mut Connection| {
            let connection = &*connection.transaction()?;
            match Format(schema::version(connection, MIGRATIONS)?) {
                Format(0) => Ok(T::default()),
                format => query(&Tables {
                    connection,
                    format,
                    notices,
                }),
            }
        };
        if let Some(salvaged) = &mut self.salvaged {
            return run(salvaged);
        }
        // Damage can hide rows without an error, so a file to import is checked first.
        let sound = match *self.location {
            Location::OtherFile(_) | Location::OtherBytes(_) => self.check(),
            _ => Ok(()),
        };
        match sound.and_then(|()| run(self.open()?)) {
            Err(DatabaseError::Damaged) => {
                let salvaged = salvage(&self.connect()?, notices)?;
                run(self.salvaged.insert(salvaged))
            }
            result => result,
        }
    }

    /// Checks and migrates the database, and runs `change` atomically.
    pub(super) fn write<T>(&mut self, change: impl Fn(&Tables<'_>) -> Result<T>) -> Result<T> {
        if let Some(folder) = self.location.path().and_then(Path::parent) {
            create_private_folder(folder)?;
        }
        self.check()?;
        let notices = self.notices.clone();
        let transaction = self
            .open()?
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        schema::migrate(&transaction, MIGRATIONS)?;
        let result = change(&Tables {
            connection: &transaction,
            format: Format::CURRENT,
            notices: &notices,
        })?;
        transaction.commit()?;
        Ok(result)
    }

    /// Runs `copy` on the checked database, or on an empty one if this was never written.
    fn export<T>(&mut self, copy: impl Fn(&mut Connection) -> Result<T>) -> Result<T> {
        if self.read(|_| Ok(true))? {
            self.check()?;
            return copy(self.open()?);
        }
        let mut empty = Connection::open_in_memory()?;
        schema::migrate(&empty, MIGRATIONS)?;
        copy(&mut empty)
    }

    /// Writes a snapshot into `draft`, an empty file that will be renamed to `target`.
    pub(super) fn copy_into(&mut self, draft: &Path, target: &Path) -> Result<()> {
        self.export(|connection| {
            let copied = connection.execute("VACUUM INTO ?", [draft.to_string_lossy()]);
            // The database has just passed its check, so a disk error is about the copy.
            let failed = |cause: Text| DatabaseError::Copy(target.to_owned(), cause);
            copied.map(drop).map_err(|error| match error.into() {
                DatabaseError::Full => failed(say!("disk-full")),
                DatabaseError::Other(cause) => failed(cause),
                other => other,
            })
        })
    }

    pub(super) fn snapshot(&mut self) -> Result<Vec<u8>> {
        self.export(|connection| Ok(connection.serialize(MAIN_DB)?.to_vec()))
    }

    pub(super) fn load(&mut self, snapshot: &[u8]) -> Result<()> {
        Ok(self
            .open()?
            .deserialize_read_exact(MAIN_DB, snapshot, snapshot.len(), false)?)
    }

    /// Runs the integrity check once. For a file, pages and indexes are checked in parallel.
    fn check(&mut self) -> Result<()> {
        match *self.location {
            _ if self.checked => return Ok(()),
            Location::Memory => {}
            Location::File(_) => {
                let mut second = self.connect()?;
                let first = self.open()?;
                thread::scope(|scope| {
                    let indexes = thread::Builder::new()
                        .spawn_scoped(scope, move || check_indexes(&mut second))?;
                    check_pages(first).and(indexes.join().unwrap_or(Err(DatabaseError::Damaged)))
                })?;
            }
            _ => {
                check_pages(self.open()?)?;
                check_indexes(self.open()?)?;
            }
        }
        (self.checked, self.salvaged) = (true, None);
        Ok(())
    }

    fn open(&mut self) -> Result<&mut Connection> {
        let connection = self.connection.take().map_or_else(|| self.connect(), Ok)?;
        connection.busy_timeout(self.timeout)?;
        Ok(self.connection.insert(connection))
    }

    fn connect(&self) -> Result<Connection> {
        let connection = self.location.connect()?;
        connection.busy_timeout(self.timeout)?;
        Ok(connection)
    }

    /// Runs `work`. If the file is locked, it tells the player and tries again for longer.
    pub(super) fn retrying<T>(&mut self, work: impl Fn(&mut Self) -> Result<T>) -> Result<T> {
        self.timeout = match self.was_locked {
            true => RETRY_TIMEOUT,
            false => SILENT_TIMEOUT,
        };
        let mut result = work(self);
        if matches!(result, Err(DatabaseError::Locked)) && !self.was_locked {
            let (file, seconds) = (self.location.name(), TIMEOUT.as_secs());
            let notice = say!("store-waiting", file, seconds);
            if !self.on_wait.as_ref().is_some_and(|tell| tell(&notice)) {
                self.notices.note_wait(notice);
            }
            self.timeout = TIMEOUT - SILENT_TIMEOUT;
            result = work(self);
        }
        self.was_locked = matches!(result, Err(DatabaseError::Locked));
        self.was_moved |= matches!(result, Err(DatabaseError::Moved));
        // After an error the file is opened and checked afresh, as it may be repaired or moved.
        if result.is_err() && !matches!(*self.location, Location::Memory) {
            (self.connection, self.salvaged, self.checked) = (None, None, false);
        }
        result
    }
}
