//! The table of bookmarks.

use rusqlite::{Row, params_from_iter};

use super::columns::text;
use super::error::Result;
use super::tables::Tables;
use crate::{BoardKey, Bookmark, Filter, GameKind, Receipt, Record, Retention, Revision};

/// The most [passing](Retention::Passing) bookmarks that are kept.
const MAX_PASSING: u32 = 500;

/// Selects bookmarks.
#[derive(Clone, Copy)]
pub(super) enum Which<'a> {
    All,
    Of(BoardKey),
    Resumable,
    StartingWith(&'a str),
}

impl Tables<'_> {
    /// Newest first. A damaged bookmark is skipped, so its board starts afresh.
    pub(super) fn bookmarks(&self, which: Which<'_>) -> Result<Vec<(Revision, Bookmark)>> {
        if !self.format.has_bookmarks() {
            return Ok(Vec::new());
        }
        let (condition, value) = match which {
            Which::All => ("true", None),
            Which::Of(key) => ("board_key = ?", Some(key.to_string())),
            Which::StartingWith(start) => ("instr(state, ?) = 1", Some(start.to_owned())),
            Which::Resumable => ("retention = ?", Some(Retention::Resumable.to_string())),
        };
        let query = format!("SELECT * FROM bookmarks WHERE {condition} ORDER BY id DESC");
        let mut statement = self.connection.prepare_cached(&query)?;
        let rows = statement.query_and_then(params_from_iter(value), |row| Ok(bookmark(row)))?;
        rows.filter_map(Result::transpose).collect()
    }

    /// Whether nobody else has written to the board `key` since the writer read the state `seen`.
    fn is_as_seen(&self, key: BoardKey, seen: Option<&str>) -> Result<bool> {
        if self.count_games(&Filter::all().key(key))? > 0 {
            return Ok(false);
        }
        let stored = self.bookmarks(Which::Of(key))?.pop();
        Ok(stored.is_none_or(|(_, stored)| match seen {
            Some(seen) => stored.state == seen,
            None => stored.retention == Retention::Passing,
        }))
    }

    /// Returns `false`, and saves nothing, on a conflict.
    pub(super) fn put_bookmark(&self, seen: Option<&str>, bookmark: &Bookmark) -> Result<bool> {
        if !self.is_as_seen(bookmark.key, seen)? {
            return Ok(false);
        }
        let replace = "REPLACE INTO bookmarks (board_key, player, game, retention, state, revision)
            VALUES (?, ?, ?, ?, ?, (SELECT coalesce(max(revision), 0) FROM games))";
        let values = (
            bookmark.key.to_string(),
            bookmark.player.as_str(),
            bookmark.game.map(GameKind::name),
            bookmark.retention.name(),
            &bookmark.state,
        );
        self.execute(replace, values)?;
        let prune = "DELETE FROM bookmarks WHERE id IN
            (SELECT id FROM bookmarks WHERE retention = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.execute(prune, (Retention::Passing.name(), MAX_PASSING))?;
        Ok(true)
    }

    /// Returns `None`, and saves nothing, on a conflict.
    pub(super) fn start_game(&self, seen: Option<&str>, game: &Record) -> Result<Option<Receipt>> {
        if let Some(key) = game.key {
            if !self.is_as_seen(key, seen)? {
                return Ok(None);
            }
            self.remove_bookmark(key)?;
        }
        self.insert_game(game).map(Some)
    }

    pub(super) fn remove_bookmark(&self, key: BoardKey) -> Result<u64> {
        let delete = "DELETE FROM bookmarks WHERE board_key = ?";
        self.execute(delete, [key.to_string()])
    }

    /// The keys of the bookmarks that are deleted with the games of `filter`.
    pub(super) fn covered_bookmarks(&self, filter: &Filter) -> Result<Vec<BoardKey>> {
        let mut all = self.bookmarks(Which::All)?;
        all.retain(|(_, bookmark)| filter.covers_board(&bookmark.player, bookmark.game));
        Ok(all.into_iter().map(|(_, bookmark)| bookmark.key).collect())
    }
}

fn bookmark(row: &Row<'_>) -> Option<(Revision, Bookmark)> {
    let bookmark = Bookmark {
        key: text(row, "board_key")?.parse().ok()?,
        player: text(row, "player")?.parse().ok()?,
        game: text(row, "game").and_then(GameKind::named),
        retention: Retention::named(text(row, "retention")?)?,
        state: text(row, "state")?.to_owned(),
    };
    Some((Revision(row.get("revision").ok()?), bookmark))
}
