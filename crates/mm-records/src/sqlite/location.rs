//! Where a database is, and how a connection to it is made.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use mm_words::{Text, say};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB, OpenFlags};

use super::error::{DatabaseError, Result};

/// SQLite's smallest page. SQLite would treat some shorter files as empty, and overwrite them.
const SMALLEST_FILE: u64 = 512;
/// The name of the file within a virtual file system.
const VIRTUAL_FILE: &str = "records.db";

#[derive(Default)]
pub(super) enum Location {
    #[default]
    Memory,
    File(PathBuf),
    /// A file in the SQLite virtual file system (VFS) of this name.
    Virtual(String),
    /// A file to import, which is only read.
    OtherFile(PathBuf),
    /// The bytes of a file to import.
    OtherBytes(Vec<u8>),
    /// No place to keep records, for this reason.
    Unavailable(Text),
}

impl Location {
    /// The path, for a real file.
    pub(super) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::OtherFile(path) => Some(path),
            _ => None,
        }
    }

    /// The name by which messages call the database.
    pub(super) fn name(&self) -> Text {
        match self {
            Self::File(path) | Self::OtherFile(path) => Text::verbatim(path.display()),
            Self::Memory | Self::Unavailable(_) => say!("store-in-memory"),
            Self::Virtual(_) => say!("store-of-site"),
            Self::OtherBytes(_) => say!("that-file"),
        }
    }

    /// A sentence on how to repair a database that is partly damaged.
    pub(super) fn remedy(&self) -> Text {
        match self {
            Self::Virtual(_) => say!("site-store-remedy"),
            _ => say!("store-remedy"),
        }
    }

    /// `error` as a sentence, with a remedy that is possible at this location.
    pub(super) fn explain(&self, error: DatabaseError) -> Text {
        use DatabaseError::*;
        let file = self.name();
        match (self, error) {
            (Self::Unavailable(reason), _) => reason.clone(),
            (Self::OtherFile(_) | Self::OtherBytes(_), Damaged | Foreign) => {
                say!("nothing-to-import", file)
            }
            // A virtual file system has no folder, so the usual remedies do not apply.
            (Self::Virtual(_), Full) => say!("site-store-full", file),
            (Self::Virtual(_), Damaged | Foreign) => say!("site-store-damaged", file),
            (Self::Virtual(_), Other(cause)) => say!("site-store-unusable", file, cause),
            (Self::Virtual(_), HalfSaved | Moved | ReadOnly) => say!("site-store-unwritable", file),
            (_, Damaged) => say!("store-damaged", file),
            (_, Foreign) => say!("store-foreign", file),
            (_, Moved) => say!("store-moved", file),
            (_, HalfSaved) => say!("store-half-saved", file),
            (_, Newer(format)) => say!("store-newer", file, format),
            (_, ReadOnly) => say!("store-read-only", file),
            (_, Full) => say!("store-full", file),
            (_, Locked) => say!("store-locked", file),
            (_, Other(cause)) => say!("store-unusable", file, cause),
            (_, Copy(path, cause)) => {
                say!("copy-failed", file = Text::verbatim(path.display()), cause)
            }
        }
    }

    /// Whether it is a file that was never written, which reading must not create.
    pub(super) fn is_missing(&self) -> Result<bool> {
        Ok(self.path().map(size).transpose()? == Some(0))
    }

    pub(super) fn connect(&self) -> Result<Connection> {
        let writing = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        let connection = match self {
            Self::Memory => return Ok(Connection::open_in_memory()?),
            Self::Unavailable(reason) => return Err(DatabaseError::Other(reason.clone())),
            Self::File(path) => open_file(path, writing)?,
            Self::Virtual(name) => {
                Connection::open_with_flags_and_vfs(VIRTUAL_FILE, writing, name.as_str())
                    .map_err(|_| DatabaseError::Other(say!("cannot-be-opened")))?
            }
            Self::OtherFile(path) => open_file(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?,
            Self::OtherBytes(bytes) if (bytes.len() as u64) < SMALLEST_FILE => {
                return Err(DatabaseError::Damaged);
            }
            Self::OtherBytes(bytes) => {
                let mut connection = Connection::open_in_memory()?;
                // SQLite opens no file in WAL mode from memory, and only these two bytes mark one.
                let plain = bytes[..18].chain(&[1, 1][..]).chain(&bytes[20..]);
                connection.deserialize_read_exact(MAIN_DB, plain, bytes.len(), true)?;
                connection
            }
        };
        connection.pragma_update(None, "secure_delete", true)?;
        // The schema of an imported file is untrusted, so it may not run code.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
        Ok(connection)
    }
}

fn open_file(path: &Path, access: OpenFlags) -> Result<Connection> {
    if (1..SMALLEST_FILE).contains(&size(path)?) {
        return Err(DatabaseError::Damaged);
    }
    // An absolute path cannot be taken for a `file:` address.
    let path = std::path::absolute(path)?;
    let flags = access | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    Ok(Connection::open_with_flags(path, flags)?)
}

/// The length of the file at `path`; 0 if there is none.
fn size(path: &Path) -> Result<u64> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(found.len()),
        Ok(_) => Err(DatabaseError::Other(say!("not-a-file"))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(0),
        Err(error) => Err(error.into()),
    }
}
