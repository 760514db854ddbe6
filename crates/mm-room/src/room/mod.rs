//! A room as an immutable value. [`Room::after`] gives the next.

mod pair;
mod race;
mod rush;
mod seats;
mod standings;

use std::sync::Arc;
use std::time::Duration;

use mm_config::Variant;
use mm_core::{Code, Row};
use mm_session::Refusal;
use mm_words::{Text, say};

pub(crate) use self::pair::{Boards, Pair, Verdict};
pub(crate) use self::race::{Attempt, Race};
pub(crate) use self::rush::Rushes;
pub(crate) use self::seats::{Seats, Standing};
pub(crate) use self::standings::Line;
use crate::event::{Event, Move};
use crate::limits::{LONGEST_CLOSED, LONGEST_EMPTY, LONGEST_IDLE, MOST_EVENTS, MOST_GAMES};
use crate::{Contest, Moment, Order, Plan, RoomCode, SeatId, Token};

#[derive(Clone)]
pub(crate) enum Game {
    Race(Race),
    Rush(Rushes),
    Pair(Box<Pair>),
}

/// One round of a race, one rush, or one game for two.
#[derive(Clone)]
pub(crate) struct Round {
    pub(crate) started: Moment,
    /// When its clock was last at zero.
    clock_from: Moment,
    pub(crate) game: Game,
    pub(crate) is_filed: bool,
}

impl Round {
    pub(crate) fn is_over(&self) -> bool {
        match &self.game {
            Game::Race(race) => race.length.is_some(),
            Game::Rush(rushes) => rushes.is_over,
            Game::Pair(pair) => pair.verdict.is_some(),
        }
    }

    /// How long its clock has run.
    pub(crate) fn elapsed(&self, now: Moment) -> Duration {
        now.since(self.clock_from)
    }
}

#[derive(Clone)]
pub(crate) struct Room {
    pub(crate) code: RoomCode,
    pub(crate) plan: Arc<Plan>,
    pub(crate) is_owners: bool,
    hosts: Vec<Token>,
    pub(crate) seats: Arc<Seats>,
    pub(crate) rounds: Vec<Arc<Round>>,
    pub(crate) is_locked: bool,
    pub(crate) is_closed: bool,
    /// When a person last did something in it.
    pub(crate) last_used: Moment,
    /// How many events it has had.
    pub(crate) events: u64,
    /// How many of them have changed every page of it.
    pub(crate) stage: u64,
}

impl Room {
    pub(crate) fn new(code: RoomCode, plan: Plan, is_owners: bool, at: Moment) -> Self {
        Self {
            code,
            plan: Arc::new(plan),
            is_owners,
            hosts: Vec::new(),
            seats: Arc::default(),
            rounds: Vec::new(),
            is_locked: false,
            is_closed: false,
            last_used: at,
            events: 0,
            stage: 0,
        }
    }

    pub(crate) fn is_hosted_by(&self, token: Token) -> bool {
        self.hosts.contains(&token)
    }

    /// How long after its last use it is deleted.
    pub(crate) fn longest_idle(&self) -> Duration {
        let is_filed = !self.is_owners || self.rounds.iter().all(|round| round.is_filed);
        match self.seats.ids().next() {
            _ if self.is_closed && is_filed => LONGEST_CLOSED,
            None if !self.is_owners => LONGEST_EMPTY,
            _ => LONGEST_IDLE,
        }
    }

    /// The index of the latest round, and its game.
    pub(crate) fn latest(&self) -> Option<(usize, &Game)> {
        Some((self.rounds.len().checked_sub(1)?, &self.rounds.last()?.game))
    }

    pub(crate) fn is_in_play(&self) -> bool {
        self.rounds.last().is_some_and(|round| !round.is_over())
    }

    /// Whether the round in play waits for a move from `seat`.
    pub(crate) fn awaits(&self, seat: SeatId) -> bool {
        self.latest().is_some_and(|(_, game)| match game {
            Game::Race(race) => race.attempts.get(&seat).is_some_and(|it| it.time.is_none()),
            // No move of a rush waits for another.
            Game::Rush(_) => false,
            Game::Pair(pair) => pair.side_of(seat).is_some_and(|side| pair.awaits(side)),
        })
    }

    /// The rules, the secret and the rows of `seat` in the round at `index`, if that is over and they have guessed.
    pub(crate) fn game_to_review(
        &self,
        index: usize,
        seat: SeatId,
    ) -> Option<(&Variant, Code, &[Row])> {
        let (secret, attempt) = match &self.rounds.get(index).filter(|it| it.is_over())?.game {
            Game::Rush(_) => return None,
            Game::Race(race) => (race.secret, &**race.attempts.get(&seat)?),
            Game::Pair(pair) => match (&pair.boards, pair.side_of(seat)?) {
                (
                    Boards::Codes {
                        secrets, attempts, ..
                    },
                    side,
                ) => (secrets[1 - side]?, &attempts[side]),
                (Boards::Grid { .. }, _) => return None,
            },
        };
        Some((self.plan.variant()?, secret, attempt.rows())).filter(|it| !it.2.is_empty())
    }

