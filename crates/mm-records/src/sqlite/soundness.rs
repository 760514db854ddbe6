//! The check that comes before a first write, and before a backup.
//!
//! SQLite's `quick_check` verifies the structure of every page, but not that an index agrees with
//! its table, which is just what a copy taken in mid-save gets wrong. `integrity_check` does, but
//! it looks up every row. So each index of `games` is compared with its table by checksum.

use rusqlite::Connection;

use super::error::{DatabaseError, Result};
use super::schema::{self, MIGRATIONS};

/// A checksum of a row, for the indexes that hold its revision.
const REVISION_SUM: &str = "id * revision % 1000003 + 1";

/// For each index: the format that added it, its name, the rows that it covers, and their checksum.
const INDEXES: [(usize, &str, &str, &str); 6] = [
    (1, "games_by_revision", "true", REVISION_SUM),
    (
        1,
        "unfinished_games",
        "outcome = 'unfinished'",
        REVISION_SUM,
    ),
    (1, "daily_games", "daily IS NOT NULL", "id"),
    (2, "match_games", "bout IS NOT NULL", "id"),
    (3, "games_by_key", "board_key IS NOT NULL", "id"),
    (4, "games_by_start", "true", "id + started % 1000003"),
];

fn passes(connection: &Connection, pragma: &str) -> Result<()> {
    let verdict: String = connection.query_row(pragma, [], |row| row.get(0))?;
    (verdict == "ok")
        .then_some(())
        .ok_or(DatabaseError::Damaged)
}

pub(super) fn check_pages(connection: &Connection) -> Result<()> {
    passes(connection, "PRAGMA quick_check(1)")
}

pub(super) fn check_indexes(connection: &mut Connection) -> Result<()> {
    let snapshot = connection.transaction()?;
    let version = schema::version(&snapshot, MIGRATIONS)?;
    if version == 0 {
        return Ok(());
    }
    passes(&snapshot, "PRAGMA integrity_check(variants)")?;
    let indexes: Vec<_> = INDEXES.iter().filter(|it| it.0 <= version).collect();
    let total = |&&(_, _, rows, sum)| format!("total({sum}) FILTER (WHERE {rows})");
    let totals = indexes.iter().map(total).collect::<Vec<_>>().join(", ");
    let query = format!("SELECT {totals} FROM games NOT INDEXED");
    let in_table: Vec<f64> = snapshot.query_row(&query, [], |row| {
        (0..indexes.len()).map(|column| row.get(column)).collect()
    })?;
    for ((_, name, rows, sum), expected) in indexes.into_iter().zip(in_table) {
        let query = format!("SELECT total({sum}) FROM games INDEXED BY {name} WHERE {rows}");
        if snapshot.query_row(&query, [], |row| row.get::<_, f64>(0))? != expected {
            return Err(DatabaseError::Damaged);
        }
    }
    Ok(())
}
