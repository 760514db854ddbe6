//! A challenge or a duel in play: whose turn it is, and what a move does.

use std::sync::Arc;

use mm_codegame::{Breaker, CodeGame, Maker, Setup, Source};
use mm_config::{PlayerName, Variant};
use mm_core::{Code, RandomMaker, Row};
use mm_records::BoardKey;
use mm_screen::{Action, Turn};
use mm_session::{Context, OpenError, Play, Refusal, Slot, Start, key_of};
use mm_words::{Text, say};

use super::challenge::{Challenge, ChallengeKind};
use super::side::{GameResult, Side};
use crate::help::refuse_help;
use crate::sides::Match;

mod records;
mod saving;
mod scene;

/// How each side breaks codes; `None` for one who is far away.
type Seats = [Option<Breaker>; 2];

const PERSON: Option<Breaker> = Some(Breaker::Human);

/// What a game is waiting for, and from the side at which place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaiting {
    Secret(usize),
    Guess(usize),
    Nothing,
}

/// A board between two sides. The computer and a friend who is far away play all their guesses
/// beforehand, so those are in the challenge. Those of a person who is here join it at the end.
#[derive(Clone)]
pub(crate) struct FriendGame {
    slot: Slot,
    challenge: Challenge,
    seats: Seats,
    games: [Option<CodeGame>; 2],
    started: i64,
    /// Whether it was given up before it had a result.
    is_stopped: bool,
}

/// A duel that is yet to start, between the sides of a match. Its number of games plays no part.
#[derive(Clone, Debug)]
pub struct Duel(pub Match);

impl Start for Duel {
    fn start(self, context: &Context) -> Result<Play, OpenError> {
        let Self(wanted) = self;
        wanted.reuse_names(context);
        let rules = wanted.variant.rules();
        let maker = match wanted.source.seed() {
            Some(seed) => Arc::new(RandomMaker::seeded(seed)),
            None => context.maker(),
        };
        let mut challenge =
            Challenge::new(ChallengeKind::Duel, wanted.variant.clone(), Side::default());
        challenge.allows_help = wanted.allows_help();
        for ((side, name), breaker) in challenge
            .sides
            .iter_mut()
            .zip(wanted.sides)
            .zip(wanted.breakers)
        {
            match breaker {
                Breaker::Human => side.id = Some(context.store().id_of(&name)),
                _ => {
                    side.secret = Some(
                        maker
                            .hide(rules)
                            .ok_or(OpenError::refused(Refusal::Stuck))?,
                    )
                }
            }
            side.name = Some(name);
        }
        let duel = FriendGame::new(Slot::drawn(context), challenge, wanted.breakers.map(Some));
        duel.dealt().map(Play::new).map_err(OpenError::refused)
    }
}

impl FriendGame {
    fn new(slot: Slot, challenge: Challenge, seats: Seats) -> Self {
        Self {
            started: slot.context().now().timestamp().as_second(),
            slot,
            challenge,
            seats,
            games: [None, None],
            is_stopped: false,
        }
    }

    /// The board at which the player hides a code, to send it as a challenge of this `kind`.
    pub(crate) fn invite(
        context: &Context,
        kind: ChallengeKind,
        variant: Variant,
        allows_help: bool,
    ) -> Play {
        let challenge = Challenge {
            allows_help,
            ..Challenge::new(kind, variant, Side::of(context))
        };
        Play::new(Self::new(Slot::drawn(context), challenge, [PERSON, None]))
    }

    /// Where the player's answer to `challenge` is saved.
    pub(super) fn slot_of_answer(context: &Context, challenge: &Challenge) -> Slot {
        let word = challenge.word();
        Slot::personal(context, |player| format!("answer to {word}\n{player}"))
    }

    /// If `duel` is over, gives the result to the board and the record of each side that was begun here.
    pub(crate) fn take_result(context: &Context, duel: &Challenge) {
        if duel.kind != ChallengeKind::FarDuel || duel.awaited().is_some() {
            return;
        }
        let (players, mut reply) = (context.people().identities(), duel.clone());
        reply.sides[0].attempt = None;
        for (place, answered) in [(0, reply), (1, duel.invitation())] {
            let player = duel.sides[place].among(&players);
            let slot = player
                .map(|it| Self::slot_of_answer(&context.with_player(it.name.clone()), &answered));
            let game = slot.and_then(|slot| Self::restore(slot).ok()?.with_result(duel, place));
            if let Some(game) = game.filter(|game| game.save().is_ok()) {
                game.record_sides();
            }
        }
    }

