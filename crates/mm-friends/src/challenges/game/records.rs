//! The record that each person at the board has of a game with a friend. It follows from the board.

use jiff::Timestamp;
use mm_codegame::Breaker;
use mm_link::Link;
use mm_records::{Moves, Opponent, Outcome, PlayKind, Record, Rival, Seat, Stored};
use mm_session::{Context, OpenError, Saved, Slot};
use mm_words::say;

use super::FriendGame;
use crate::challenges::challenge::ChallengeKind;

impl FriendGame {
    /// The board that a side's `record` came from.
    pub(crate) fn of_record(context: &Context, record: &Record) -> Result<Self, OpenError> {
        let board = Link::from(record.state.as_str())
            .board()
            .and_then(|key| Saved::find(context, key));
        Self::restore(Slot::of(
            context,
            board.ok_or(OpenError::Refused(say!("board-is-gone")))?,
        ))
    }

    fn rival_of(&self, place: usize) -> Option<Rival> {
        let (other, players) = (1 - place, self.context().people().identities());
        let side = &self.challenge.sides[other];
        match self.seats[other] {
            Some(Breaker::Human) => Some(Rival {
                name: self.player_at(other),
                is_here: true,
            }),
            Some(_) => None,
            None => {
                let name = side.name_among(&players)?;
                let is_here = side.id.is_some() && side.among(&players).is_some();
                // Someone who plays the code that they have drawn has no opponent.
                (!is_here || name != self.player_at(place)).then_some(Rival { name, is_here })
            }
        }
    }

    /// `None` if the side at `place` has done nothing yet, or the duel was stopped and counts for nobody.
    fn record_of(&self, place: usize) -> Option<Record> {
        let (game, result) = (self.games[place].as_ref()?, self.finished_challenge());
        let rows = game.round().rows();
        if self.is_stopped || (rows.is_empty() && result.is_none()) {
            return None;
        }
        let (kind, outcome) = match self.challenge.kind {
            ChallengeKind::Hidden | ChallengeKind::Drawn => {
                (PlayKind::Challenge, game.turn().outcome())
            }
            _ => (
                PlayKind::Duel,
                result.map_or(Outcome::Unfinished, |duel| duel.duel_outcome(place)),
            ),
        };
        let opponent = Opponent::new(self.seats[1 - place].unwrap_or(Breaker::Human).name());
        let moves = Moves::code(
            game.variant().clone(),
            rows.to_vec(),
            self.challenge.target(place),
        );
        let started = Timestamp::from_second(self.started).unwrap_or_default();
        Some(Record {
            kind,
            outcome,
            against: self.rival_of(place),
            hints: game.hints_taken(),
            key: Some(self.key_of_side(place)),
            state: Link::default().with_board(self.slot.key()).to_string(),
            ..Record::new(
                self.player_at(place),
                started,
                Seat::Breaker,
                opponent,
                moves,
            )
        })
    }

    /// Brings each person's record up to date.
    pub(super) fn record_sides(&self) {
        for place in self.people() {
            let slot = Slot::open(self.context(), self.key_of_side(place));
            // A record of an earlier release began at a time of its own, which is part of its id.
            let started = slot.stored().map(|stored| stored.record.started);
            slot.overwrite(self.record_of(place).map(|it| Record {
                started: started.unwrap_or(it.started),
                ..it
            }));
        }
    }

    pub(crate) fn delete_records_if_stopped(&self) {
        if self.is_stopped {
            self.record_sides();
        }
    }

    /// Before format 4, only a side that played its code out had a record, which did not say what
    /// kind it was. This adds the others, and labels those whose result is also the game's.
    pub(crate) fn add_missing_records(&self) {
        let store = self.context().store();
        for place in self.people().filter(|_| self.challenge.is_of_version_1()) {
            let Some(record) = self.record_of(place) else {
                continue;
            };
            // Records that cannot be written are read as they are.
            let _ = match Slot::open(self.context(), self.key_of_side(place)).stored() {
                None => store.insert(&record).map(drop),
                Some(Stored {
                    receipt,
                    record: old,
                    ..
                }) if old.kind == PlayKind::Solo && old.outcome == record.outcome => store
                    .annotate(
                        receipt,
                        &Record {
                            kind: record.kind,
                            against: record.against,
                            ..old
                        },
                    ),
                Some(_) => Ok(()),
            };
        }
    }
}
