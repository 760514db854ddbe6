//! Where the events of rooms are saved, so that they outlive the program.

use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::{fs, io, mem};

use mm_words::{Text, ToText, say};
use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};

use crate::{Moment, RoomCode};

/// Why the journal cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum JournalError {
    /// The cause is in the system's words.
    Failed(String),
    /// Another host has the rooms of this port.
    PortTaken(u16),
}

impl From<io::Error> for JournalError {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

impl From<rusqlite::Error> for JournalError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

impl ToText for JournalError {
    fn to_text(&self) -> Text {
        match self {
            Self::Failed(cause) => say!("room-not-saved", cause),
            Self::PortTaken(port) => say!("host-port-has-rooms", port = Text::verbatim(port)),
        }
    }
}

/// Keeps the events of each room, as text.
pub trait Journal: Send + Sync {
    /// Deletes the rooms that have had no event `since`, and gives the events of the rest in order.
    fn recall(&self, since: Moment) -> Result<Vec<(RoomCode, Moment, String)>, JournalError>;

    /// Adds an event. Once this returns, a crash cannot lose it.
    fn append(&self, room: RoomCode, at: Moment, event: String) -> Result<(), JournalError>;

    /// Deletes the events of `room`.
    fn forget(&self, room: RoomCode) -> Result<(), JournalError>;

    /// The last moment at which the program is known to have run.
    fn pulse(&self) -> Result<Moment, JournalError>;

    /// Notes that the program is running.
    fn set_pulse(&self, at: Moment) -> Result<(), JournalError>;
}

const SCHEMA: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
    CREATE TABLE IF NOT EXISTS events (
        id INTEGER PRIMARY KEY, port INTEGER NOT NULL, room TEXT NOT NULL, at INTEGER NOT NULL, event TEXT NOT NULL
    ) STRICT;
    CREATE INDEX IF NOT EXISTS events_by_room ON events (port, room);
    CREATE TABLE IF NOT EXISTS pulses (port INTEGER PRIMARY KEY, at INTEGER NOT NULL) STRICT;";

/// Until a checkpoint, what has been deleted is still in the file and in its log.
const WIPE: &str = "PRAGMA wal_checkpoint(TRUNCATE)";

/// An event that is yet to be committed.
struct Waiting {
    room: RoomCode,
    at: Moment,
    event: String,
    result: OnceLock<Result<(), JournalError>>,
}

/// A [`Journal`] in SQLite. Events that come while a commit is under way share the next one.
pub struct SqliteJournal {
    connection: Mutex<Connection>,
    /// Hosts on different ports share the file, and each has rooms of its own.
    port: u16,
    /// Two hosts can listen on one port at different addresses, so the port's rooms are locked too.
    _lock: Option<fs::File>,
    waiting: Mutex<Vec<Arc<Waiting>>>,
}

impl SqliteJournal {
    /// The journal of the host on `port`, in the file at `path`.
    pub fn at(path: &Path, port: u16) -> Result<Self, JournalError> {
        let (path, mut options) = (std::path::absolute(path)?, fs::File::options());
        path.parent()
            .map(mm_records::create_private_folder)
            .transpose()?;
        // It holds the secrets of games in play, and the tokens of the seats.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.write(true).create(true).open(&path)?;
        let lock = options.open(path.with_extension(format!("{port}.lock")))?;
        // A file system that has no locks can still hold rooms.
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Err(JournalError::PortTaken(port));
        }
        Self::on(Connection::open(path)?, port, Some(lock))
    }

    /// A journal that ends with the program.
    pub fn in_memory() -> Result<Self, JournalError> {
        Self::on(Connection::open_in_memory()?, 0, None)
    }

    fn on(connection: Connection, port: u16, lock: Option<fs::File>) -> Result<Self, JournalError> {
        connection.execute_batch(SCHEMA)?;
        Ok(Self {
            connection: Mutex::new(connection),
            port,
            _lock: lock,
            waiting: Mutex::default(),
        })
    }

    fn commit(
        &self,
        connection: &mut Connection,
        batch: &[Arc<Waiting>],
    ) -> Result<(), JournalError> {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for it in batch {
            transaction
                .prepare_cached("INSERT INTO events (port, room, at, event) VALUES (?, ?, ?, ?)")?
                .execute(params![self.port, it.room.to_string(), it.at.0, it.event])?;
        }
        Ok(transaction.commit()?)
    }
}

impl Journal for SqliteJournal {
    fn recall(&self, since: Moment) -> Result<Vec<(RoomCode, Moment, String)>, JournalError> {
        let connection = self.connection.lock();
        let old = "SELECT port, room FROM events GROUP BY port, room HAVING max(at) < ?";
        connection.execute(
            &format!("DELETE FROM events WHERE (port, room) IN ({old})"),
            [since.0],
        )?;
        connection.execute_batch(WIPE)?;
        let mut query =
            connection.prepare("SELECT room, at, event FROM events WHERE port = ? ORDER BY id")?;
        let rows = query.query_map([self.port], |row| {
            let (at, event) = (Moment(row.get(1)?), row.get(2)?);
            Ok(RoomCode::read(&row.get::<_, String>(0)?).map(|room| (room, at, event)))
        })?;
        Ok(rows
            .filter_map(Result::transpose)
            .collect::<Result<_, _>>()?)
    }

    fn append(&self, room: RoomCode, at: Moment, event: String) -> Result<(), JournalError> {
        let own = Arc::new(Waiting {
            room,
            at,
            event,
            result: OnceLock::new(),
        });
        self.waiting.lock().push(own.clone());
        let mut connection = self.connection.lock();
        if let Some(result) = own.result.get() {
            return result.clone();
        }
        let batch = mem::take(&mut *self.waiting.lock());
        let result = self.commit(&mut connection, &batch);
        for it in batch {
            it.result.get_or_init(|| result.clone());
        }
        result
    }

    fn forget(&self, room: RoomCode) -> Result<(), JournalError> {
        let delete = "DELETE FROM events WHERE port = ? AND room = ?";
        let connection = self.connection.lock();
        connection.execute(delete, params![self.port, room.to_string()])?;
        Ok(connection.execute_batch(WIPE)?)
    }

    fn pulse(&self) -> Result<Moment, JournalError> {
        let query = "SELECT at FROM pulses WHERE port = ?";
        let at = self
            .connection
            .lock()
            .query_row(query, [self.port], |row| row.get(0));
        Ok(Moment(at.optional()?.unwrap_or_default()))
    }

    fn set_pulse(&self, at: Moment) -> Result<(), JournalError> {
        self.connection.lock().execute(
            "REPLACE INTO pulses VALUES (?, ?)",
            params![self.port, at.0],
        )?;
        Ok(())
    }
}
