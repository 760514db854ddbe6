//! Warnings about calls that succeed: damaged rows that were skipped, and long waits for a lock.

use std::collections::BTreeSet;

use mm_words::{Text, say};
use parking_lot::{Mutex, MutexGuard};

use super::location::Location;

/// The most games that a warning lists by number.
const MAX_LISTED: usize = 10;

/// The ids of the rows that could not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Losses {
    pub(super) games: BTreeSet<i64>,
    pub(super) attempts: BTreeSet<i64>,
    /// Whether the file's own structure is broken.
    pub(super) is_broken: bool,
}

impl Losses {
    /// A sentence on the damage to `file`, or `None` if nothing is wrong.
    pub(super) fn describe(&self, file: &Text) -> Option<Text> {
        let (count, attempts) = (self.games.len(), self.attempts.len());
        let named = self.games.iter().take(MAX_LISTED).map(Text::verbatim);
        let more = (count > MAX_LISTED).then(|| say!("so-many-more", more = count - MAX_LISTED));
        let numbers = Text::all_of(named.chain(more));
        let games = (count > 0).then(|| say!("lost-games", count, numbers));
        let attempts = (attempts > 0).then(|| say!("lost-attempts", attempts));
        match Text::all_of(games.into_iter().chain(attempts)) {
            lost if lost.is_empty() => self.is_broken.then(|| say!("damaged-in-part", file)),
            lost => Some(say!("damaged-with-losses", file, lost)),
        }
    }
}

/// The pending warnings. They have locks of their own, so they can be taken during a long wait.
#[derive(Default)]
pub(super) struct Notices {
    found: Mutex<Losses>,
    reported: Mutex<Losses>,
    waiting: Mutex<Option<Text>>,
}

impl Notices {
    pub(super) fn losses(&self) -> MutexGuard<'_, Losses> {
        self.found.lock()
    }

    pub(super) fn note_wait(&self, notice: Text) {
        *self.waiting.lock() = Some(notice);
    }

    /// Takes the next warning. Damage is reported first, and again only if more is found.
    pub(super) fn take(&self, location: &Location) -> Option<Text> {
        let (found, mut reported) = (self.losses(), self.reported.lock());
        if *found == *reported {
            return self.waiting.lock().take();
        }
        reported.clone_from(&found);
        Some(found.describe(&location.name())?.then(location.remedy()))
    }
}
