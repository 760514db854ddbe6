use std::sync::Arc;

use jiff::Timestamp;
use mm_link::{Link, LinkKind};
use mm_records::{Moves, Opponent, Outcome, Record, RecordId, Seat, Stored};
use mm_screen::FinalRecord;
use serde::{Deserialize, Serialize};

use super::slot::Slot;
use crate::error::Refusal;

/// What every kind of game keeps in its record beside its moves, and the saving of that record.
#[derive(Clone)]
pub struct GameLog {
    /// Where the game is saved.
    pub slot: Slot,
    /// When it began.
    pub started: Timestamp,
    /// The help that has been taken.
    pub aids: Aids,
    /// The last save before this state of the game.
    saved: Option<Arc<Stored>>,
}

/// The help that a game's record counts. Until it has a record, this is part of its bookmark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    /// The hints that were taken.
    pub hints: u32,
    /// The moves that were taken back.
    pub undos: u32,
}

impl GameLog {
    /// The log of the game in `slot`, as far as that has been saved.
    pub fn new(slot: Slot) -> Self {
        let (mut started, mut aids) =
            (slot.context().now().timestamp(), slot.state().parse_state());
        let mut saved = slot.stored();
        if let Some(Stored { record, .. }) = &mut saved {
            // A game in play has no figures, so they must not make it look changed.
            (record.skill, record.lost) = (None, None);
            let (hints, undos) = (record.hints, record.undos);
            (started, aids) = (record.started, Aids { hints, undos });
        }
        Self {
            slot,
            started,
            aids,
            saved: saved.map(Arc::new),
        }
    }

    /// The number of its record, if a save has ever worked.
    pub fn id(&self) -> Option<RecordId> {
        self.saved.as_ref().map(|stored| stored.receipt.id)
    }

    /// A link to the game: by its number if it has one, and otherwise as `opening` describes it.
    pub fn link(&self, opening: Link) -> Link {
        let by_number = self.id().map(|id| Link::to_game(LinkKind::SAVED, id));
        by_number.unwrap_or(opening).with_board(self.slot.key())
    }

    /// `record` with its number, if it is of a game that is over.
    pub fn final_record(&self, record: Record) -> Option<FinalRecord> {
        let saved = self.saved.as_ref().map(|stored| &stored.record);
        let is_saved =
            saved.is_some_and(|it| it.moves == record.moves && it.outcome == record.outcome);
        let id = self.id().filter(|_| is_saved);
        (record.outcome != Outcome::Unfinished).then_some(FinalRecord { id, record })
    }

    /// An unfinished, unranked record of `moves`. `state` is what they do not show.
    pub fn record(&self, seat: Seat, opponent: &str, moves: Moves, state: &Link) -> Record {
        let player = self.slot.context().player().clone();
        let mut record = Record::new(player, self.started, seat, Opponent::new(opponent), moves);
        (record.hints, record.undos) = (self.aids.hints, self.aids.undos);
        (record.key, record.state) = (Some(self.slot.key()), state.to_string());
        record
    }

    /// Makes the store hold `record`, where `None` is a game that has none.
    pub fn save(&self, record: Option<Record>) -> Result<Self, Refusal> {
        let (mut next, from) = (self.clone(), self.saved.as_deref());
        if from.map(|stored| &stored.record) != record.as_ref() {
            next.saved = self.slot.record(from, record)?.map(Arc::new);
        }
        Ok(next)
    }
}
