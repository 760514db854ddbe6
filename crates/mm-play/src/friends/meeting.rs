//! A challenge or a duel in play: whose turn it is, and what a move does.

use mm_config::Variant;
use mm_core::{Code, CodeMaker, RandomMaker, Row};

use super::{Attempt, Letter, Occasion};
use crate::saving::{Slot, key_of};
use crate::{
    Action, Breaker, CodeBoard, CodeGame, Lobby, Maker, Match, Refusal, Setup, Source, Turn,
};

/// How each side breaks codes; `None` for one who is far away.
pub(super) type Seats = [Option<Breaker>; 2];

const PERSON: Option<Breaker> = Some(Breaker::Human);

/// What a meeting is waiting for, and from the side at which place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Awaiting {
    Secret(usize),
    Guess(usize),
    Nothing,
}

/// The computer and a friend who is far away play their whole game beforehand, so it is in the
/// letter. The game of a person who is here goes into the letter when the meeting ends.
#[derive(Clone)]
pub(crate) struct Meeting {
    pub(super) lobby: Lobby,
    pub(super) slot: Slot,
    pub(super) letter: Letter,
    pub(super) seats: Seats,
    pub(super) games: [Option<CodeGame>; 2],
    pub(super) started: i64,
    /// Whether it was given up before it had a result.
    pub(super) is_stopped: bool,
}

impl Lobby {
    /// Starts a duel between the sides of `wanted`. Its number of games plays no part.
    ///
    /// # Errors
    /// The computer found no move.
    pub fn start_duel(&self, wanted: Match) -> Result<CodeBoard, Refusal> {
        let mut letter = Letter::new(Occasion::Duel, wanted.variant, &wanted.sides[0]);
        let seeded = wanted.source.seed().map(RandomMaker::seeded);
        for ((side, name), breaker) in letter
            .sides
            .iter_mut()
            .zip(wanted.sides)
            .zip(wanted.breakers)
        {
            let hide = |maker: &dyn CodeMaker| maker.hide(letter.variant.rules());
            side.name = Some(name);
            if breaker != Breaker::Human {
                side.secret = Some(
                    seeded
                        .as_ref()
                        .map_or_else(|| hide(&*self.maker()), |it| hide(it))
                        .ok_or(Refusal::Stuck)?,
                );
            }
        }
        Meeting::new(self, Slot::drawn(), letter, wanted.breakers.map(Some))
            .dealt()
            .map(CodeBoard::new)
    }

    /// The board at which the player hides a code, to send it on this `occasion`.
    pub(crate) fn invite(&self, occasion: Occasion, variant: Variant) -> CodeBoard {
        let letter = Letter::new(occasion, variant, self.player());
        CodeBoard::new(Meeting::new(self, Slot::drawn(), letter, [PERSON, None]))
    }
}

impl Meeting {
    pub(super) fn new(lobby: &Lobby, slot: Slot, letter: Letter, seats: Seats) -> Self {
        let started = lobby.now().timestamp().as_second();
        Self {
            lobby: lobby.clone(),
            slot,
            letter,
            seats,
            games: [None, None],
            started,
            is_stopped: false,
        }
    }

    /// The meeting at which the player takes the side at `place` of a letter that has come.
    pub(super) fn answering(
        lobby: &Lobby,
        slot: Slot,
        mut letter: Letter,
        place: usize,
    ) -> Result<Self, Refusal> {
        letter.sides[place]
            .name
            .get_or_insert(lobby.player().clone());
        let seats = [0, 1].map(|side| PERSON.filter(|_| side == place));
        Self::new(lobby, slot, letter, seats).dealt()
    }

    pub(super) fn people(&self) -> impl Iterator<Item = usize> {
        (0..2).filter(|&place| self.seats[place] == PERSON)
    }

    pub(super) fn is_shared(&self) -> bool {
        self.people().count() == 2
    }

    /// Where two people share the device, either may stop a duel that nobody has won.
    pub(super) fn can_be_stopped(&self) -> bool {
        self.is_shared() && self.last_turn().is_none()
    }

    /// The lobby and the slot in which the game of the side at `place` is recorded.
    pub(super) fn desk(&self, place: usize) -> (Lobby, Slot) {
        let player = self.letter.sides[place]
            .name
            .as_ref()
            .unwrap_or(self.lobby.player());
        let key = key_of(&format!("side {place} of {}", self.slot.key()));
        (
            self.lobby.clone().with_player(player.clone()),
            Slot::new(key),
        )
    }