    /// The board of the side at `place` as `duel` has ended, unless it has an ending of its own.
    fn with_result(mut self, duel: &Challenge, place: usize) -> Option<Self> {
        let (own, side) = (self.finished_challenge(), &duel.sides[place]);
        self.challenge = duel.clone();
        if let Some(own) = own {
            return (own.awaited().is_some() && own.sides[place] == *side).then_some(self);
        }
        // It was left half way here, and finished on another device.
        let mut dealt = self.dealt().ok()?;
        let mut game = dealt.games[place].take()?;
        for row in &side.attempt.as_ref()?.rows {
            game = game.step(Action::Guess(row.guess)).ok()?;
        }
        dealt.games[place] = Some(game);
        if let Some(game) = dealt.game_in_play() {
            dealt.games[place] = Some(game.step(Action::GiveUp).ok()?);
        }
        Some(dealt)
    }

    /// The player's try at the side at `place` of a challenge that has come, as far as it has got.
    pub(crate) fn answer(
        context: &Context,
        mut challenge: Challenge,
        place: usize,
    ) -> Result<Self, OpenError> {
        let slot = Self::slot_of_answer(context, &challenge);
        if slot.saved().is_some_and(|saved| !saved.has_ended()) {
            return Self::restore(slot);
        }
        if !challenge.sides[place].is_taken() {
            challenge.sides[place] = Side::of(context);
        }
        let seats = [0, 1].map(|side| PERSON.filter(|_| side == place));
        (Self::new(slot, challenge, seats).dealt()).map_err(OpenError::refused)
    }

    fn context(&self) -> &Context {
        self.slot.context()
    }

    fn people(&self) -> impl Iterator<Item = usize> {
        (0..2).filter(|&place| self.seats[place] == PERSON)
    }

    fn is_shared(&self) -> bool {
        self.people().count() == 2
    }

    /// Where two people share the device, either may stop a duel that nobody has won.
    fn can_be_stopped(&self) -> bool {
        self.is_shared() && self.last_turn().is_none()
    }

    pub(crate) fn title(&self) -> Text {
        self.challenge.title(self.context())
    }

    /// The player of these records who has the side at `place`, which is a person's here.
    fn player_at(&self, place: usize) -> PlayerName {
        let (side, people) = (&self.challenge.sides[place], self.context().people());
        let by_name = || side.name.as_ref().map(|name| people.now_called(name));
        let named = self.challenge.kind == ChallengeKind::Duel;
        named
            .then(|| side.id.and_then(|id| people.with_id(id)).or_else(by_name))
            .flatten()
            .unwrap_or(self.context().player().clone())
    }

    /// The key of the record of the side at `place`.
    fn key_of_side(&self, place: usize) -> BoardKey {
        key_of(&format!("side {place} of {}", self.slot.key()))
    }

    /// A slot for the game of the side at `place`. Its record is written by `record_sides`, not by that game.
    fn slot_of(&self, place: usize) -> Slot {
        Slot::new(self.context(), self.key_of_side(place))
    }

    fn hider(&self) -> Option<usize> {
        let must_hide = |place: usize| place == 0 || self.challenge.kind.is_a_duel();
        self.people()
            .find(|&place| must_hide(place) && self.challenge.sides[place].secret.is_none())
    }

    /// The board with its games begun, once every code has been hidden.
    fn dealt(mut self) -> Result<Self, Refusal> {
        let is_an_invitation = !self.challenge.sides[1].is_taken();
        if self.hider().is_some() || is_an_invitation {
            return Ok(self);
        }
        for place in 0..2 {
            let (Some(breaker), Some(secret)) = (self.seats[place], self.challenge.target(place))
            else {
                continue;
            };
            let maker = if breaker == Breaker::Human {
                Maker::Human
            } else {
                Maker::Random
            };
            let setup = Setup::new(self.challenge.variant.clone())
                .maker(maker)
                .breaker(breaker);
            let mut game =
                CodeGame::in_slot(self.slot_of(place), setup.source(Source::Given(secret)));
            while game.turn() == Turn::Think {
                game = game.step(Action::Think)?;
            }
            match breaker {
                Breaker::Human => self.games[place] = Some(game),
                _ => self.challenge.sides[place].attempt = Some(self.attempt_of(&game)),
            }
        }
        Ok(self)
    }

