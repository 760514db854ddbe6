use jiff::Timestamp;
use jiff::civil::Date;
use mm_records::{
    Filter, Moves, Opponent, Outcome, Ranking, Receipt, Record, RecordId, Seat, StoreError, Stored,
};

use crate::{Lobby, Refusal};

/// The record of a game that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FinalRecord {
    /// Its number, unless it could not be saved.
    pub id: Option<RecordId>,
    /// The game.
    pub record: Record,
}

/// What every kind of game has in its record beside its moves, and the saving of that record.
#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) lobby: Lobby,
    started: Timestamp,
    pub(crate) hints: u32,
    pub(crate) ranking: Ranking,
    pub(crate) daily: Option<Date>,
    pub(crate) given_up: bool,
    receipt: Option<Receipt>,
    /// Whether the last save failed.
    behind: bool,
}

impl Entry {
    pub(crate) fn new(lobby: Lobby) -> Self {
        let started = lobby.now().timestamp();
        Self {
            lobby,
            started,
            hints: 0,
            ranking: Ranking::Unranked,
            daily: None,
            given_up: false,
            receipt: None,
            behind: false,
        }
    }

    pub(crate) fn resume(
        lobby: Lobby,
        Stored {
            receipt, record, ..
        }: &Stored,
    ) -> Self {
        let Record {
            started,
            hints,
            ranking,
            daily,
            ..
        } = *record;
        Self {
            started,
            hints,
            ranking,
            daily,
            given_up: record.outcome == Outcome::Abandoned,
            receipt: Some(*receipt),
            ..Self::new(lobby)
        }
    }

    /// `record` with its id, if it is of a game that is over.
    pub(crate) fn close(&self, record: Record) -> Option<FinalRecord> {
        let id = self
            .receipt
            .filter(|_| !self.behind)
            .map(|receipt| receipt.id);
        (record.outcome != Outcome::Unfinished).then_some(FinalRecord { id, record })
    }

    pub(crate) fn record(
        &self,
        seat: Seat,
        opponent: &str,
        moves: Moves,
        outcome: Outcome,
    ) -> Record {
        let mut record = Record::new(
            self.lobby.player().clone(),
            self.started,
            seat,
            Opponent::new(opponent),
            moves,
        );
        (record.outcome, record.hints, record.ranking, record.daily) =
            (outcome, self.hints, self.ranking, self.daily);
        record
    }

    /// Brings the store into line with `record`, where `None` is a game that leaves none.
    ///
    /// A failure is only a warning. Each save holds the whole game, so the next one that works makes up for it.
    pub(crate) fn save(&mut self, record: Option<&Record>) -> Result<(), Refusal> {
        let store = self.lobby.store();
        let saved = match (self.receipt, record) {
            (None, None) => return Ok(()),

            (None, Some(record)) => store.insert(record).map(Some),
            (Some(receipt), Some(record)) => store.update(receipt, record).map(Some),
            (Some(receipt), None) => {
                store
                    .delete(&Filter::all().receipt(receipt))
                    .and_then(|deleted| {
                        if deleted == 0 {
                            Err(StoreError::Conflict)
                        } else {
                            Ok(None)
                        }
                    })
            }
        };
        self.behind = saved.is_err();
        match saved {
            Ok(receipt) => {
                self.receipt = receipt;
                self.lobby.trouble().note(None);
            }
            Err(StoreError::Conflict) => return Err(Refusal::Overtaken),
            Err(error) => self.lobby.trouble().note(Some(error)),
        }
        Ok(())
    }
}