    fn hider(&self) -> Option<usize> {
        let must_hide = |place: usize| place == 0 || self.letter.occasion.is_a_duel();
        self.people()
            .find(|&place| must_hide(place) && self.letter.sides[place].secret.is_none())
    }

    /// The meeting with its games begun, once every code has been hidden.
    fn dealt(mut self) -> Result<Self, Refusal> {
        let is_an_invitation = self.letter.sides[1].name.is_none();
        if self.hider().is_some() || is_an_invitation {
            return Ok(self);
        }
        for place in 0..2 {
            let (Some(breaker), Some(secret)) = (self.seats[place], self.letter.target(place))
            else {
                continue;
            };
            let maker = if breaker == Breaker::Human {
                Maker::Human
            } else {
                Maker::Random
            };
            let setup = Setup::new(self.letter.variant.clone())
                .maker(maker)
                .breaker(breaker);
            let (lobby, slot) = self.desk(place);
            let mut game = CodeGame::in_slot(&lobby, setup.source(Source::Given(secret)), slot);
            while game.turn() == Turn::Think {
                game = game.step(Action::Think)?;
            }
            match breaker {
                Breaker::Human => self.games[place] = Some(game),
                _ => self.letter.sides[place].attempt = Some(self.attempt_of(&game)),
            }
        }
        Ok(self)
    }

    fn attempt_of(&self, game: &CodeGame) -> Attempt {
        Attempt {
            rows: game.round().rows().to_vec(),
            hints: game.hints_taken(),
            started: self.started,
        }
    }

    /// All that the side at `place` has played, whether or not it may be seen yet.
    pub(super) fn rows(&self, place: usize) -> &[Row] {
        match (&self.games[place], &self.letter.sides[place].attempt) {
            (Some(game), _) => game.round().rows(),
            (None, Some(attempt)) => &attempt.rows,
            (None, None) => &[],
        }
    }

    /// The turns that each side gets, once a code of a duel has been broken.
    pub(super) fn last_turn(&self) -> Option<usize> {
        let won_in = |place: usize| self.rows(place).iter().position(|row| row.wins());
        let first = (0..2).filter_map(won_in).min();
        first
            .filter(|_| self.letter.occasion.is_a_duel())
            .map(|index| index + 1)
    }

    pub(super) fn awaiting(&self) -> Awaiting {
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

    pub(super) fn game_in_play(&self) -> Option<&CodeGame> {
        match self.awaiting() {
            Awaiting::Guess(place) => self.games[place].as_ref(),
            _ => None,
        }
    }

    /// The letter with the games of the people here, once there is nothing more for them to do.
    pub(super) fn outcome(&self) -> Option<Letter> {
        let mut letter = (self.awaiting() == Awaiting::Nothing && !self.is_stopped)
            .then(|| self.letter.clone())?;
        for (side, game) in letter.sides.iter_mut().zip(&self.games) {
            side.attempt = game
                .as_ref()
                .map(|game| self.attempt_of(game))
                .or(side.attempt.take());
        }
        Some(letter)
    }

    fn hidden(mut self, place: usize, secret: Code) -> Result<Self, Refusal> {
        self.letter
            .variant
            .rules()
            .check(secret)
            .map_err(mm_core::PlayError::from)?;
        self.letter.sides[place].secret = Some(secret);
        self.dealt()
    }

    /// The meeting after `action`, already saved. A game that it ends becomes a record.
    pub(super) fn after(&self, action: Action) -> Result<Self, Refusal> {
        let (mut next, mut ended) = (self.clone(), None);
        match (self.awaiting(), self.game_in_play(), action) {
            (Awaiting::Secret(place), _, Action::Hide(secret)) => {
                next = next.hidden(place, secret)?
            }
            (Awaiting::Secret(_), _, Action::GiveUp) => next.is_stopped = true,
            (Awaiting::Secret(_), ..) if action.is_a_question() => return Err(Refusal::NoHintYet),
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
        // The meeting is saved already, and a conflict means that the game is too.
        let _ = ended.map(|game| game.save());
        Ok(next)
    }
}
