//! One browser in one room: what it may see, and what it may do.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use mm_config::PlayerName;
use mm_link::Link;
use mm_screen::GameReview;
use mm_session::{Play, Refusal};
use mm_words::{ToText, say};
use serde::{Deserialize, Serialize};

use crate::board::SeatBoard;
use crate::event::Event;
use crate::hall::HallMaker;
use crate::live::LiveRoom;
use crate::room::{Game, Room};
use crate::{Hall, Order, RoomCode, RoomError, SeatId};

/// The secret by which a browser is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Token(pub u128);

/// Who is asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visitor {
    /// Their browser.
    pub token: Token,
    /// Where they ask from.
    pub address: IpAddr,
    /// Whether they have shown that the program is theirs. The owner is a host of every room.
    pub is_owner: bool,
}

impl Visitor {
    pub(crate) fn hosts(&self, room: &Room) -> bool {
        self.is_owner || room.is_hosted_by(self.token)
    }

    /// The address that limits are counted by. One machine may have a whole /64 of IPv6.
    pub(crate) fn network(&self) -> IpAddr {
        match self.address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            other => other,
        }
    }
}

/// Which page of a room a link asks for. One that the visitor cannot have is their own page instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Their board, or else the way in, the waiting room or the game that they watch.
    Own,
    /// The form that changes their name, before the first round.
    Name,
    /// The host's page, for a projector.
    Host,
    /// The host's list of players, with what can be done about each.
    Players,
    /// The question of whether to close the room.
    Closing,
    /// How everyone is doing in the round that has this index, until the next one starts.
    Results(usize),
    /// The review of their own game in the round that has this index, while no round is in play.
    Review(usize),
}

impl Wanted {
    /// What `link` asks for.
    pub fn of(link: &Link) -> Self {
        match (link.get("view"), link.optional("round").ok().flatten()) {
            (Some("name"), _) => Self::Name,
            (Some("host"), _) => Self::Host,
            (Some("players"), _) => Self::Players,
            (Some("closing"), _) => Self::Closing,
            (Some("results"), Some(index)) => Self::Results(index),
            (Some("review"), Some(index)) => Self::Review(index),
            _ => Self::Own,
        }
    }

    /// The link to this page of the room `code`.
    pub fn link(self, code: RoomCode) -> Link {
        let (view, round) = match self {
            Self::Own => return code.link(),
            Self::Name => ("name", None),
            Self::Host => ("host", None),
            Self::Players => ("players", None),
            Self::Closing => ("closing", None),
            Self::Results(index) => ("results", Some(index)),
            Self::Review(index) => ("review", Some(index)),
        };
        code.link().with("view", view).with_any("round", round)
    }
}

/// It changes whenever a page does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    /// A change in this is to be shown at once, such as the start of a round.
    pub stage: u64,
    /// A change in this can wait for a moment, such as another player's guess in a race.
    pub detail: u64,
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.stage, self.detail)
    }
}

impl FromStr for Stamp {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (stage, detail) = text.split_once('.').unwrap_or_default();
        Ok(Self {
            stage: stage.parse()?,
            detail: detail.parse()?,
        })
    }
}

/// What a page of a room shows. It holds nothing that its visitor may not see.
pub enum Place {
    /// The room itself.
    Hall(Box<Hall>),
    /// The visitor's board.
    Board(Play),
    /// The review of one of their games.
    Review(Box<GameReview>),
}

/// A page of a room at one moment.
pub struct Sight {
    /// What it shows.
    pub place: Place,
    /// Which page it is.
    pub wanted: Wanted,
    /// Its stamp.
    pub stamp: Stamp,
    /// What is left on the clock, if one is running.
    pub time_left: Option<Duration>,
    /// Whether the room waits for a move of the visitor's.
    pub is_their_turn: bool,
}

/// One visitor in one room.
#[derive(Clone)]
pub struct Visit {
    pub(crate) live: Arc<LiveRoom>,
    pub(crate) visitor: Visitor,
}

