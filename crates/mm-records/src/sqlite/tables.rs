//! The context that every query and statement runs in.

use rusqlite::{Connection, Params};

use super::error::Result;
use super::notices::Notices;
use super::schema::Format;

/// The tables of a database, inside one transaction. Each table's module adds its methods.
pub(super) struct Tables<'a> {
    pub(super) connection: &'a Connection,
    /// Always the current format when writing.
    pub(super) format: Format,
    /// Collects the ids of rows that cannot be read.
    pub(super) notices: &'a Notices,
}

impl Tables<'_> {
    /// Runs a statement through the statement cache, and returns the number of rows changed.
    pub(super) fn execute(&self, statement: &str, values: impl Params) -> Result<u64> {
        Ok(self.connection.prepare_cached(statement)?.execute(values)? as u64)
    }
}