    fn attempt_of(&self, game: &CodeGame) -> GameResult {
        GameResult {
            rows: game.round().rows().to_vec(),
            hints: game.hints_taken(),
            started: self.started,
            time: None,
        }
    }

    /// All that the side at `place` has played, whether or not it may be seen yet.
    fn rows(&self, place: usize) -> &[Row] {
        match (&self.games[place], &self.challenge.sides[place].attempt) {
            (Some(game), _) => game.round().rows(),
            (None, Some(attempt)) => &attempt.rows,
            (None, None) => &[],
        }
    }

    /// The turns that each side gets, once a code of a duel has been broken.
    fn last_turn(&self) -> Option<usize> {
        let won_in = |place: usize| self.rows(place).iter().position(|row| row.wins());
        let first = (0..2).filter_map(won_in).min();
        first
            .filter(|_| self.challenge.kind.is_a_duel())
            .map(|index| index + 1)
    }

    fn awaiting(&self) -> Awaiting {
        let has_a_turn = |&place: &usize| {
            self.games[place]
                .as_ref()
                .is_some_and(|game| game.turn() == Turn::Guess)
                && self
                    .last_turn()
                    .is_none_or(|last| self.rows(place).len() < last)
        };
        let guesser = (0..2)
            .filter(has_a_turn)
            .min_by_key(|&place| self.rows(place).len());
        match (self.hider(), guesser) {
            _ if self.is_stopped => Awaiting::Nothing,
            (Some(place), _) => Awaiting::Secret(place),
            (None, Some(place)) => Awaiting::Guess(place),
            (None, None) => Awaiting::Nothing,
        }
    }

    fn game_in_play(&self) -> Option<&CodeGame> {
        match self.awaiting() {
            Awaiting::Guess(place) => self.games[place].as_ref(),
            _ => None,
        }
    }

    /// The challenge with the games of the people here, once there is nothing more for them to do.
    fn finished_challenge(&self) -> Option<Challenge> {
        let mut challenge = (self.awaiting() == Awaiting::Nothing && !self.is_stopped)
            .then(|| self.challenge.clone())?;
        for (side, game) in challenge.sides.iter_mut().zip(&self.games) {
            side.attempt = game
                .as_ref()
                .map(|game| self.attempt_of(game))
                .or(side.attempt.take());
        }
        Some(challenge)
    }

    fn hidden(mut self, place: usize, secret: Code) -> Result<Self, Refusal> {
        self.challenge.variant.rules().check(secret)?;
        self.challenge.sides[place].secret = Some(secret);
        // From now on the duel is saved, and so must be the ids by which it knows its people.
        for place in Vec::from_iter(
            self.people()
                .filter(|_| self.challenge.kind == ChallengeKind::Duel),
        ) {
            let (player, side) = (self.player_at(place), &mut self.challenge.sides[place]);
            side.id = self.slot.context().store().enrol(&player).ok().or(side.id);
        }
        self.dealt()
    }

    /// The board after `action`, already saved, with a record for each person at it.
    fn after(&self, action: Action) -> Result<Self, Refusal> {
        let mut next = self.clone();
        if !self.challenge.allows_help {
            refuse_help(action)?;
        }
        match (self.awaiting(), self.game_in_play(), action) {
            (Awaiting::Secret(place), _, Action::Hide(secret)) => {
                next = next.hidden(place, secret)?
            }
            (Awaiting::Secret(_), _, Action::GiveUp) => next.is_stopped = true,
            (Awaiting::Secret(_), ..) if action.is_a_question() => {
                return Err(Refusal::Because(say!("no-hint-yet")));
            }
            (Awaiting::Guess(_), _, Action::GiveUp) if self.can_be_stopped() => {
                next.is_stopped = true
            }
            (Awaiting::Guess(place), Some(game), _) => next.games[place] = Some(game.step(action)?),
            _ => return Err(Refusal::OutOfTurn),
        }
        next.save()?;
        next.record_sides();
        if let Some(result) = next.finished_challenge() {
            Self::take_result(self.context(), &result);
        }
        Ok(next)
    }
}