impl Visit {
    pub(crate) fn new(live: Arc<LiveRoom>, visitor: Visitor) -> Self {
        let visit = Self { live, visitor };
        visit.seat().inspect(|&seat| visit.live.see(seat));
        visit
    }

    /// The room's code.
    pub fn code(&self) -> RoomCode {
        self.live.room().code
    }

    /// The visitor's seat, if they have one.
    pub fn seat(&self) -> Option<SeatId> {
        self.live.room().seats.of(self.visitor.token)
    }

    pub(crate) fn is_known(&self) -> bool {
        let room = self.live.room();
        room.seats.knows(self.visitor.token) || self.visitor.hosts(&room)
    }

    /// Has the room remember the owner's browser, as the owner's token ends with the program.
    fn remember_the_owner(&self) -> Result<(), Refusal> {
        let room = self.live.room();
        match self.visitor.is_owner && !room.is_hosted_by(self.visitor.token) {
            true => self.live.apply(&Event::Hosted(self.visitor.token)),
            false => Ok(()),
        }
    }

    /// Counts one press of a button, on a board or elsewhere, and refuses one too many.
    pub fn count_press(&self) -> Result<(), RoomError> {
        let services = &self.live.services;
        match self.is_known() {
            true => services
                .limits
                .presses
                .spend(self.visitor.token, services.now()),
            false => services
                .limits
                .joins
                .spend(self.visitor.network(), services.now()),
        }
    }

    /// A second press of one button finds its work done, and that is no fault.
    fn apply_once(&self, event: &Event) -> Result<(), RoomError> {
        match self
            .remember_the_owner()
            .and_then(|()| self.live.apply(event))
        {
            Err(Refusal::OutOfTurn) | Ok(()) => {}
            Err(refusal) => return Err(refusal.into()),
        }
        self.seat().inspect(|&seat| self.live.see(seat));
        Ok(())
    }

    /// Takes a new seat as `name` or, if a seat of that name has been handed back, that one. Before the
    /// first round, it also changes the name of the visitor's seat.
    pub fn join(&self, name: &str) -> Result<(), RoomError> {
        let (
            room,
            Visitor {
                token, is_owner, ..
            },
        ) = (self.live.room(), self.visitor);
        let parsed = name.parse::<PlayerName>().ok();
        match room
            .seats
            .offered_to(token)
            .find(|&seat| Some(&room.seats[seat].name) == parsed.as_ref())
        {
            Some(seat) => self.order(Order::Claim(seat)),
            None => self.apply_once(&Event::Joined {
                token,
                name: name.to_owned(),
                is_owner,
            }),
        }
    }

    /// Has the room do what a button asks, if the visitor may ask that.
    pub fn order(&self, order: Order) -> Result<(), RoomError> {
        self.apply_once(&Event::Ordered(self.visitor.token, order))
    }

    /// The page that the visitor gets when they ask for `wanted`.
    fn granted(&self, room: &Room, wanted: Wanted) -> Wanted {
        let seat = room.seats.of(self.visitor.token);
        let is_allowed = match wanted {
            Wanted::Own => true,
            Wanted::Name => seat.is_some() && room.rounds.is_empty(),
            Wanted::Host | Wanted::Players | Wanted::Closing => self.visitor.hosts(room),
            Wanted::Results(index) => {
                seat.is_some() && room.latest().is_some_and(|it| it.0 == index)
            }
            Wanted::Review(index) => {
                !room.is_in_play()
                    && seat.is_some_and(|seat| room.game_to_review(index, seat).is_some())
            }
        };
        if is_allowed && !room.is_closed {
            wanted
        } else {
            Wanted::Own
        }
    }

    /// The visitor's seat, if it has a board in the latest round.
    pub(crate) fn seat_at_a_board(&self, room: &Room) -> Option<SeatId> {
        let seat = room
            .seats
            .of(self.visitor.token)
            .filter(|_| !room.is_closed)?;
        let has_board = match room.latest()?.1 {
            Game::Race(race) => race.attempts.contains_key(&seat),
            Game::Rush(rushes) => !rushes.is_over || rushes.of(seat).answers() > 0,
            Game::Pair(pair) => pair.side_of(seat).is_some(),
        };
        has_board.then_some(seat)
    }

