//! Recovers the rows of a file that has damaged pages.

use rusqlite::types::Value;
use rusqlite::{Connection, Row, params_from_iter};

use super::error::Result;
use super::notices::Notices;
use super::schema::{self, Format, MIGRATIONS};

/// Give up on a table after this many consecutive unreadable ids.
const LONGEST_GAP: i64 = 20_000;

/// Copies every readable row into a database in memory. It fails if no game is readable.
pub(super) fn salvage(broken: &Connection, notices: &Notices) -> Result<Connection> {
    // This has SQLite read a file that is shorter than its header says. Nothing is written.
    broken.pragma_update(None, "writable_schema", true)?;
    let version = schema::version(broken, MIGRATIONS)?;
    let mut copy = Connection::open_in_memory()?;
    // A game whose rules are lost is copied anyway, and reported when it is read.
    copy.pragma_update(None, "foreign_keys", false)?;
    let filling = copy.transaction()?;
    schema::migrate(&filling, &MIGRATIONS[..version])?;
    let last_game = "SELECT seq FROM sqlite_sequence WHERE name = 'games'";
    let last_game: Option<i64> = broken.query_row(last_game, [], |row| row.get(0)).ok();
    copy_table(broken, &filling, "variants", None)?;
    let games = copy_table(broken, &filling, "games", last_game)?;
    if Format(version).has_attempts() {
        copy_table(broken, &filling, "attempts", None)?;
    }
    if Format(version).has_bookmarks() {
        copy_table(broken, &filling, "bookmarks", None)?;
    }
    if Format(version).has_players() {
        copy_table(broken, &filling, "players", None)?;
    }
    filling.query_row("SELECT id FROM games LIMIT 1", [], |_| Ok(()))?;
    filling.commit()?;
    notices.losses().is_broken = true;
    notices.losses().games.extend(games);
    Ok(copy)
}

/// Copies the readable rows of `table`, and returns the ids up to `last` that were lost.
fn copy_table(
    from: &Connection,
    to: &Connection,
    table: &str,
    last: Option<i64>,
) -> Result<Vec<i64>> {
    let mut select = from.prepare(&format!("SELECT * FROM {table} WHERE id > ? ORDER BY id"))?;
    let columns = select.column_count();
    let placeholders = vec!["?"; columns].join(",");
    let mut insert = to.prepare(&format!("INSERT INTO {table} VALUES ({placeholders})"))?;
    let mut copy = |row: &Row<'_>, past: i64| {
        let id = row.get(0).ok().filter(|&id: &i64| id > past)?;
        let values: Option<Vec<Value>> = (0..columns).map(|at| row.get(at).ok()).collect();
        insert.execute(params_from_iter(values?)).ok().map(|_| id)
    };
    let (mut past, mut reached, mut lost) = (0_i64, 0_i64, Vec::new());
    // A gap in the ids is of deleted rows, unless damage has been met in it.
    let mut has_met_damage = false;
    let gap = |after: i64, before: i64| (after..before).skip(1).take(LONGEST_GAP as usize);
    'table: while past.saturating_sub(reached) < LONGEST_GAP && last.is_none_or(|last| past < last)
    {
        let mut rows = select.query([past])?;
        while let Ok(row) = rows.next() {
            match row.map(|row| copy(row, reached)) {
                None => break 'table,
                Some(None) => has_met_damage = true,
                Some(Some(id)) => {
                    if std::mem::take(&mut has_met_damage) {
                        lost.extend(gap(reached, id));
                    }
                    (reached, past) = (id, past.max(id));
                }
            }
        }
        (past, has_met_damage) = (past.saturating_add(1), true);
    }
    if let Some(last) = last.filter(|_| has_met_damage) {
        lost.extend(gap(reached, last.saturating_add(1)));
    }
    Ok(lost)
}
