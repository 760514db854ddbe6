//! Takes in records of an older format or from another file, and says what came.

use mm_config::PlayerName;
use mm_config::text::for_a_shell;
use mm_records::{Filter, Imported};
use mm_screen::{Block, Item, Report, Surface};
use mm_words::{Text, say};

use super::Session;
use super::holdings::{Holdings, games_and_attempts};

/// The most players of an import who are each named, and offered to the importer.
const PLAYERS_NAMED: usize = 3;

impl Session {
    /// If the records are of an older format, lets each activity add what they lack. A program
    /// calls this before anything else writes to them, which would hide that they are older.
    pub fn upgrade_older_records(&self) {
        let store = self.context.store();
        if store.is_of_an_older_format() {
            let mut boards = store.covered_by(&Filter::all()).unwrap_or_default();
            boards.reverse();
            (self.activities.iter()).for_each(|it| it.upgrade_records(&self.context, &boards));
        }
    }

    /// Upgrades what has been `imported`, and says what that was and whose it is.
    pub fn finish_import(&self, imported: &Imported) -> Report {
        for activity in self.activities.iter() {
            activity.upgrade_records(&self.context, &imported.to_upgrade);
            activity.reconcile(&self.context, &imported.set_aside);
        }
        let Imported {
            continued,
            known,
            unranked,
            bookmarks,
            ..
        } = *imported;
        let mut progress = games_and_attempts(imported.games, imported.attempts);
        progress.extend((bookmarks > 0).then(|| say!("held-bookmarks", count = bookmarks)));
        let lines = [
            Some(say!(
                "imported",
                added = Holdings {
                    progress,
                    rest: Vec::new()
                }
            )),
            (continued > 0).then(|| say!("import-continued", records = continued)),
            (known > 0).then(|| say!("import-known", records = known)),
            (unranked > 0).then(|| say!("import-unranked", records = unranked)),
        ];
        let renamed = (imported.renamed.iter()).map(|(old, new)| say!("import-renamed", old, new));
        let mut report =
            Report::of_text(say!("import"), lines.into_iter().flatten().chain(renamed));
        report.content.extend(self.whose(&imported.players));
        report
    }

    /// Says whose an import is, unless it is all the player's, and offers to make it theirs.
    fn whose(&self, players: &[PlayerName]) -> Vec<Block> {
        let own = self.context.people().now_called(self.context.player());
        if players.iter().all(|name| *name == own) {
            return Vec::new();
        }
        let offer = |other: &PlayerName| {
            // A player who has no name takes the one that their games have.
            let has_only_a_login = self.context.surface() == Surface::Pages
                && self.context.chosen_name().is_none()
                && !self.context.people().has(&own);
            let (old, new) = if own == PlayerName::default() || has_only_a_login {
                (&own, other)
            } else {
                (other, &own)
            };
            match self.context.surface() {
                Surface::Pages => Block::Step(
                    say!("make-them-mine", other),
                    Item::RENAME.link().with("old", old).with("new", new),
                ),
                _ => Block::plain(say!(
                    "how-to-make-them-mine",
                    other,
                    old = for_a_shell(old.as_str()),
                    new = for_a_shell(new.as_str())
                )),
            }
        };
        let names = match players.len() {
            ..=PLAYERS_NAMED => Text::all_of(players),
            count => say!("several-players", count),
        };
        let mut blocks = vec![Block::plain(say!("import-whose", players = names))];
        if players.len() <= PLAYERS_NAMED && !players.contains(&own) {
            blocks.extend(players.iter().map(offer));
        }
        blocks
    }
}