    /// What is left on the clock, if one is running.
    pub(crate) fn time_left(&self, now: Moment) -> Option<Duration> {
        let round = self.rounds.last().filter(|round| !round.is_over())?;
        Some(match &round.game {
            Game::Rush(rushes) => rushes.time_left(&self.seats, round.elapsed(now)),
            _ => self.plan.time?.saturating_sub(round.elapsed(now)),
        })
    }

    /// `Round 2 of 3`, or `Duel`.
    pub(crate) fn title(&self) -> Text {
        match (self.plan.rounds, self.latest()) {
            (rounds @ 2.., Some((index, _))) => {
                say!("race-round", number = self.number_in_race(index), rounds)
            }
            _ => self.plan.title(),
        }
    }

    /// The number, from 1, of the round at `index`. After a race's last round, the next race begins.
    pub(crate) fn number_in_race(&self, index: usize) -> u8 {
        (index % usize::from(self.plan.rounds)) as u8 + 1
    }

    /// Why no round can start now, if none can.
    pub(crate) fn obstacle(&self) -> Option<Text> {
        let (is_a_race, present) = (self.plan.is_for_everyone(), self.seats.present().count());
        match present {
            _ if self.rounds.len() >= MOST_GAMES => Some(say!("room-worn-out")),
            0 => Some(say!("room-needs-players", is_a_race)),
            1 if !is_a_race => Some(say!("room-needs-players", is_a_race)),
            _ => None,
        }
    }

    /// Whether the browser that has `token` plays in the latest game for two, and will in the next.
    pub(crate) fn may_rematch(&self, token: Token) -> bool {
        let is_in =
            |players: [SeatId; 2]| self.seats.of(token).is_some_and(|it| players.contains(&it));
        matches!(self.latest(), Some((_, Game::Pair(pair))) if is_in(pair.players))
            && self.next_players().is_some_and(is_in)
            && self.obstacle().is_none()
    }

    /// Who would play the next game for two. The same two swap sides.
    pub(crate) fn next_players(&self) -> Option<[SeatId; 2]> {
        let [first, second] = self.seats.first_two()?;
        Some(match self.latest() {
            Some((_, Game::Pair(last))) if last.players == [first, second] => [second, first],
            _ => [first, second],
        })
    }

    /// The room once `event` has happened `at` that moment.
    pub(crate) fn after(mut self, at: Moment, event: &Event) -> Result<Self, Refusal> {
        let was_in_play = self.is_in_play();
        match event {
            Event::Filed(index) => {
                Arc::make_mut(self.rounds.get_mut(*index).ok_or(Refusal::OutOfTurn)?).is_filed =
                    true;
            }
            _ if self.is_closed => return Err(Refusal::Because(say!("room-is-closed"))),
            Event::Opened { .. } => return Err(Refusal::OutOfTurn),
            Event::Paused(time) => {
                let round = self.round_in_play()?;
                round.clock_from = round.clock_from.after(*time);
            }
            Event::TimeUp if self.time_left(at) != Some(Duration::ZERO) => {
                return Err(Refusal::OutOfTurn);
            }
            Event::TimeUp => self.end(at, Pair::run_out_of_time)?,
            Event::Ordered(token, order @ (Order::End(_) | Order::Close)) => {
                self.obey(at, *token, *order)?
            }
            _ if self.events >= MOST_EVENTS => return Err(Refusal::Because(say!("room-worn-out"))),
            Event::Ordered(token, order) => self.obey(at, *token, *order)?,
            Event::Hosted(token) => self.hosts.push(*token),
            Event::Joined { token, name, .. }
                if self.rounds.is_empty()
                    && let Some(seat) = self.seats.of(*token) =>
            {
                Arc::make_mut(&mut self.seats).rename(seat, name)?;
            }
            Event::Joined { .. } if self.is_locked => {
                return Err(Refusal::Because(say!("room-is-locked")));
            }
            Event::Joined {
                token,
                name,
                is_owner,
            } => Arc::make_mut(&mut self.seats).add(*token, name, *is_owner)?,
            Event::Moved { round, seat, what } => self.play(at, *round, *seat, what)?,
        }
        if !matches!(event, Event::Moved { .. }) {
            self.follow_the_seats(at);
        }
        let is_for_few = match event {
            Event::Moved { .. } => self.plan.is_for_everyone(),
            other => matches!(
                other,
                Event::Joined { .. } | Event::Hosted(_) | Event::Filed(_)
            ),
        };
        self.stage += u64::from(!is_for_few || was_in_play != self.is_in_play());
        self.events += 1;
        if !matches!(event, Event::Paused(_) | Event::Filed(_)) {
            self.last_used = at;
        }
        Ok(self)
    }

