//! A challenge or a duel in play: whose turn it is, and what a move does.

use std::sync::Arc;

use mm_codegame::{Breaker, CodeGame, Maker, Setup, Source};
use mm_config::Variant;
use mm_core::{Code, RandomMaker, Row};
use mm_screen::{Action, Turn};
use mm_session::{Context, OpenError, Play, Refusal, Slot, Start, key_of};
use mm_words::say;

use super::challenge::{Challenge, ChallengeKind, GameResult};
use crate::sides::Match;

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
        let rules = wanted.variant.rules();
        let maker = match wanted.source.seed() {
            Some(seed) => Arc::new(RandomMaker::seeded(seed)),
            None => context.maker(),
        };
        let mut challenge = Challenge::new(ChallengeKind::Duel, wanted.variant, &wanted.sides[0]);
        for (place, name) in wanted.sides.into_iter().enumerate() {
            challenge.sides[place].name = Some(name);
            if wanted.breakers[place] != Breaker::Human {
                let stuck = OpenError::refused(Refusal::Stuck);
                challenge.sides[place].secret = Some(maker.hide(rules).ok_or(stuck)?);
            }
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
    pub(crate) fn invite(context: &Context, kind: ChallengeKind, variant: Variant) -> Play {
        let challenge = Challenge::new(kind, variant, context.player());
        Play::new(Self::new(Slot::drawn(context), challenge, [PERSON, None]))
    }

    /// The player's try at the side at `place` of a challenge that has come, as far as it has got.
    pub(crate) fn answer(
        context: &Context,
        mut challenge: Challenge,
        place: usize,
    ) -> Result<Self, OpenError> {
        let (sealed, player) = (challenge.sealed(), context.player());
        let slot = Slot::open(
            context,
            key_of(&format!("answer to {sealed}\n{}", player.key())),
        );
        if slot.saved().is_some_and(|saved| !saved.has_ended()) {
            return Self::restore(slot);
        }
        challenge.sides[place].name.get_or_insert(player.clone());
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

    /// The slot in which the guesses of the side at `place` are recorded.
    fn slot_of(&self, place: usize) -> Slot {
        let player = self.challenge.sides[place].name.as_ref();
        let player = player.unwrap_or(self.context().player()).clone();
        let key = key_of(&format!("side {place} of {}", self.slot.key()));
        Slot::new(&self.context().with_player(player), key)
    }

    fn hider(&self) -> Option<usize> {
        let must_hide = |place: usize| place == 0 || self.challenge.kind.is_a_duel();
        self.people()
            .find(|&place| must_hide(place) && self.challenge.sides[place].secret.is_none())
    }

    /// The board with its games begun, once every code has been hidden.
    fn dealt(mut self) -> Result<Self, Refusal> {
        let is_an_invitation = self.challenge.sides[1].name.is_none();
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
        self.dealt()
    }

    /// The board after `action`, already saved. A game that it ends becomes a record.
    fn after(&self, action: Action) -> Result<Self, Refusal> {
        let (mut next, mut ended) = (self.clone(), None);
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
            (Awaiting::Guess(place), Some(game), _) => {
                let game = game.step(action)?;
                ended = (game.turn() != Turn::Guess).then(|| game.clone());
                next.games[place] = Some(game);
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        next.save()?;
        // The board is saved already, and a conflict means that the record is too.
        let _ = ended.map(|game| game.save());
        Ok(next)
    }
}
