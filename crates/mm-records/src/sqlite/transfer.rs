//! Records to and from another file.

use mm_words::{Text, say};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::bookmarks::Which;
use super::location::Location;
use super::{EVERY_PAGE, SqliteStore, merge, rivals};
use crate::{Filter, Imported, Record, Store, StoreError};

/// The copy gets its name only once it is whole.
pub(super) fn back_up(store: &SqliteStore, path: &Path) -> Result<(), StoreError> {
    let file = Text::verbatim(path.display());
    let unwritable = |error: io::Error| {
        store.notices.refusal(&match error.kind() {
            ErrorKind::AlreadyExists => say!("copy-exists", file),
            ErrorKind::NotFound => say!("copy-has-no-folder", file),
            kind => say!("copy-unwritable", file, cause = kind.to_string()),
        })
    };
    if path.symlink_metadata().is_ok() {
        return Err(unwritable(ErrorKind::AlreadyExists.into()));
    }
    let target = std::path::absolute(path).map_err(unwritable)?;
    let draft =
        tempfile::NamedTempFile::new_in(target.parent().unwrap_or(&target)).map_err(unwritable)?;
    store
        .database()
        .copy_into(&store.notices, draft.path(), path)?;
    // This leaves a notice of any row that is copied but cannot be read.
    store.select(&Filter::all(), EVERY_PAGE)?;
    draft.as_file().sync_all().map_err(unwritable)?;
    (draft.persist_noclobber(&target).map(drop)).map_err(|failed| unwritable(failed.error))
}

pub(super) fn import(store: &SqliteStore, path: &Path) -> Result<Imported, StoreError> {
    if !path
        .metadata()
        .is_ok_and(|found| found.len() > 0 && found.is_file())
    {
        let file = Text::verbatim(path.display());
        return Err(store.notices.refusal(&say!("import-missing", file)));
    }
    take_in(store, Location::OtherFile(path.to_owned()))
}

pub(super) fn take_in(store: &SqliteStore, source: Location) -> Result<Imported, StoreError> {
    let (other, language) = (SqliteStore::new(source), store.notices.language());
    other.set_language(language);
    let (sound, unsound): (Vec<_>, Vec<_>) =
        (other.select(&Filter::all(), EVERY_PAGE)?.into_iter())
            .partition(|stored| stored.record.replays());
    (other.notices).lose(|losses| {
        losses
            .games
            .extend(unsound.iter().map(|stored| stored.receipt.id.0))
    });
    // Its figures are not taken on trust either, and are worked out again.
    let unjudged = |record: Record| Record {
        skill: None,
        lost: None,
        ..record
    };
    let games: Vec<Record> = sound
        .into_iter()
        .map(|stored| unjudged(stored.record))
        .collect();
    let attempts = other.attempts(&Filter::all())?;
    let bookmarks = other.select_bookmarks(Which::All)?;
    let warning =
        (other.notices.losses().describe(&other.notices.name)).map(|lost| language.write(&lost));
    store.change(|connection| {
        let imported = merge::games(connection, &games, &store.notices)?;
        let unranked = rivals::rank_once(connection, &store.notices)?;
        Ok(Imported {
            bookmarks: merge::bookmarks(connection, &bookmarks)?,
            attempts: merge::attempts(connection, &attempts, &store.notices)?,
            warning: warning.clone(),
            unranked,
            ..imported
        })
    })
}
