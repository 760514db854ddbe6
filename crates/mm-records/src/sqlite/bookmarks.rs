//! The table of bookmarks.

use mm_config::PlayerName;
use rusqlite::{Row, params_from_iter};

use super::columns::text;
use super::error::Result;
use super::tables::Tables;
use super::write::now;
use crate::{BoardKey, Bookmark, Filter, GameKind, Receipt, Record, Retention, SaveTime};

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
    pub(super) fn bookmarks(&self, which: Which<'_>) -> Result<Vec<(SaveTime, Bookmark)>> {
        if !self.format.has_bookmarks() {
            return Ok(Vec::new());
        }
        let (condition, value) = match which {
            Which::All => ("true", None),
            Which::Of(key) => ("board_key = ?", Some(key.to_string())),
            Which::StartingWith(start) => ("instr(state, ?) = 1", Some(start.to_owned())),
            Which::Resumable => ("retention = ?", Some(Retention::Resumable.to_string())),
        };
        let saved = self.format.column("saved");
        let query = format!(
            "SELECT *, coalesce({saved}, 0) AS time FROM bookmarks WHERE {condition} ORDER BY time DESC, id DESC"
        );
        let mut statement = self.connection.prepare_cached(&query)?;
        let rows = statement.query_and_then(params_from_iter(value), |row| Ok(bookmark(row)))?;
        rows.filter_map(Result::transpose).collect()
    }

    /// Whether nobody else has written to the board `key` since the writer read the state `seen`.
    /// If the writer names its `owner`, a change of that name counts too.
    fn is_as_seen(
        &self,
        key: BoardKey,
        seen: Option<&str>,
        owner: Option<&PlayerName>,
    ) -> Result<bool> {
        if self.has_game(key)? {
            return Ok(false);
        }
        let stored = self.bookmarks(Which::Of(key))?.pop();
        Ok(stored.is_none_or(|(_, stored)| match seen {
            Some(seen) => stored.state == seen && owner.is_none_or(|it| *it == stored.player),
            None => stored.retention == Retention::Passing,
        }))
    }

    pub(super) fn has_game(&self, key: BoardKey) -> Result<bool> {
        Ok(self.count_games(&Filter::all().key(key))? > 0)
    }

    /// Returns `false`, and saves nothing, on a conflict.
    pub(super) fn put_bookmark(&self, seen: Option<&str>, bookmark: &Bookmark) -> Result<bool> {
        let is_free =
            self.is_as_seen(bookmark.key, seen, bookmark.game.map(|_| &bookmark.player))?;
        if is_free {
            self.replace_bookmark(bookmark, now())?;
        }
        Ok(is_free)
    }

    pub(super) fn replace_bookmark(&self, bookmark: &Bookmark, at: SaveTime) -> Result<()> {
        let replace =
            "REPLACE INTO bookmarks (board_key, player, game, retention, state, saved, revision)
            VALUES (?, ?, ?, ?, ?, ?, (SELECT coalesce(max(revision), 0) FROM games))";
        let values = (
            bookmark.key.to_string(),
            bookmark.player.as_str(),
            bookmark.game.map(GameKind::name),
            bookmark.retention.name(),
            &bookmark.state,
            at.microseconds,
        );
        self.execute(replace, values)?;
        let prune = "DELETE FROM bookmarks WHERE id IN
            (SELECT id FROM bookmarks WHERE retention = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.execute(prune, (Retention::Passing.name(), MAX_PASSING))
            .map(drop)
    }

    /// Returns `None`, and saves nothing, on a conflict.
    pub(super) fn start_game(&self, seen: Option<&str>, game: &Record) -> Result<Option<Receipt>> {
        if let Some(key) = game.key {
            if !self.is_as_seen(key, seen, Some(&game.player))? {
                return Ok(None);
            }
            self.remove_bookmark(key)?;
        }
        self.insert_game(game, now()).map(Some)
    }

    pub(super) fn remove_bookmark(&self, key: BoardKey) -> Result<u64> {
        let delete = "DELETE FROM bookmarks WHERE board_key = ?";
        self.execute(delete, [key.to_string()])
    }

    /// The bookmarks that are deleted with the games of `filter`.
    pub(super) fn covered_bookmarks(&self, filter: &Filter) -> Result<Vec<Bookmark>> {
        let mut all = self.bookmarks(Which::All)?;
        all.retain(|(_, bookmark)| filter.covers_board(&bookmark.player, bookmark.game));
        Ok(all.into_iter().map(|(_, bookmark)| bookmark).collect())
    }
}

fn bookmark(row: &Row<'_>) -> Option<(SaveTime, Bookmark)> {
    let bookmark = Bookmark {
        key: text(row, "board_key")?.parse().ok()?,
        player: text(row, "player")?.parse().ok()?,
        game: text(row, "game").and_then(GameKind::named),
        retention: Retention::named(text(row, "retention")?)?,
        state: text(row, "state")?.to_owned(),
    };
    let (microseconds, revision) = (row.get("time").ok()?, row.get("revision").ok()?);
    Some((
        SaveTime {
            microseconds,
            revision,
        },
        bookmark,
    ))
}
