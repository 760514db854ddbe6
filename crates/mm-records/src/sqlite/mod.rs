//! The [`Store`] on SQLite.

mod attempts;
mod bookmarks;
mod columns;
mod database;
mod error;
mod likeness;
mod location;
mod merge;
mod notices;
mod players;
mod read;
mod recognition;
mod rivals;
mod salvage;
mod schema;
mod soundness;
mod tables;
mod transfer;
mod variants;
mod write;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use mm_config::PlayerName;
use mm_words::Text;
use parking_lot::Mutex;

use self::bookmarks::Which;
use self::database::Database;
pub use self::database::create_private_folder;
use self::location::Location;
use self::notices::Notices;
use self::players::drawn_id;
use self::schema::Format;
use self::tables::Tables;
use self::write::now;
use crate::history::Histories;
use crate::{
    Attempt, Attempts, BoardKey, Bookmark, Bookmarks, Durability, Filter, History, Identity, Page,
    PlayerId, Players, Receipt, Record, SaveTime, Store, StoreError, Stored,
};

/// Records in an SQLite database, which any number of programs may use at once.
///
/// Nothing is opened until it is needed, and reading creates nothing. A file that is broken,
/// foreign or from a newer version is never written to. What cannot be read is left out, with a
/// [notice](Store::take_notice).
pub struct SqliteStore {
    database: Mutex<Database>,
    // These two are shared with the database, so that they can be used without waiting for it.
    location: Arc<Location>,
    notices: Arc<Notices>,
    /// The ids that have been handed out to players who are not saved yet.
    unsaved_ids: Mutex<HashMap<PlayerName, PlayerId>>,
}

