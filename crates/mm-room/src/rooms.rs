//! All the rooms of one host.

use std::collections::{BTreeMap, btree_map};
use std::sync::Arc;
use std::time::Duration;

use mm_link::Link;
use mm_screen::Report;
use mm_session::{Context, Form, OpenError, Ready, Refusal};
use mm_words::{Text, ToText, say};
use parking_lot::Mutex;

use crate::event::Event;
use crate::form::ask_for_a_plan;
use crate::limits::{LONGEST_IDLE, Limits};
use crate::live::{CoachQueue, LiveRoom, Services};
use crate::room::Room;
use crate::{Journal, JournalError, MOST_ROOMS, Moment, Plan, RoomCode, Visit, Visitor, Wanted};

/// After a longer gap between two ticks, the program is taken not to have run.
const LONGEST_GAP: Duration = Duration::from_secs(3);
const PULSE: Duration = Duration::from_secs(1);

/// Why a visitor cannot have what they ask for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum RoomError {
    /// No open room has that code.
    NoSuchRoom,
    /// They must wait this long first.
    TooOften(Duration),
    /// The room refuses.
    Refused(#[from] Refusal),
}

impl ToText for RoomError {
    fn to_text(&self) -> Text {
        match self {
            Self::NoSuchRoom => say!("no-such-room", letters = RoomCode::LENGTH),
            Self::TooOften(wait) => say!(
                "room-too-often",
                seconds = wait.as_millis().div_ceil(1000) as u64
            ),
            Self::Refused(refusal) => refusal.to_text(),
        }
    }
}

/// The rooms of one host. It is cheap to clone.
#[derive(Clone)]
pub struct Rooms {
    services: Arc<Services>,
    all: Arc<Mutex<BTreeMap<RoomCode, Arc<LiveRoom>>>>,
    /// It is held while a room is opened, so that visits need not wait for the journal.
    opening: Arc<Mutex<()>>,
    /// The last tick, and the last that the journal knows of.
    ticks: Arc<Mutex<[Moment; 2]>>,
}

/// The rooms that `events` describe. An event that cannot be read, or cannot have happened, is passed over.
fn replay(events: Vec<(RoomCode, Moment, String)>) -> BTreeMap<RoomCode, Room> {
    let mut rooms = BTreeMap::new();
    for (code, at, text) in events {
        match (serde_json::from_str(&text), rooms.entry(code)) {
            (Ok(Event::Opened { plan, is_owners }), _) => {
                let plan = Plan::read(&Link::from(&*plan));
                rooms.extend(plan.map(|plan| (code, Room::new(code, plan, is_owners, at))));
            }
            (Ok(event), btree_map::Entry::Occupied(mut room)) => {
                if let Ok(next) = Room::clone(room.get()).after(at, &event) {
                    room.insert(next);
                }
            }
            _ => {}
        }
    }
    rooms
}

impl Rooms {
    /// The rooms that `journal` has. They take the time from the context of the `owner`, whose records
    /// get the results. `on_change` is told of each room whose pages may have changed.
    pub fn new(
        owner: &Context,
        journal: Arc<dyn Journal>,
        on_change: impl Fn(RoomCode) + Send + Sync + 'static,
    ) -> Result<Self, JournalError> {
        let (events, pulse) = (
            journal.recall(Moment::now(owner).before(LONGEST_IDLE))?,
            journal.pulse()?,
        );
        let services = Arc::new(Services {
            owner: owner.clone(),
            guests: owner.for_a_guest(),
            journal,
            on_change: Box::new(on_change),
            limits: Limits::new(),
            coach: CoachQueue::default(),
        });
        let all = replay(events)
            .into_iter()
            .map(|(code, room)| (code, LiveRoom::new(&services, room)));
        let all = Arc::new(Mutex::new(all.collect()));
        let rooms = Self {
            services,
            all,
            opening: Arc::default(),
            ticks: Arc::new(Mutex::new([pulse; 2])),
        };
        rooms.file_results();
        rooms.tick();
        Ok(rooms)
    }

    fn live(&self) -> Vec<Arc<LiveRoom>> {
        self.all.lock().values().cloned().collect()
    }

    fn open_rooms(&self) -> impl Iterator<Item = Arc<Room>> {
        let rooms = self.live().into_iter().map(|it| it.room());
        rooms.filter(|room| !room.is_closed)
    }

    /// The codes of the rooms that are open.
    pub fn codes(&self) -> Vec<RoomCode> {
        self.open_rooms().map(|room| room.code).collect()
    }

    /// Whether the room `code` is still there.
    pub fn has(&self, code: RoomCode) -> bool {
        self.all.lock().contains_key(&code)
    }

    /// The context that visitors share. It has none of the owner's records or settings.
    pub fn guests(&self) -> &Context {
        &self.services.guests
    }

    /// A warning for the owner, if their records have failed since the last one.
    pub fn take_warning(&self) -> Option<Text> {
        self.services.owner.take_warning()
    }

