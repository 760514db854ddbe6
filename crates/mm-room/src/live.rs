//! A room that is open: its latest state, and the one way to change it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use mm_session::{Context, Refusal};
use mm_words::{ToText, say};
use parking_lot::Mutex;

use crate::board::Help;
use crate::event::Event;
use crate::filing::file;
use crate::limits::Limits;
use crate::mistake::Mistake;
use crate::room::Room;
use crate::{Journal, Moment, RoomCode, SeatId, Token};

/// A player whose page has asked for nothing in this long is away.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
/// So many may wait for the coach. Each holds a thread, and moves must still find one.
const LONGEST_QUEUE: usize = 40;

/// What all the rooms share.
pub(crate) struct Services {
    pub(crate) owner: Context,
    pub(crate) guests: Context,
    pub(crate) journal: Arc<dyn Journal>,
    pub(crate) on_change: Box<dyn Fn(RoomCode) + Send + Sync>,
    pub(crate) limits: Limits,
    pub(crate) coach: CoachQueue,
}

impl Services {
    pub(crate) fn now(&self) -> Moment {
        Moment::now(&self.guests)
    }

    pub(crate) fn save(&self, room: RoomCode, at: Moment, event: &Event) -> Result<(), Refusal> {
        // An event always serialises.
        let saved = self
            .journal
            .append(room, at, serde_json::to_string(event).unwrap_or_default());
        saved.map_err(|error| Refusal::Because(error.to_text()))
    }
}

/// The coach serves one guest at a time, so that it never holds up a move.
#[derive(Default)]
pub(crate) struct CoachQueue {
    turn: Mutex<()>,
    waiting: Mutex<HashSet<Token>>,
}

impl CoachQueue {
    /// Does `work` for the browser that has `token`, unless that waits already or the queue is full.
    pub(crate) fn run<T>(&self, token: Token, work: impl FnOnce() -> T) -> Result<T, Refusal> {
        let mut waiting = self.waiting.lock();
        if waiting.len() >= LONGEST_QUEUE || !waiting.insert(token) {
            return Err(Refusal::Because(say!("room-coach-is-busy")));
        }
        drop(waiting);
        let result = self.run_in_turn(work);
        self.waiting.lock().remove(&token);
        Ok(result)
    }

    pub(crate) fn run_in_turn<T>(&self, work: impl FnOnce() -> T) -> T {
        let _turn = self.turn.lock();
        work()
    }
}

pub(crate) struct LiveRoom {
    pub(crate) services: Arc<Services>,
    /// It is held while an event is saved. A reader does not wait for that.
    writing: Mutex<()>,
    state: Mutex<Arc<Room>>,
    filing: Mutex<()>,
    last_seen: Mutex<HashMap<SeatId, Moment>>,
    /// The help on each player's screen. Only what it has cost is saved.
    pub(crate) help: Mutex<HashMap<SeatId, Help>>,
    /// The last round that has been studied, and what was found.
    pub(crate) mistake: Mutex<Option<(usize, Mistake)>>,
}

impl LiveRoom {
    pub(crate) fn new(services: &Arc<Services>, room: Room) -> Arc<Self> {
        Arc::new(Self {
            services: services.clone(),
            writing: Mutex::default(),
            state: Mutex::new(Arc::new(room)),
            filing: Mutex::default(),
            last_seen: Mutex::default(),
            help: Mutex::default(),
            mistake: Mutex::default(),
        })
    }

    pub(crate) fn room(&self) -> Arc<Room> {
        self.state.lock().clone()
    }

    /// Saves `event`, and only then lets anyone see it.
    pub(crate) fn apply(&self, event: &Event) -> Result<(), Refusal> {
        let writing = self.writing.lock();
        let (before, at) = (self.room(), self.services.now());
        let room = Room::clone(&before).after(at, event)?;
        self.services.save(room.code, at, event)?;
        let has_ended = before.is_in_play() && !room.is_in_play();
        *self.state.lock() = Arc::new(room);
        drop(writing);
        (self.services.on_change)(before.code);
        if has_ended {
            self.file_results();
        }
        Ok(())
    }

    /// Puts each round that is over in the owner's records, unless that is under way.
    pub(crate) fn file_results(&self) {
        let (Some(_filing), room) = (self.filing.try_lock(), self.room()) else {
            return;
        };
        for (index, round) in room.rounds.iter().enumerate().filter(|_| room.is_owners) {
            if round.is_over() && !round.is_filed && file(&self.services.owner, &room, index) {
                // If this is lost, the round is filed again, which changes nothing.
                let _ = self.apply(&Event::Filed(index));
            }
        }
    }

    pub(crate) fn see(&self, seat: SeatId) {
        self.last_seen.lock().insert(seat, self.services.now());
    }

    /// The players of `room` whose pages have gone silent.
    pub(crate) fn away(&self, room: &Room) -> Vec<SeatId> {
        let (lately, seen) = (
            self.services.now().before(LONGEST_SILENCE),
            self.last_seen.lock(),
        );
        let is_away = |seat: &SeatId| seen.get(seat).is_none_or(|&at| at < lately);
        room.seats.present().filter(is_away).collect()
    }
}
