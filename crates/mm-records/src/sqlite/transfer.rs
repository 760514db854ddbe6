//! Backup and import.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::Path;

use mm_words::{Text, say};

use super::SqliteStore;
use super::bookmarks::Which;
use super::database::Database;
use super::location::Location;
use super::merge::Contents;
use crate::{
    Attempts, Bookmark, Filter, Imported, Page, Players, SaveTime, Store, StoreError, Stored,
    Transfer,
};

impl Transfer for SqliteStore {
    /// The copy is written to a temporary file, and renamed once it is complete.
    fn back_up(&self, path: &Path) -> Result<(), StoreError> {
        self.check_available()?;
        let file = Text::verbatim(path.display());
        let unwritable = |error: io::Error| {
            StoreError::Unavailable(match error.kind() {
                ErrorKind::AlreadyExists => say!("copy-exists", file),
                ErrorKind::NotFound => say!("copy-has-no-folder", file),
                kind => say!("copy-unwritable", file, cause = kind.to_string()),
            })
        };
        if path.symlink_metadata().is_ok() {
            return Err(unwritable(ErrorKind::AlreadyExists.into()));
        }
        let target = std::path::absolute(path).map_err(unwritable)?;
        let folder = target.parent().unwrap_or(&target);
        let draft = tempfile::NamedTempFile::new_in(folder).map_err(unwritable)?;
        self.run(|database| database.copy_into(draft.path(), path))?;
        // This leaves a notice of any row that is copied but cannot be read.
        self.select(&Filter::all(), Page::Every)?;
        draft.as_file().sync_all().map_err(unwritable)?;
        (draft.persist_noclobber(&target).map(drop)).map_err(|failed| unwritable(failed.error))
    }

    fn import(&self, path: &Path) -> Result<Imported, StoreError> {
        self.check_available()?;
        if !path.metadata().is_ok_and(|it| it.len() > 0 && it.is_file()) {
            let file = Text::verbatim(path.display());
            return Err(StoreError::Unavailable(say!("import-missing", file)));
        }
        self.merge(&Self::new(Location::OtherFile(path.to_owned())))
    }

    fn snapshot(&self) -> Result<Vec<u8>, StoreError> {
        self.run(Database::snapshot)
    }

    fn import_bytes(&self, file: Vec<u8>) -> Result<Imported, StoreError> {
        self.check_available()?;
        self.merge(&Self::new(Location::OtherBytes(file)))
    }
}

/// Before format 4 a bookmark had no time. It gets that of the last game which was saved before it.
fn date_by_games(bookmarks: &mut [(SaveTime, Bookmark)], games: &[Stored]) {
    let times: BTreeMap<_, _> = (games.iter().filter(|_| !bookmarks.is_empty()))
        .map(|it| (it.saved.revision, it.saved.microseconds))
        .collect();
    for (saved, _) in bookmarks.iter_mut().filter(|it| it.0.microseconds == 0) {
        saved.microseconds = times
            .range(..=saved.revision)
            .next_back()
            .map_or(0, |it| *it.1);
    }
}

impl SqliteStore {
    /// Lets an unavailable store give its own reason before another file is looked at.
    fn check_available(&self) -> Result<(), StoreError> {
        match &*self.location {
            Location::Unavailable(reason) => Err(StoreError::Unavailable(reason.clone())),
            _ => Ok(()),
        }
    }

    fn merge(&self, other: &Self) -> Result<Imported, StoreError> {
        // The other file is untrusted: its games must replay, and are judged again.
        let mut games = Vec::new();
        for mut stored in other.select(&Filter::all(), Page::Every)? {
            let Stored {
                receipt,
                record,
                saved,
            } = &mut stored;
            if record.replays() {
                (record.skill, record.lost) = (None, None);
                if saved.microseconds == 0 {
                    saved.microseconds = record.started.as_microsecond();
                }
                games.push(stored);
            } else {
                other.notices.losses().games.insert(receipt.id.0);
            }
        }
        let mut bookmarks = other.read(|tables| tables.bookmarks(Which::All))?;
        date_by_games(&mut bookmarks, &games);
        let contents = Contents {
            games,
            players: other.identities()?,
            attempts: other.attempts(&Filter::all())?,
            bookmarks,
        };
        let warning = other.notices.losses().describe(&other.location.name());
        Ok(Imported {
            warning,
            ..self.write(|tables| tables.merge(&contents))?
        })
    }
}
