//! What every kind of game has in its record beside its moves.

use std::sync::Arc;

use jiff::Timestamp;
use mm_records::{Moves, Opponent, Outcome, Record, RecordId, Seat, Stored};
use mm_words::{Text, say};

use super::Slot;
use crate::{Link, Lobby, Refusal};

/// The record of a game that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FinalRecord {
    /// Its number, unless it could not be saved.
    pub id: Option<RecordId>,
    /// The game.
    pub record: Record,
}

impl FinalRecord {
    /// A sentence that says where the game is kept.
    pub fn whereabouts(&self) -> Text {
        match self.id {
            Some(id) => say!("saved-as", id),
            None => say!("not-saved"),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Ledger {
    pub(crate) lobby: Lobby,
    pub(crate) slot: Slot,
    pub(crate) started: Timestamp,
    pub(crate) hints: u32,
    pub(crate) undos: u32,
    /// The last save before this state of the game.
    saved: Option<Arc<Stored>>,
}

impl Ledger {
    /// The ledger of a game with no move, which has any hints that its `slot` holds.
    pub(crate) fn new(lobby: Lobby, slot: Slot) -> Self {
        Self {
            started: lobby.now().timestamp(),
            hints: slot.state().get_or_default("hints"),
            undos: slot.state().get_or_default("undos"),
            lobby,
            slot,
            saved: None,
        }
    }

    pub(crate) fn resume(lobby: Lobby, stored: &Stored) -> Self {
        let mut stored = stored.clone();
        // A game in play has no figures, so they must not make it look changed.
        (stored.record.skill, stored.record.lost) = (None, None);
        Self {
            lobby,
            slot: Slot::of(stored.clone().into()),
            started: stored.record.started,
            hints: stored.record.hints,
            undos: stored.record.undos,
            saved: Some(Arc::new(stored)),
        }
    }

    /// The number of its record, if a save has ever worked.
    pub(crate) fn id(&self) -> Option<RecordId> {
        self.saved.as_ref().map(|stored| stored.receipt.id)
    }

    /// A link to the game: by its number if it has one, and otherwise as `opening` describes it.
    pub(crate) fn link(&self, opening: Link) -> Link {
        (self.id().map_or(opening, Link::to_game)).with_board(self.slot.key())
    }

    /// `record` with its id, if it is of a game that is over.
    pub(crate) fn close(&self, record: Record) -> Option<FinalRecord> {
        let saved = self.saved.as_ref().map(|stored| &stored.record);
        let is_saved =
            saved.is_some_and(|it| it.moves == record.moves && it.outcome == record.outcome);
        let id = self.id().filter(|_| is_saved);
        (record.outcome != Outcome::Unfinished).then_some(FinalRecord { id, record })
    }

    /// An unfinished, unranked record.
    pub(crate) fn record(&self, seat: Seat, opponent: &str, moves: Moves, state: &Link) -> Record {
        let (player, opponent) = (self.lobby.player().clone(), Opponent::new(opponent));
        let mut record = Record::new(player, self.started, seat, opponent, moves);
        (record.hints, record.undos) = (self.hints, self.undos);
        record.key = Some(self.slot.key());
        record.state = state.to_string();
        record
    }

    /// Brings the store into line with `record`, where `None` is a game that has none.
    pub(crate) fn save(&self, record: Option<Record>) -> Result<Self, Refusal> {
        let from = self.saved.as_deref();
        if from.map(|stored| &stored.record) == record.as_ref() {
            return Ok(self.clone());
        }
        Ok(Self {
            saved: self.slot.record(&self.lobby, from, record)?.map(Arc::new),
            ..self.clone()
        })
    }
}
