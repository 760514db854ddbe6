//! The versions of the file format, and the migrations between them.

use rusqlite::Connection;

use super::error::{DatabaseError, Result};

/// Step N takes a database from version N to N + 1. A released step is never edited.
pub(super) const MIGRATIONS: &[&str] = &[
    include_str!("v1.sql"),
    include_str!("v2.sql"),
    include_str!("v3.sql"),
    include_str!("v4.sql"),
];

/// The format of an open database. Reading never migrates, so that an old file opens at once, even
/// if it is read-only. The first write migrates it.
#[derive(Clone, Copy)]
pub(super) struct Format(pub(super) usize);

impl Format {
    pub(super) const CURRENT: Self = Self(MIGRATIONS.len());

    pub(super) fn has_attempts(self) -> bool {
        self.0 >= 2
    }

    pub(super) fn has_bookmarks(self) -> bool {
        self.0 >= 3
    }

    pub(super) fn has_players(self) -> bool {
        self.0 >= 4
    }

    /// Whether it has the time of each save, and an index of the games by their start.
    pub(super) fn has_times(self) -> bool {
        self.0 >= 4
    }

    /// `column` for a query, or `NULL` if it came with a later format than this one.
    pub(super) fn column(self, column: &'static str) -> &'static str {
        let since = match column {
            "lost" | "lost_proven" | "bout" => 2,
            "board_key" | "state" | "undos" => 3,
            "kind" | "against" | "against_key" | "saved" => 4,
            _ => 1,
        };
        if self.0 >= since { column } else { "NULL" }
    }
}

/// Marks a file as this program's: `MMDB`.
const APPLICATION_ID: i32 = 0x4d4d_4442;

/// The number of migrations that have been applied, which is 0 for an empty database.
pub(super) fn version(connection: &Connection, steps: &[&str]) -> Result<usize> {
    let (version, owner, tables): (u32, i32, u32) = connection
        .prepare_cached("SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id")?
        .query_row([], |row| row.try_into())?;
    match (version as usize, owner, tables) {
        (0, 0, 0) => Ok(0),
        (known, APPLICATION_ID, _) | (known, 0, 0) if known > steps.len() => {
            Err(DatabaseError::Newer(version))
        }
        (known @ 1.., APPLICATION_ID, _) => Ok(known),
        _ => Err(DatabaseError::Foreign),
    }
}

/// Applies the missing migrations. The caller's transaction makes that atomic.
pub(super) fn migrate(connection: &Connection, steps: &[&str]) -> Result<()> {
    for (taken, step) in (1u32..).zip(steps).skip(version(connection, steps)?) {
        connection.execute_batch(step)?;
        connection.pragma_update(None, "user_version", taken)?;
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEXT: &str = "ALTER TABLE variants ADD COLUMN note TEXT DEFAULT 'kept'";

    fn current() -> Connection {
        let connection = Connection::open_in_memory().unwrap();
        migrate(&connection, MIGRATIONS).unwrap();
        connection
            .execute(
                "INSERT INTO variants VALUES (1, 'pegs', '', 4, 12, 1, 1, 0)",
                [],
            )
            .unwrap();
        connection
    }

    #[test]
    fn a_new_step_is_taken_once_and_keeps_the_data() {
        let (connection, steps) = (current(), [MIGRATIONS, &[NEXT]].concat());
        migrate(&connection, &steps).unwrap();
        migrate(&connection, &steps).unwrap();
        assert_eq!(
            connection.query_row("SELECT note FROM variants", [], |row| row.get(0)),
            Ok("kept".to_owned())
        );
        assert!(matches!(
            version(&connection, MIGRATIONS),
            Err(DatabaseError::Newer(_))
        ));
    }

    #[test]
    fn a_step_that_fails_leaves_the_old_version() {
        let mut connection = current();
        assert!(
            migrate(
                &connection.transaction().unwrap(),
                &[MIGRATIONS, &[NEXT, "NONSENSE"]].concat()
            )
            .is_err()
        );
        assert_eq!(version(&connection, MIGRATIONS).unwrap(), MIGRATIONS.len());
    }
}
