//! One rush, in which every player has the same puzzles.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use mm_learn::Rush;
use mm_records::ranked;
use mm_session::Refusal;

use super::Seats;
use crate::SeatId;
use crate::event::Move;

#[derive(Clone)]
pub(crate) struct Rushes {
    /// The rush of anyone who has not answered yet.
    fresh: Rush,
    begun: BTreeMap<SeatId, Arc<Rush>>,
    pub(crate) is_over: bool,
}

impl Rushes {
    pub(super) fn new(fresh: Rush) -> Self {
        Self {
            fresh,
            begun: BTreeMap::new(),
            is_over: false,
        }
    }

    pub(crate) fn of(&self, seat: SeatId) -> &Rush {
        self.begun.get(&seat).map_or(&self.fresh, |it| it)
    }

    /// The most that is left to any of `seats`.
    pub(super) fn time_left(&self, seats: &Seats, elapsed: Duration) -> Duration {
        let left = |seat| self.of(seat).time_left(elapsed);
        seats.present().filter_map(left).max().unwrap_or_default()
    }

    pub(super) fn play(
        &mut self,
        seat: SeatId,
        what: &Move,
        elapsed: Duration,
    ) -> Result<(), Refusal> {
        let rush = self.of(seat);
        let next = match what {
            _ if rush.time_left(elapsed).is_none() => return Err(Refusal::OutOfTurn),
            Move::Guess(answer) => rush.answered(
                answer.read(rush.variant()).ok_or(Refusal::OutOfTurn)?,
                elapsed,
            )?,
            Move::GiveUp => rush.stopped(),
            _ => return Err(Refusal::OutOfTurn),
        };
        self.begun.insert(seat, Arc::new(next));
        Ok(())
    }

    /// Each of `seats` with its rank and its rush, the best first: more solved, and then fewer missed.
    pub(crate) fn ranking(&self, seats: &Seats) -> Vec<(usize, SeatId, &Rush)> {
        let key = |seat: &SeatId| (Reverse(self.of(*seat).solved()), self.of(*seat).missed());
        let ranks = ranked(seats.present().collect(), key).into_iter();
        ranks.map(|(rank, it)| (rank, it, self.of(it))).collect()
    }
}
