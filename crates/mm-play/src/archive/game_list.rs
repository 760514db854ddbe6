use mm_records::{Filter, Page, Record, RecordId, StoreError, Stored};
use mm_words::{Text, say};

use crate::code::would_spoil;
use crate::{Lobby, Table};

/// One page of past games, newest first.
#[derive(Clone)]
pub struct GameList {
    lobby: Lobby,
    filter: Filter,
    size: u32,
    records: Vec<Stored>,
    has_more: bool,
}

impl GameList {
    /// The games on a page for a person.
    pub const SCREENFUL: u32 = 15;

    pub(super) fn read(
        lobby: &Lobby,
        filter: Filter,
        size: u32,
        past: Option<RecordId>,
    ) -> Result<Self, StoreError> {
        // One more than a page tells whether another follows.
        let page = Page::Newest {
            past,
            size: size.saturating_add(1),
        };
        let mut records = lobby.store().select(&filter, page)?;
        let has_more = records.len() > size as usize;
        records.truncate(size as usize);
        Ok(Self {
            lobby: lobby.clone(),
            filter,
            size,
            records,
            has_more,
        })
    }

    /// A row for each game. That of a daily code which the player has yet to play gives nothing away.
    ///
    /// # Errors
    /// What to say instead, if there is no game.
    pub fn table_text(&self) -> Result<Table, Text> {
        match self.records[..] {
            [] if self.filter == Filter::all() => Err(say!("no-games-yet")),
            [] => Err(say!("no-games-match")),
            _ => {
                let (now, is_hidden) =
                    (self.lobby.now(), |it: &Record| would_spoil(&self.lobby, it));
                Ok(Table::history_hiding(
                    &self.records,
                    now.time_zone(),
                    is_hidden,
                ))
            }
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
    ///
    /// # Errors
    /// The records cannot be read.
    pub fn older(&self) -> Result<Self, StoreError> {
        let past = self.records.last().map(|last| last.receipt.id);
        Self::read(&self.lobby, self.filter.clone(), self.size, past)
    }

    /// The id that the page of newer games [starts before](GameList::before), if there are any.
    ///
    /// # Errors
    /// The records cannot be read.
    pub fn newer(&self) -> Result<Option<RecordId>, StoreError> {
        let Some(first) = self.records.first() else {
            return Ok(None);
        };
        let page = Page::Oldest {
            past: Some(first.receipt.id),
            size: self.size,
        };
        let newer = self.lobby.store().select(&self.filter, page)?;
        Ok(newer
            .last()
            .map(|newest| RecordId(newest.receipt.id.0.saturating_add(1))))
    }

    /// The page that starts with the game before `id`.
    ///
    /// # Errors
    /// The records cannot be read.
    pub fn before(&self, id: RecordId) -> Result<Self, StoreError> {
        Self::read(&self.lobby, self.filter.clone(), self.size, Some(id))
    }
}
