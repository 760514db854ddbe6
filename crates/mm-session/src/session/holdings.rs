//! What the records hold, gain and lose, in words. It is said in one way for every activity.

use mm_config::PlayerName;
use mm_config::text::for_a_shell;
use mm_records::{Bookmark, Filter, Imported, Retention, StoreError};
use mm_screen::{Block, Emphasis, Item, Report, Surface};
use mm_words::{Text, ToText, say};

use super::Session;

/// The most players of an import who are each offered to the importer.
const PLAYERS_OFFERED: usize = 3;

/// All that some of the records hold, with a phrase for each kind of thing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Holdings {
    /// What a player would miss: games, lessons, results and the like.
    progress: Vec<Text>,
    /// What only an old address or the next visit to the pages would miss.
    rest: Vec<Text>,
}

impl Holdings {
    /// Whether there is nothing at all.
    pub fn is_empty(&self) -> bool {
        self.progress.is_empty() && self.rest.is_empty()
    }

    /// What a player would miss, if there is any such thing.
    pub fn progress(&self) -> Option<Text> {
        (!self.progress.is_empty()).then(|| Text::all_of(&self.progress))
    }
}

/// `1 record, 2 lessons and 400 results from friends`.
impl ToText for Holdings {
    fn to_text(&self) -> Text {
        match self.is_empty() {
            true => say!("held-records", records = 0_u64),
            false => Text::all_of(self.progress.iter().chain(&self.rest)),
        }
    }
}

fn games_and_attempts(records: u64, attempts: u64) -> Vec<Text> {
    let records = (records > 0).then(|| say!("held-records", records));
    let attempts = (attempts > 0).then(|| say!("held-attempts", attempts));
    records.into_iter().chain(attempts).collect()
}

impl Session {
    /// All that clearing the records of `filter` would delete.
    pub fn holdings(&self, filter: &Filter) -> Result<Holdings, StoreError> {
        let store = self.context.store();
        let mut progress =
            games_and_attempts(store.count(filter)?, store.attempts(filter)?.len() as u64);
        let (boards, choices): (Vec<Bookmark>, Vec<_>) =
            (store.covered_by(filter)?.into_iter()).partition(|it| it.game.is_some());
        let (begun, others): (Vec<_>, Vec<_>) = boards
            .into_iter()
            .partition(|it| it.retention == Retention::Resumable);
        let mut unnamed = others.len();
        for (count, words) in self
            .activities
            .iter()
            .flat_map(|it| it.count_bookmarks(&others))
        {
            unnamed = unnamed.saturating_sub(count);
            progress.extend((count > 0).then_some(words));
        }
        progress.extend((!begun.is_empty()).then(|| say!("held-begun", count = begun.len())));
        let rest = [
            (unnamed > 0).then(|| say!("held-boards", count = unnamed)),
            (!choices.is_empty()).then(|| say!("held-choices")),
        ];
        Ok(Holdings {
            progress,
            rest: rest.into_iter().flatten().collect(),
        })
    }

    /// If the records are of an older format, lets each activity add what they lack. A program
    /// calls this before anything else writes to them, which would hide that they are older.
    pub fn upgrade_older_records(&self) {
        if self.context.store().is_of_an_older_format() {
            self.upgrade_records();
        }
    }

    fn upgrade_records(&self) {
        self.activities
            .iter()
            .for_each(|it| it.upgrade_records(&self.context));
    }

    /// Upgrades what has been `imported`, and says what that was and whose it is.
    pub fn finish_import(&self, imported: &Imported) -> Report {
        self.upgrade_records();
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
        let mut report = Report::of_text(say!("import"), lines.into_iter().flatten());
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
            let (old, new) = if own == PlayerName::default() {
                (&own, other)
            } else {
                (other, &own)
            };
            match self.context.surface() {
                Surface::Pages => Block::Step(
                    say!("make-them-mine", other),
                    Item::RENAME.link().with("old", old).with("new", new),
                ),
                _ => Block::text(
                    Emphasis::Plain,
                    say!(
                        "how-to-make-them-mine",
                        other,
                        old = for_a_shell(old.as_str()),
                        new = for_a_shell(new.as_str())
                    ),
                ),
            }
        };
        let mut blocks = vec![Block::text(
            Emphasis::Plain,
            say!("import-whose", players = Text::all_of(players)),
        )];
        if players.len() <= PLAYERS_OFFERED && !players.contains(&own) {
            blocks.extend(players.iter().map(offer));
        }
        blocks
    }
}
