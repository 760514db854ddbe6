use mm_records::{Filter, Page, Record, RecordId, StoreError, Stored};
use mm_screen::Table;
use mm_words::{Text, say};

use crate::context::Context;

/// One page of past games, newest first.
#[derive(Clone)]
pub struct GameList {
    context: Context,
    filter: Filter,
    size: u32,
    records: Vec<Stored>,
    has_more: bool,
}

impl GameList {
    /// The games on a page for a person.
    pub const SCREENFUL: u32 = 15;

    pub(super) fn read(
        context: &Context,
        filter: Filter,
        size: u32,
        past: Option<RecordId>,
    ) -> Result<Self, StoreError> {
        // One more than a page tells whether another follows.
        let page = Page::Newest {
            past,
            size: size.saturating_add(1),
        };
        let mut records = context.store().select(&filter, page)?;
        let has_more = records.len() > size as usize;
        records.truncate(size as usize);
        Ok(Self {
            context: context.clone(),
            filter,
            size,
            records,
            has_more,
        })
    }

    /// A row for each game. That of a daily code which the player has yet to play gives nothing away.
    /// If there is no game, the error says so.
    pub fn table(&self) -> Result<Table, Text> {
        let (day_of, archive) = (
            |time| self.context.local_time(time).date(),
            self.context.archive(),
        );
        let is_hidden = |record: &Record| archive.would_spoil(record);
        match self.records[..] {
            [] if self.filter == Filter::all() => Err(say!("no-games-yet")),
            [] => Err(say!("no-games-match")),
            _ => Ok(Table::history(&self.records, day_of, is_hidden)),
        }
    }

    /// The number of the game in each row.
    pub fn ids(&self) -> Vec<RecordId> {
        self.records
            .iter()
            .map(|stored| stored.receipt.id)
            .collect()
    }

    /// Whether there are older games.
    pub fn has_more(&self) -> bool {
        self.has_more
    }

    /// The page after this one.
    pub fn older(&self) -> Result<Self, StoreError> {
        let past = self.records.last().map(|last| last.receipt.id);
        Self::read(&self.context, self.filter.clone(), self.size, past)
    }

    /// The page of newer games, if there are any: the game that it [starts after](GameList::before),
    /// or `None` for the first page.
    pub fn newer(&self) -> Result<Option<Option<RecordId>>, StoreError> {
        let Some(first) = self.records.first() else {
            return Ok(None);
        };
        let page = Page::Oldest {
            past: Some(first.receipt.id),
            size: self.size.saturating_add(1),
        };
        let newer = self.context.store().select(&self.filter, page)?;
        let before = newer
            .get(self.size as usize)
            .map(|stored| stored.receipt.id);
        Ok((!newer.is_empty()).then_some(before))
    }

    /// The page that starts with the game before `id`.
    pub fn before(&self, id: RecordId) -> Result<Self, StoreError> {
        Self::read(&self.context, self.filter.clone(), self.size, Some(id))
    }
}
