//! What the records hold, in words. It is said in one way for every activity.

use mm_records::{Bookmark, Filter, Retention, StoreError};
use mm_words::{Text, ToText, say};

use super::Session;

/// All that some of the records hold, with a phrase for each kind of thing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Holdings {
    /// What a player would miss: games, lessons, results and the like.
    pub(super) progress: Vec<Text>,
    /// What only an old address or the next visit to the pages would miss.
    pub(super) rest: Vec<Text>,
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

pub(super) fn games_and_attempts(records: u64, attempts: u64) -> Vec<Text> {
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
        let (begun, others): (Vec<_>, Vec<_>) = boards.into_iter().partition(|it| {
            it.retention == Retention::Resumable && !self.has_run_out(&it.state.as_str().into())
        });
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
}
