//! What every kind of game has in its record beside its moves, and the saving of that record.

use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;
use jiff::civil::Date;
use mm_records::{
    Bout, Filter, Moves, Opponent, Outcome, Ranking, Receipt, Record, RecordId, Seat, StoreError,
    Stored,
};

use crate::access::RecordWriter;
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

/// What the store holds of a game; `None` if it holds nothing.
type Saved = Option<Arc<Stored>>;

#[derive(Clone)]
pub(crate) struct Ledger {
    pub(crate) lobby: Lobby,
    pub(crate) started: Timestamp,
    pub(crate) hints: u32,
    pub(crate) ranking: Ranking,
    pub(crate) daily: Option<Date>,
    pub(crate) bout: Option<Bout>,
    pub(crate) given_up: bool,
    /// The last save before this state of the game.
    saved: Saved,
    /// The last save of any state of it. All its states share this, so that two of them cannot
    /// each start a record.
    latest: Arc<Mutex<Saved>>,
}

fn receipt(saved: &Saved) -> Option<Receipt> {
    saved.as_ref().map(|stored| stored.receipt)
}

fn holds(saved: &Saved, record: Option<&Record>) -> bool {
    saved.as_ref().map(|stored| &stored.record) == record
}

impl Ledger {
    pub(crate) fn new(lobby: Lobby) -> Self {
        Self {
            started: lobby.now().timestamp(),
            lobby,
            hints: 0,
            ranking: Ranking::Unranked,
            daily: None,
            bout: None,
            given_up: false,
            saved: None,
            latest: Arc::default(),
        }
    }

    pub(crate) fn resume(lobby: Lobby, stored: &Stored) -> Self {
        let (mut stored, record) = (stored.clone(), &stored.record);
        // A game in play has no figures, so they must not make it look changed.
        (stored.record.skill, stored.record.lost) = (None, None);
        let saved = Some(Arc::new(stored));
        Self {
            lobby,
            started: record.started,
            hints: record.hints,
            ranking: record.ranking,
            daily: record.daily,
            bout: record.bout.clone(),
            given_up: record.outcome == Outcome::Abandoned,
            latest: Arc::new(Mutex::new(saved.clone())),
            saved,
        }
    }

    /// The number of its record, if a save has ever worked.
    pub(crate) fn id(&self) -> Option<RecordId> {
        receipt(&self.saved).map(|receipt| receipt.id)
    }

    /// The number of the record that any state of this game has started.
    pub(crate) fn latest_id(&self) -> Option<RecordId> {
        let latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        receipt(&latest).map(|receipt| receipt.id)
    }

    /// `record` with its id, if it is of a game that is over.
    pub(crate) fn close(&self, record: Record) -> Option<FinalRecord> {
        let id = self.id().filter(|_| holds(&self.saved, Some(&record)));
        (record.outcome != Outcome::Unfinished).then_some(FinalRecord { id, record })
    }

    pub(crate) fn record(
        &self,
        seat: Seat,
        opponent: &str,
        moves: Moves,
        outcome: Outcome,
    ) -> Record {
        let (player, opponent) = (self.lobby.player().clone(), Opponent::new(opponent));
        let mut record = Record::new(player, self.started, seat, opponent, moves);
        (record.outcome, record.hints, record.ranking, record.daily) =
            (outcome, self.hints, self.ranking, self.daily);
        record.bout.clone_from(&self.bout);
        record
    }

    /// Brings the store into line with `record`, where `None` is a game that leaves none.
    ///
    /// A failure is only a warning. Each save holds the whole game, so the next one that works makes up for it.
    pub(crate) fn save(&self, record: Option<Record>) -> Result<Self, Refusal> {
        if holds(&self.saved, record.as_ref()) {
            return Ok(self.clone());
        }
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        // The same move made twice is saved once.
        if !holds(&latest, record.as_ref()) {
            if receipt(&latest) != receipt(&self.saved) {
                return Err(Refusal::Overtaken);
            }
            let written = write(self.lobby.writer(), receipt(&latest), record);
            match written {
                Ok(saved) => *latest = saved,
                Err(StoreError::Conflict) => return Err(Refusal::Overtaken),
                Err(error) => {
                    self.lobby.save_warning().raise(error);
                    return Ok(self.clone());
                }
            }
            self.lobby.save_warning().clear();
        }
        Ok(Self {
            saved: latest.clone(),
            ..self.clone()
        })
    }
}

fn write(
    writer: &(impl RecordWriter + ?Sized),
    receipt: Option<Receipt>,
    record: Option<Record>,
) -> Result<Saved, StoreError> {
    match (record, receipt) {
        (Some(record), _) => {
            let receipt = writer.write(receipt, &record)?;
            Ok(Some(Arc::new(Stored::new(receipt, record))))
        }
        (None, Some(receipt)) if writer.erase(&Filter::all().receipt(receipt))? == 0 => {
            Err(StoreError::Conflict)
        }
        (None, _) => Ok(None),
    }
}
