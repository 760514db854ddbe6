//! A code-breaking game as an immutable value. Each module here adds one job to it.

mod ending;
mod overtime;
mod saving;
mod scene;
mod start;
mod step;

pub use self::scene::{CALENDAR, CUSTOM_GAME};

/// A code-breaking game at one moment. [`CodeGame::act`] gives the next.
#[derive(Clone)]
pub struct CodeGame {
    setup: Setup,
    opponents: Opponents,
    in_match: Option<MatchPlace>,
    log: GameLog,
    ranking: Ranking,
    /// Whether the player has yet to be told what the marks mean.
    is_first_game: bool,
    secret: Option<Code>,
    round: Round,
    turn: Turn,
    notes: TurnNotes,
    overtime: Overtime,
}

/// What a game saves of the match that it is part of. The match gives the links their meaning.
#[derive(Clone)]
pub struct MatchPlace {
    /// The players and the score, for the game's record.
    pub progress: MatchProgress,
    /// The values that a link to the game has in place of its usual kind.
    pub link: Link,
    /// The values that are added to the game's saved state.
    pub state: Link,
}

/// What belongs to the rows as they stand, and is gone when they change.
#[derive(Clone)]
struct TurnNotes {
    help: HintState,
    /// Why no code fits the feedback that a person has given.
    diagnosis: Option<Diagnosis>,
    /// The row of the computer's last guess, and how it came by it.
    choice: Option<(RowNumber, Basis)>,
    /// The rows that undoing puts back, as on a [`Scoresheet`](mm_rows::Scoresheet).
    before_win: Option<Vec<Row>>,
}

impl TurnNotes {
    fn new(help: HintState, diagnosis: Option<Diagnosis>) -> Self {
        Self {
            help,
            diagnosis,
            choice: None,
            before_win: None,
        }
    }
}

impl CodeGame {
    /// The game at the start of the turn after `round`.
    fn at(self, secret: Option<Code>, round: Round) -> Self {
        let (is_scoring, rules) = (self.seat() == Some(Seat::Maker), round.rules());
        let diagnose = || self.context().coach().diagnose(rules, round.rows());
        let diagnosis = (is_scoring && !round.rows().is_empty())
            .then(diagnose)
            .flatten();
        let turn = match (round.status(), is_scoring) {
            _ if diagnosis.is_some() => Turn::Mend,
            (Status::Won, false) | (Status::Lost, true) => Turn::Over(Outcome::Won),
            (Status::Won | Status::Lost, _) => Turn::Over(Outcome::Lost),
            _ if self.setup.breaker != Breaker::Human => Turn::Think,
            _ if self.setup.maker == Maker::Human && secret.is_none() => Turn::Hide,
            _ => Turn::Guess,
        };
        let help = (self.notes.help).next_turn(rules, self.round.rows(), round.rows());
        Self {
            secret,
            round,
            turn,
            notes: TurnNotes::new(help, diagnosis),
            ..self
        }
    }

    fn in_turn(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }

    /// The same game as part of a match.
    #[must_use]
    pub fn in_match(mut self, place: MatchPlace) -> Self {
        self.in_match = Some(place);
        self
    }

    /// What the game is waiting for.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// The guess that waits for a person's feedback.
    fn pending(&self) -> Option<Code> {
        match self.turn {
            Turn::Answer(guess) => Some(guess),
            _ => None,
        }
    }

    /// The player's side, or `None` if they only watch. Of two people, the breaker has the record.
    pub fn seat(&self) -> Option<Seat> {
        match (self.setup.maker, self.setup.breaker) {
            (_, Breaker::Human) => Some(Seat::Breaker),
            (Maker::Human, _) => Some(Seat::Maker),
            _ => None,
        }
    }

    /// The context of the player whose game it is.
    pub fn context(&self) -> &Context {
        self.log.slot.context()
    }

    /// The rules and the seats.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The rules, with their palette and words.
    pub fn variant(&self) -> &Variant {
        &self.setup.variant
    }

    /// The rows so far.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The hints that the game's record counts.
    pub fn hints_taken(&self) -> u32 {
        self.log.aids.hints
    }

    /// The secret, if it is known and may be seen. A game given up before a guess leaves no
    /// record of the try, so it does not show its secret either.
    pub fn shown_secret(&self) -> Option<Code> {
        let has_ended = self.turn.is_over() && !self.round.rows().is_empty();
        let is_revealed = self.context().reveal() == Reveal::Shown
            && self.setup.maker == Maker::Random
            && self.ranking == Ranking::Unranked
            && self.setup.source.daily().is_none();
        self.secret.filter(|_| has_ended || is_revealed)
    }
}

use mm_coach::{Basis, Diagnosis};
use mm_config::Variant;
use mm_core::{Code, Round, Row, RowNumber, Status};
use mm_link::Link;
use mm_records::{MatchProgress, Outcome, Ranking, Seat};
use mm_rows::HintState;
use mm_screen::Turn;
use mm_session::{Context, GameLog, Reveal};

use self::overtime::Overtime;
use crate::opponents::Opponents;
use crate::seats::{Breaker, Maker};
use crate::setup::Setup;
