//! The table of players, and the renaming of one throughout the other tables.

use std::collections::HashMap;

use super::columns::{self, text};
use super::error::Result;
use super::tables::Tables;
use crate::{Filter, Identity, Page, PlayerId, Stage};
use mm_config::PlayerName;
use mm_core::Dice;

/// Five bytes tell the people of any class apart, and keep a link short.
pub(super) fn drawn_id() -> PlayerId {
    PlayerId(Dice::new().below(1 << 40))
}

impl Tables<'_> {
    /// In the order in which they came. A damaged row is skipped.
    pub(super) fn identities(&self) -> Result<Vec<Identity>> {
        let (mut all, mut places) = (Vec::<Identity>::new(), HashMap::new());
        if !self.format.has_players() {
            return Ok(all);
        }
        let mut statement = self
            .connection
            .prepare_cached("SELECT * FROM players ORDER BY id")?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            let name_in = |column: &str| text(row, column)?.parse::<PlayerName>().ok();
            let Some(name) = name_in("player") else {
                continue;
            };
            let place = *places.entry(name).or_insert_with_key(|name| {
                all.push(Identity::named(name.clone()));
                all.len() - 1
            });
            let (player, id) = (&mut all[place], text(row, "player_id"));
            player
                .ids
                .extend(id.and_then(|id| id.parse::<PlayerId>().ok()));
            player.former_names.extend(name_in("former_name"));
            player.names_elsewhere.extend(name_in("name_elsewhere"));
        }
        Ok(all)
    }

    /// Adds whatever `identity` has that is new. A player who would have no id is given one.
    pub(super) fn add_identity(&self, identity: &Identity) -> Result<()> {
        let (all, name) = (self.identities()?, &identity.name);
        let known = all.iter().find(|it| it.name == *name);
        let is_new = |id: &PlayerId| all.iter().all(|it| !it.ids.contains(id));
        let mut ids = Vec::from_iter(identity.ids.iter().copied().filter(is_new));
        if ids.is_empty() && known.is_none() {
            ids.push(drawn_id());
        }
        for id in ids {
            self.execute(
                "INSERT OR IGNORE INTO players (player, player_id) VALUES (?, ?)",
                (name.as_str(), id.to_string()),
            )?;
        }
        let is_new = |old: &&PlayerName| {
            *old != name && known.is_none_or(|it| !it.former_names.contains(old))
        };
        for old in identity.former_names.iter().filter(is_new) {
            let insert = "INSERT INTO players (player, former_name) VALUES (?, ?)";
            self.execute(insert, (name.as_str(), old.as_str()))?;
        }
        let is_new = |old: &&PlayerName| *old != name && known.is_none_or(|it| !it.answers_to(old));
        for old in identity.names_elsewhere.iter().filter(is_new) {
            let insert = "INSERT INTO players (player, name_elsewhere) VALUES (?, ?)";
            self.execute(insert, (name.as_str(), old.as_str()))?;
        }
        Ok(())
    }

    /// Every way in which `name` is spelt in `table`, which has no column of folded names.
    fn spellings(&self, table: &str, name: &PlayerName) -> Result<Vec<String>> {
        let mut statement = self
            .connection
            .prepare(&format!("SELECT DISTINCT player FROM {table}"))?;
        let all = statement
            .query_map([], |row| row.get::<_, String>(0))?
            .flatten();
        Ok(all.filter(|it| it.parse().as_ref() == Ok(name)).collect())
    }

    pub(super) fn forget_player(&self, name: &PlayerName) -> Result<()> {
        for spelling in self.spellings("players", name)? {
            self.execute("DELETE FROM players WHERE player = ?", [spelling])?;
        }
        Ok(())
    }

    pub(super) fn rename_player(&self, old: &PlayerName, new: &PlayerName) -> Result<()> {
        // The new revisions keep a window that has a game open from saving it under the old name.
        // Bookmarks rise with them, so that Resume keeps its order.
        let rise: i64 = self.connection.query_row(
            "SELECT coalesce(max(revision), 0) FROM games",
            [],
            |row| row.get(0),
        )?;
        let games = "UPDATE games SET player = ?, player_key = ?, revision = revision + ? WHERE player_key = ?";
        self.execute(games, (new.as_str(), new.key(), rise, old.key()))?;
        for spelling in self.spellings("bookmarks", old)? {
            self.execute(
                "UPDATE bookmarks SET revision = revision + ? WHERE player = ?",
                (rise, spelling),
            )?;
        }
        let rivals = "UPDATE games SET against = ?, against_key = ? WHERE against_key = ?";
        self.execute(rivals, (new.as_str(), new.key(), old.key()))?;
        for stored in self.games(&Filter::all().stage(Stage::InAMatch), Page::Every)? {
            let renamed = stored
                .record
                .renamed(|name| if name == old { new } else { name }.clone());
            let progress = renamed.in_match.as_ref().map(columns::write_match);
            self.execute(
                "UPDATE games SET bout = ? WHERE id = ?",
                (progress, stored.receipt.id.0),
            )?;
        }
        for table in ["attempts", "bookmarks", "players"] {
            for spelling in self.spellings(table, old)? {
                self.execute(
                    &format!("UPDATE {table} SET player = ? WHERE player = ?"),
                    (new.as_str(), spelling),
                )?;
            }
        }
        self.add_identity(&Identity {
            former_names: vec![old.clone()],
            ..Identity::named(new.clone())
        })?;
        self.unrank_rivals().map(drop)
    }
}