    fn round_in_play(&mut self) -> Result<&mut Round, Refusal> {
        let round = self.rounds.last_mut().filter(|round| !round.is_over());
        round.map(Arc::make_mut).ok_or(Refusal::OutOfTurn)
    }

    fn obey(&mut self, at: Moment, token: Token, order: Order) -> Result<(), Refusal> {
        match order {
            Order::Claim(seat) => Arc::make_mut(&mut self.seats).claim(seat, token)?,
            Order::Start(index) if index != self.rounds.len() || self.is_in_play() => {
                return Err(Refusal::OutOfTurn);
            }
            Order::Start(index) if self.is_hosted_by(token) || self.may_rematch(token) => {
                self.start(at, index)?
            }
            _ if !self.is_hosted_by(token) => return Err(Refusal::Because(say!("room-host-only"))),
            Order::End(index) if index.checked_add(1) == Some(self.rounds.len()) => {
                self.end(at, Pair::stop)?
            }
            Order::Start(_) | Order::End(_) => return Err(Refusal::OutOfTurn),
            Order::Lock | Order::Unlock => self.is_locked = order == Order::Lock,
            Order::Remove(seat) => Arc::make_mut(&mut self.seats).set(seat, Standing::Removed)?,
            Order::LetBackIn(seat) => Arc::make_mut(&mut self.seats).set(seat, Standing::Seated)?,
            Order::HandBack(seat) => Arc::make_mut(&mut self.seats).set(seat, Standing::Offered)?,
            Order::LetPlay(seat) => Arc::make_mut(&mut self.seats).put_first(seat)?,
            Order::Close => {
                if self.is_in_play() {
                    self.end(at, Pair::stop)?;
                }
                self.is_closed = true;
            }
        }
        Ok(())
    }

    fn start(&mut self, at: Moment, index: usize) -> Result<(), Refusal> {
        if let Some(obstacle) = self.obstacle() {
            return Err(Refusal::Because(obstacle));
        }
        let pair = |boards: Boards| {
            Some(Game::Pair(Box::new(Pair::new(
                self.next_players()?,
                boards,
            ))))
        };
        let game = match &self.plan.contest {
            Contest::Race(variant) => {
                (self.plan.secret_of(index)).map(|it| Game::Race(Race::new(variant, it)))
            }
            Contest::Rush(variant) => self
                .plan
                .rush_of(variant, index)
                .map(|it| Game::Rush(Rushes::new(it))),
            Contest::Duel(variant) => pair(Boards::of_codes(variant)),
            Contest::Grid(shape) => pair(Boards::of_grid(*shape)),
        };
        let game = game.ok_or(Refusal::Stuck)?;
        self.rounds.push(Arc::new(Round {
            started: at,
            clock_from: at,
            game,
            is_filed: false,
        }));
        Ok(())
    }

    /// Ends the round in play. `end_pair` says how, if it is a game for two.
    fn end(&mut self, at: Moment, end_pair: fn(&mut Pair)) -> Result<(), Refusal> {
        let round = self.round_in_play()?;
        let elapsed = round.elapsed(at);
        match &mut round.game {
            Game::Race(race) => race.end(elapsed),
            Game::Rush(rushes) => rushes.is_over = true,
            Game::Pair(pair) => end_pair(pair),
        }
        Ok(())
    }

    fn play(&mut self, at: Moment, index: usize, seat: SeatId, what: &Move) -> Result<(), Refusal> {
        if index + 1 != self.rounds.len() || !self.is_in_play() {
            return Err(Refusal::Because(say!("round-over")));
        }
        let round = self.round_in_play()?;
        let elapsed = round.elapsed(at);
        match &mut round.game {
            Game::Race(race) => race.play(seat, what, elapsed),
            Game::Rush(rushes) => rushes.play(seat, what, elapsed),
            Game::Pair(pair) => {
                let before = pair.turns_taken();
                pair.play(seat, what)?;
                if pair.turns_taken() != before {
                    round.clock_from = at;
                }
                Ok(())
            }
        }
    }

    /// Lets whoever has come into the race in play, and goes on without whoever has been removed.
    fn follow_the_seats(&mut self, at: Moment) {
        let seats = self.seats.clone();
        if let Ok(round) = self.round_in_play() {
            let elapsed = round.elapsed(at);
            match &mut round.game {
                Game::Race(race) => race.seat(&seats, elapsed),
                Game::Rush(_) => {}
                Game::Pair(pair) if pair.players.iter().all(|&it| seats.is_present(it)) => {}
                Game::Pair(pair) => pair.stop(),
            }
        }
    }
}