impl SqliteStore {
    /// The store in the file at `path`.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self::new(Location::File(path.into()))
    }

    /// A store that is gone when it is dropped.
    pub fn in_memory() -> Self {
        Self::new(Location::Memory)
    }

    /// The store in the virtual file system that is registered with SQLite as `name`, such as a
    /// browser's. It uses neither the system's files nor its threads.
    pub fn in_vfs(name: &str) -> Self {
        Self::new(Location::Virtual(name.to_owned()))
    }

    /// A store with nowhere to keep records. Every call fails with `reason`.
    pub fn unavailable(reason: Text) -> Self {
        Self::new(Location::Unavailable(reason))
    }

    /// Closes the file until it is next needed, for a file system that has one user at a time.
    pub fn release(&self) {
        if self.durability() == Durability::Kept {
            self.database.lock().connection = None;
        }
    }

    /// Puts the bytes of a [snapshot](crate::Transfer::snapshot) in place of all that a store in
    /// memory holds. It is for a host that has no files, and keeps snapshots instead.
    ///
    /// # Errors
    /// The bytes cannot be taken in.
    pub fn load(&self, snapshot: &[u8]) -> Result<(), StoreError> {
        self.run(|database| database.load(snapshot))
    }

    /// A count that changes whenever this store writes anything.
    pub fn changes(&self) -> u64 {
        let database = self.database.lock();
        database
            .connection
            .as_ref()
            .map_or(0, |connection| connection.total_changes())
    }

    /// Sets a callback that is given a notice when a wait for another program gets long. If `tell`
    /// returns `false`, the notice is kept for [`Store::take_notice`].
    #[must_use]
    pub fn on_wait(self, tell: impl Fn(&Text) -> bool + Send + Sync + 'static) -> Self {
        self.database.lock().on_wait = Some(Box::new(tell));
        self
    }

    fn new(location: Location) -> Self {
        let database = Database::new(location);
        Self {
            location: database.location.clone(),
            notices: database.notices.clone(),
            database: Mutex::new(database),
            unsaved_ids: Mutex::default(),
        }
    }

    fn run<T>(&self, work: impl Fn(&mut Database) -> error::Result<T>) -> Result<T, StoreError> {
        let result = self.database.lock().retrying(work);
        result.map_err(|error| StoreError::Unavailable(self.location.explain(error)))
    }

    fn read<T: Default>(
        &self,
        query: impl Fn(&Tables<'_>) -> error::Result<T>,
    ) -> Result<T, StoreError> {
        self.run(|database| database.read(&query))
    }

    fn write<T>(&self, change: impl Fn(&Tables<'_>) -> error::Result<T>) -> Result<T, StoreError> {
        self.run(|database| database.write(&change))
    }

    /// Writes something of `player`'s, and with it their id, if that is not saved yet.
    fn write_for<T>(
        &self,
        player: &PlayerName,
        change: impl Fn(&Tables<'_>) -> error::Result<T>,
    ) -> Result<T, StoreError> {
        let mut identity = Identity::named(player.clone());
        identity.ids.extend(self.unsaved_ids.lock().get(player));
        let result =
            self.write(|tables| tables.add_identity(&identity).and_then(|()| change(tables)))?;
        self.unsaved_ids.lock().remove(player);
        Ok(result)
    }

    /// Deleting nothing must not create or migrate the file, so this is asked first.
    fn has_games_or_bookmarks(&self, filter: &Filter) -> Result<bool, StoreError> {
        Ok(!self.covered_by(filter)?.is_empty() || self.count(filter)? > 0)
    }
}

fn delete_games_and_bookmarks(tables: &Tables<'_>, filter: &Filter) -> error::Result<u64> {
    for bookmark in tables.covered_bookmarks(filter)? {
        tables.remove_bookmark(bookmark.key)?;
    }
    tables.delete_games(filter)
}

impl Store for SqliteStore {
    fn insert(&self, record: &Record) -> Result<Receipt, StoreError> {
        self.write_for(&record.player, |tables| tables.insert_game(record, now()))
    }

    fn update(&self, receipt: Receipt, record: &Record) -> Result<Receipt, StoreError> {
        match self.write(|tables| tables.update_game(receipt, record, now()))? {
            Some(receipt) => Ok(receipt),
            None if self.database.lock().was_moved => self.insert(record),
            None => Err(StoreError::Conflict),
        }
    }

    fn annotate(&self, receipt: Receipt, record: &Record) -> Result<(), StoreError> {
        self.write(|tables| tables.annotate_game(receipt, record))
    }

    fn select(&self, filter: &Filter, page: Page) -> Result<Vec<Stored>, StoreError> {
        self.read(|tables| tables.games(filter, page))
    }

    fn histories(&self, filter: &Filter) -> Result<Vec<History>, StoreError> {
        self.read(|tables| {
            let mut histories = Histories::default();
            tables.for_each_game(filter, Page::Every, |stored| histories.add(stored.record))?;
            Ok(histories.finish())
        })
    }

    fn count(&self, filter: &Filter) -> Result<u64, StoreError> {
        self.read(|tables| tables.count_games(filter))
    }

    fn delete(&self, filter: &Filter) -> Result<u64, StoreError> {
        match self.has_games_or_bookmarks(filter)? {
            true => self.write(|tables| delete_games_and_bookmarks(tables, filter)),
            false => Ok(0),
        }
    }

    fn clear(&self, filter: &Filter) -> Result<(), StoreError> {
        if !self.has_games_or_bookmarks(filter)? && self.attempts(filter)?.is_empty() {
            return Ok(());
        }
        self.write(|tables| {
            delete_games_and_bookmarks(tables, filter)?;
            tables.delete_attempts(filter)?;
            for player in tables.identities()? {
                if filter.covers_board(&player.name, None) {
                    tables.forget_player(&player.name)?;
                }
            }
            Ok(())
        })
    }

    fn take_notice(&self) -> Option<Text> {
        self.notices.take(&self.location)
    }

    fn durability(&self) -> Durability {
        match *self.location {
            Location::Memory => Durability::InMemory,
            _ => Durability::Kept,
        }
    }

    fn is_of_an_older_format(&self) -> bool {
        self.read(|tables| Ok(tables.format.0 < Format::CURRENT.0)) == Ok(true)
    }
}

impl Attempts for SqliteStore {
    fn insert_attempt(&self, attempt: &Attempt) -> Result<(), StoreError> {
        self.write_for(&attempt.player, |tables| tables.insert_attempt(attempt))
    }

    fn attempts(&self, filter: &Filter) -> Result<Vec<Attempt>, StoreError> {
        let found = self.read(|tables| tables.attempts(filter))?;
        Ok(found.into_iter().map(|(_, attempt)| attempt).collect())
    }
}

impl Players for SqliteStore {
    fn identities(&self) -> Result<Vec<Identity>, StoreError> {
        self.read(|tables| tables.identities())
    }

    fn id_of(&self, name: &PlayerName) -> PlayerId {
        let known = self
            .identities()
            .unwrap_or_default()
            .into_iter()
            .find(|it| it.name == *name);
        let unsaved = || {
            *self
                .unsaved_ids
                .lock()
                .entry(name.clone())
                .or_insert_with(drawn_id)
        };
        known
            .and_then(|it| it.ids.first().copied())
            .unwrap_or_else(unsaved)
    }

    fn enrol(&self, name: &PlayerName) -> Result<PlayerId, StoreError> {
        self.write_for(name, |_| Ok(())).map(|()| self.id_of(name))
    }
    fn rename(&self, old: &PlayerName, new: &PlayerName) -> Result<(), StoreError> {
        self.write_for(old, |tables| tables.rename_player(old, new))
    }
}

impl Bookmarks for SqliteStore {
    fn bookmark(&self, key: BoardKey) -> Result<Option<Bookmark>, StoreError> {
        let found = self.read(|tables| tables.bookmarks(Which::Of(key)))?.pop();
        Ok(found.map(|(_, bookmark)| bookmark))
    }

    fn resumable(&self) -> Result<Vec<(SaveTime, Bookmark)>, StoreError> {
        self.read(|tables| tables.bookmarks(Which::Resumable))
    }

    fn covered_by(&self, filter: &Filter) -> Result<Vec<Bookmark>, StoreError> {
        self.read(|tables| tables.covered_bookmarks(filter))
    }

    fn starting_with(&self, start: &str) -> Result<Vec<Bookmark>, StoreError> {
        let found = self.read(|tables| tables.bookmarks(Which::StartingWith(start)))?;
        Ok(found.into_iter().map(|(_, bookmark)| bookmark).collect())
    }

    fn put(&self, seen: Option<&str>, bookmark: &Bookmark) -> Result<(), StoreError> {
        let is_saved = self.write_for(&bookmark.player, |tables| {
            tables.put_bookmark(seen, bookmark)
        })?;
        is_saved.then_some(()).ok_or(StoreError::Conflict)
    }

    fn start_record(&self, seen: Option<&str>, record: &Record) -> Result<Receipt, StoreError> {
        let receipt = self.write_for(&record.player, |tables| tables.start_game(seen, record))?;
        receipt.ok_or(StoreError::Conflict)
    }
}