    /// Opens a room with `visitor` as its host; for `None`, it is the owner's.
    pub fn open(&self, plan: Plan, visitor: Option<&Visitor>) -> Result<RoomCode, RoomError> {
        let (now, guest) = (self.services.now(), visitor.filter(|it| !it.is_owner));
        guest.map_or(Ok(()), |it| {
            self.services.limits.rooms.spend(it.network(), now)
        })?;
        let (_opening, is_owners) = (self.opening.lock(), guest.is_none());
        let alike = self.open_rooms().filter(|it| it.is_owners == is_owners);
        if alike.count() >= MOST_ROOMS {
            return Err(Refusal::Because(say!("too-many-rooms", most = MOST_ROOMS)).into());
        }
        let mut code = RoomCode::draw();
        while self.has(code) {
            code = RoomCode::draw();
        }
        self.services.save(
            code,
            now,
            &Event::Opened {
                plan: plan.link().to_string(),
                is_owners,
            },
        )?;
        let live = LiveRoom::new(&self.services, Room::new(code, plan, is_owners, now));
        self.all.lock().insert(code, live.clone());
        visitor.map_or(Ok(()), |it| live.apply(&Event::Hosted(it.token)))?;
        Ok(code)
    }

    /// The form with which `visitor` opens a room. It leads to a report whose link is the host's page.
    pub fn form(&self, visitor: Visitor) -> Form {
        let (rooms, services) = (self.clone(), &self.services);
        let context = if visitor.is_owner {
            &services.owner
        } else {
            &services.guests
        };
        let form = Form::new(context, say!("open-a-room"), move |context, ask| {
            let (plan, rooms) = (ask_for_a_plan(context, ask)?, rooms.clone());
            Ok(Ready::new(move |_| {
                let code = rooms
                    .open(plan.clone(), Some(&visitor))
                    .map_err(OpenError::refused)?;
                Ok(Report::new(plan.title(), Vec::new())
                    .at(Wanted::Host.link(code))
                    .into())
            }))
        });
        form.with_plain_version().with_verb(say!("open"))
    }

    /// The room whose code has been `typed`, for `visitor`. Too many wrong codes from one address
    /// shut that address out for a while, except from the rooms that a browser is in already.
    pub fn visit(&self, typed: &str, visitor: Visitor) -> Result<Visit, RoomError> {
        let (wrong_codes, now) = (&self.services.limits.wrong_codes, self.services.now());
        let live = RoomCode::read(typed).and_then(|code| self.all.lock().get(&code).cloned());
        match live.map(|live| Visit::new(live, visitor)) {
            Some(visit) if visit.is_known() => Ok(visit),
            Some(visit) => wrong_codes.check(visitor.network(), now).map(|()| visit),
            None => wrong_codes
                .spend(visitor.network(), now)
                .and(Err(RoomError::NoSuchRoom)),
        }
    }

    /// The open rooms that `visitor` hosts or sits in, the one that was used last first: a few words on each, and its link.
    pub fn rooms_of(&self, visitor: Visitor) -> Vec<(Text, Link)> {
        let mut rooms = Vec::from_iter(self.open_rooms());
        rooms.sort_by_key(|room| std::cmp::Reverse(room.last_used));
        let describe = |room: &Arc<Room>| {
            let wanted = match room.seats.of(visitor.token) {
                _ if visitor.hosts(room) => Wanted::Host,
                seat => seat.map(|_| Wanted::Own)?,
            };
            let (code, players) = (room.code.to_string(), room.seats.present().count());
            Some((
                say!("room-summary", code, title = room.plan.title(), players),
                wanted.link(room.code),
            ))
        };
        rooms.iter().filter_map(describe).collect()
    }

    /// Lets time pass: it ends the rounds whose time is up, and deletes old rooms. Call it several times
    /// a second. What the journal fails to save now is tried again at the next tick.
    pub fn tick(&self) {
        let (mut ticks, now) = (self.ticks.lock(), self.services.now());
        let [last_tick, last_pulse] = &mut *ticks;
        for live in self.live() {
            let room = live.room();
            let gap = now.since(room.last_used.max(*last_tick));
            if now.since(room.last_used) >= room.longest_idle() {
                if self.services.journal.forget(room.code).is_ok() {
                    self.all.lock().remove(&room.code);
                }
            } else if room.is_in_play() && gap > LONGEST_GAP {
                let _ = live.apply(&Event::Paused(gap));
            } else if room.time_left(now) == Some(Duration::ZERO) {
                let _ = live.apply(&Event::TimeUp);
            }
        }
        *last_tick = now;
        if now.since(*last_pulse) >= PULSE || now < *last_pulse {
            *last_pulse = now;
            self.services.limits.forget_the_rested(now);
            if self.live().iter().any(|it| it.room().is_in_play()) {
                let _ = self.services.journal.set_pulse(now);
            }
        }
    }

    /// Files any results that the records have failed to take so far. Call it every few seconds.
    pub fn file_results(&self) {
        self.live().iter().for_each(|it| it.file_results());
    }

    /// Finds the commonest mistake of each round that has ended. That takes a while, so give it a thread.
    pub fn study(&self) {
        self.live().iter().for_each(|it| it.study());
    }
}
