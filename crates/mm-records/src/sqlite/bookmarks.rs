//! The table of bookmarks.

use rusqlite::{Connection, Row, params, params_from_iter};

use super::error::DatabaseError;
use super::schema::Format;
use super::{read, write};
use crate::{BoardKey, Bookmark, Filter, GameKind, Receipt, Record, Retention, Revision};

/// Which bookmarks are meant.
#[derive(Clone, Copy)]
pub(super) enum Which<'a> {
    All,
    Of(BoardKey),
    Resumable,
    StartingWith(&'a str),
}

/// Newest first. One that cannot be read is left out, and its board then opens afresh.
pub(super) fn select(
    connection: &Connection,
    format: Format,
    which: Which<'_>,
) -> Result<Vec<(Revision, Bookmark)>, DatabaseError> {
    if !format.has_bookmarks() {
        return Ok(Vec::new());
    }
    let (condition, value) = match which {
        Which::All => ("true", None),
        Which::Of(key) => ("board_key = ?", Some(key.to_string())),
        Which::StartingWith(start) => ("instr(state, ?) = 1", Some(start.to_owned())),
        Which::Resumable => ("retention = ?", Some(Retention::Resumable.to_string())),
    };
    let query = format!("SELECT * FROM bookmarks WHERE {condition} ORDER BY id DESC");
    let mut statement = connection.prepare_cached(&query)?;
    let rows = statement.query_map(params_from_iter(value), |row| Ok(bookmark(row)))?;
    Ok(rows
        .filter_map(Result::transpose)
        .collect::<Result<_, _>>()?)
}

fn bookmark(row: &Row<'_>) -> Option<(Revision, Bookmark)> {
    let text = |column: &str| row.get_ref(column).ok()?.as_str().ok();
    let bookmark = Bookmark {
        key: text("board_key")?.parse().ok()?,
        player: text("player")?.parse().ok()?,
        game: text("game").and_then(GameKind::named),
        retention: Retention::named(text("retention")?)?,
        state: text("state")?.to_owned(),
    };
    Some((Revision(row.get("revision").ok()?), bookmark))
}

/// Whether the board `key` stands as it did for a writer who has `seen` that state of it.
fn is_as_seen(
    connection: &Connection,
    key: BoardKey,
    seen: Option<&str>,
) -> Result<bool, DatabaseError> {
    if read::count(connection, Format::CURRENT, &Filter::all().key(key))? > 0 {
        return Ok(false);
    }
    let stored = select(connection, Format::CURRENT, Which::Of(key))?.pop();
    Ok(stored.is_none_or(|(_, stored)| match seen {
        Some(seen) => stored.state == seen,
        None => stored.retention == Retention::Passing,
    }))
}

/// `None` if the board is no longer as it was `seen`.
pub(super) fn put(
    connection: &Connection,
    seen: Option<&str>,
    bookmark: &Bookmark,
) -> Result<Option<()>, DatabaseError> {
    if !is_as_seen(connection, bookmark.key, seen)? {
        return Ok(None);
    }
    let replace = "REPLACE INTO bookmarks (board_key, player, game, retention, state, revision)
        VALUES (?, ?, ?, ?, ?, (SELECT coalesce(max(revision), 0) FROM games))";
    connection.prepare_cached(replace)?.execute(params![
        bookmark.key.to_string(),
        bookmark.player.as_str(),
        bookmark.game.map(GameKind::name),
        bookmark.retention.name(),
        bookmark.state,
    ])?;
    let prune = "DELETE FROM bookmarks WHERE id IN
        (SELECT id FROM bookmarks WHERE retention = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
    let passing = params![Retention::Passing.name(), Bookmark::MOST_PASSING];
    connection.prepare_cached(prune)?.execute(passing)?;
    Ok(Some(()))
}

/// `None` if the board is no longer as it was `seen`.
pub(super) fn start_record(
    connection: &Connection,
    seen: Option<&str>,
    record: &Record,
) -> Result<Option<Receipt>, DatabaseError> {
    if let Some(key) = record.key {
        if !is_as_seen(connection, key, seen)? {
            return Ok(None);
        }
        remove(connection, key)?;
    }
    write::insert(connection, record).map(Some)
}

pub(super) fn remove(connection: &Connection, key: BoardKey) -> Result<(), DatabaseError> {
    let mut statement = connection.prepare_cached("DELETE FROM bookmarks WHERE board_key = ?")?;
    statement.execute([key.to_string()])?;
    Ok(())
}

/// The keys of the bookmarks that go with the games of `filter`.
pub(super) fn covered(
    connection: &Connection,
    format: Format,
    filter: &Filter,
) -> Result<Vec<BoardKey>, DatabaseError> {
    let mut all = select(connection, format, Which::All)?;
    all.retain(|(_, bookmark)| filter.covers_board(&bookmark.player, bookmark.game));
    Ok(all.into_iter().map(|(_, bookmark)| bookmark.key).collect())
}
