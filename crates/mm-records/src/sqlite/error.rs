use std::io;
use std::path::PathBuf;

use mm_words::{Text, say};
use rusqlite::{ErrorCode, ffi};

pub(super) type Result<T> = std::result::Result<T, DatabaseError>;

/// Why a database cannot be used.
#[derive(Debug)]
pub(super) enum DatabaseError {
    Damaged,
    Foreign,
    Moved,
    HalfSaved,
    Newer(u32),
    ReadOnly,
    Full,
    Locked,
    Other(Text),
    /// Writing a backup to this path failed. The database itself is fine.
    Copy(PathBuf, Text),
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // No code means a value of the wrong type, and `Unknown` a missing table or column.
            None
            | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                Self::Damaged
            }
            Some(ErrorCode::ReadOnly) => {
                match error.sqlite_error().map(|cause| cause.extended_code.get()) {
                    Some(ffi::SQLITE_READONLY_DBMOVED) => Self::Moved,
                    Some(ffi::SQLITE_READONLY_ROLLBACK) => Self::HalfSaved,
                    _ => Self::ReadOnly,
                }
            }
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::CannotOpen) => Self::Other(say!("cannot-be-opened")),
            Some(_) => Self::Other(Text::verbatim(error)),
        }
    }
}

impl From<io::Error> for DatabaseError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull => Self::Full,
            io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Other(Text::verbatim(error)),
        }
    }
}
