//! What a player should be told of a store that is doing as it was asked.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mm_words::{Language, Text, say};

use crate::StoreError;

/// A warning names no more games than this.
const NAMED: usize = 10;

/// Tells the player something at once, and says whether it could.
pub(super) type Listener = dyn Fn(&str) -> bool + Send + Sync;

/// What could not be read.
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
        let named = self.games.iter().take(NAMED).map(Text::verbatim);
        let more = (count > NAMED).then(|| say!("so-many-more", more = count - NAMED));
        let games = (count > 0).then(|| {
            say!(
                "lost-games",
                count,
                numbers = Text::all_of(named.chain(more))
            )
        });
        let attempts = (attempts > 0).then(|| say!("lost-attempts", attempts));
        match Text::all_of(games.into_iter().chain(attempts)) {
            lost if lost.is_empty() => self.is_broken.then(|| say!("damaged-in-part", file)),
            lost => Some(say!("damaged-with-losses", file, lost)),
        }
    }
}

/// The notices have a lock of their own, so they can be asked while the database is waited for.
#[derive(Default)]
pub(super) struct Notices {
    /// That of the database.
    pub(super) name: Text,
    remedy: Text,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    found: Losses,
    told: Losses,
    waiting: Option<String>,
    language: Language,
    listener: Option<Arc<Listener>>,
}

impl Notices {
    pub(super) fn new(name: Text, remedy: Text) -> Self {
        Self {
            name,
            remedy,
            ..Self::default()
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn set_language(&self, language: Language) {
        self.state().language = language;
    }

    pub(super) fn language(&self) -> Language {
        self.state().language
    }

    pub(super) fn refusal(&self, reason: &Text) -> StoreError {
        StoreError::Unavailable(self.language().write(reason))
    }

    pub(super) fn listen(&self, listener: Arc<Listener>) {
        self.state().listener = Some(listener);
    }

    pub(super) fn lose(&self, note: impl FnOnce(&mut Losses)) {
        note(&mut self.state().found);
    }

    pub(super) fn losses(&self) -> Losses {
        self.state().found.clone()
    }

    pub(super) fn wait(&self, seconds: u64) {
        let notice = say!(self.language() => "store-waiting", file = self.name, seconds);
        let listener = self.state().listener.clone();
        if !listener.is_some_and(|tell| tell(&notice)) {
            self.state().waiting = Some(notice);
        }
    }

    pub(super) fn take(&self) -> Option<String> {
        let mut state = self.state();
        if state.found == state.told {
            return state.waiting.take();
        }
        state.told = state.found.clone();
        let damage = state.found.describe(&self.name)?;
        Some(state.language.write(&damage.then(&self.remedy)))
    }
}