    fn stamp_in(&self, room: &Room, granted: Wanted) -> Stamp {
        let detail = match (granted, self.seat_at_a_board(room), room.latest()) {
            (Wanted::Own, Some(seat), Some((_, Game::Race(race)))) => {
                match race.attempts[&seat].rows().len() {
                    _ if !room.awaits(seat) => u64::MAX - race.still_playing() as u64,
                    rows => rows as u64,
                }
            }
            (Wanted::Own, Some(seat), Some((_, Game::Rush(rushes)))) => {
                rushes.of(seat).answers() as u64
            }
            (Wanted::Own, Some(_), _) | (Wanted::Name | Wanted::Review(_), ..) => 0,
            (Wanted::Own, ..) if room.seats.of(self.visitor.token).is_none() => 0,
            (Wanted::Own | Wanted::Results(_), ..) => room.events,
            _ => {
                let studied = self.live.mistake.lock().map_or(0, |(index, _)| index + 1);
                mm_link::stable_hash(&format!(
                    "{} {studied} {:?}",
                    room.events,
                    self.live.away(room)
                ))
            }
        };
        Stamp {
            stage: room.stage,
            detail,
        }
    }

    /// The stamp that [`Visit::sight`] would give now, and how long a change in its detail should wait.
    /// In a large room each guess changes many pages, so there the guests' pages wait longer.
    pub fn stamp(&self, wanted: Wanted) -> (Stamp, Duration) {
        let room = self.live.room();
        let (granted, players) = (
            self.granted(&room, wanted),
            room.seats.present().count() as u64,
        );
        let milliseconds = match granted {
            Wanted::Host | Wanted::Players | Wanted::Closing => 50 + players,
            _ => 50 + players * players / 16,
        };
        (
            self.stamp_in(&room, granted),
            Duration::from_millis(milliseconds),
        )
    }

    /// The page that the visitor gets when they ask for `wanted`. Only a review takes any time.
    pub fn sight(&self, wanted: Wanted) -> Result<Sight, RoomError> {
        if wanted == Wanted::Host {
            // The page can be shown all the same.
            let _ = self.remember_the_owner();
        }
        let room = self.live.room();
        let (wanted, seat) = (self.granted(&room, wanted), self.seat_at_a_board(&room));
        let stamp = self.stamp_in(&room, wanted);
        let place = match (wanted, seat) {
            (Wanted::Own, Some(seat)) => Place::Board(SeatBoard::play(self, room.clone(), seat)?),
            (Wanted::Review(index), _) => Place::Review(Box::new(self.review(&room, index)?)),
            _ => Place::Hall(Box::new(HallMaker::new(self, &room).hall(wanted))),
        };
        let has_own_clock = matches!(
            (&place, room.latest()),
            (Place::Board(_), Some((_, Game::Rush(_))))
        );
        let time_left = room
            .time_left(self.live.services.now())
            .filter(|_| !has_own_clock);
        Ok(Sight {
            place,
            wanted,
            stamp,
            time_left,
            is_their_turn: seat.is_some_and(|it| room.awaits(it)),
        })
    }

    /// Does `work` that needs the coach, when it is this visitor's turn for that.
    pub fn with_the_coach<T>(&self, work: impl FnOnce() -> T) -> Result<T, RoomError> {
        Ok(self.live.services.coach.run(self.visitor.token, work)?)
    }

    fn review(&self, room: &Room, index: usize) -> Result<GameReview, RoomError> {
        let game = room
            .seats
            .of(self.visitor.token)
            .and_then(|seat| room.game_to_review(index, seat));
        let (variant, secret, rows) = game.ok_or(Refusal::Because(say!("round-over")))?;
        let review = self.with_the_coach(|| {
            self.live
                .services
                .guests
                .reviewer()
                .game(variant, Some(secret), rows)
        })?;
        Ok(review.map_err(|error| Refusal::Because(error.to_text()))?)
    }
}
