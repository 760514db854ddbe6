use jiff::civil::Date;
use mm_coach::{Basis, Diagnosis, OutOfTime, Review};
use mm_config::Variant;
use mm_core::{Code, Round, Row, RowNumber, Status};
use mm_records::{Outcome, Ranking, Seat};

use super::daily;
use super::matches::MatchGame;
use super::opponents::Opponents;
use super::overtime::Overtime;
use super::scene::Experience;
use crate::saving::{Ledger, Slot};
use crate::tutor::Lesson;
use crate::{Breaker, Lobby, Maker, Reveal, Setup, Source};

/// What a code-breaking game is waiting for. A front end must serve each, so none will be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn<'a> {
    /// A person to type the secret.
    Hide,
    /// A person to guess.
    Guess,
    /// The computer to guess.
    Think,
    /// A person to give the feedback for this guess.
    Answer(Code),
    /// A person to mend a row, since no code fits their feedback.
    Mend(&'a Diagnosis),
    /// Nothing. The outcome is the player's; if nobody plays, the breaker's.
    Over(Outcome),
}

/// A [`Turn`] that owns its diagnosis.
#[derive(Clone)]
pub(super) enum Stage {
    Hiding,
    Guessing,
    Thinking,
    Answering(Code),
    Mending(Diagnosis),
    Over(Outcome),
}

/// A code-breaking game at one moment. [`CodeGame::act`] gives the next.
#[derive(Clone)]
pub struct CodeGame {
    pub(super) setup: Setup,
    pub(super) opponents: Opponents,
    pub(super) in_match: Option<MatchGame>,
    pub(super) ledger: Ledger,
    pub(super) ranking: Ranking,
    pub(super) experience: Experience,
    pub(super) secret: Option<Code>,
    pub(super) round: Round,
    pub(super) stage: Stage,
    pub(super) notes: TurnNotes,
    pub(super) overtime: Overtime,
}

/// What belongs to the rows as they stand, and is gone when they change.
#[derive(Clone)]
pub(super) struct TurnNotes {
    pub(super) lesson: Lesson,
    /// Its hints in English, for [`CodeGame::hints`].
    pub(super) english_hints: Vec<String>,
    /// The row of the computer's last guess, and how it came by it.
    pub(super) choice: Option<(RowNumber, Basis)>,
    /// The rows that undoing puts back, as on a scoresheet.
    pub(super) before_win: Option<Vec<Row>>,
}

impl TurnNotes {
    fn new(lesson: Lesson) -> Self {
        Self {
            lesson,
            english_hints: Vec::new(),
            choice: None,
            before_win: None,
        }
    }
}

impl CodeGame {
    pub(crate) fn start(lobby: &Lobby, setup: Setup) -> Self {
        match setup.source {
            Source::Daily(date) => daily::start(lobby, setup, date),
            _ => Self::in_slot(lobby, setup, Slot::drawn()),
        }
    }

    /// A game with its secret hidden, and its ranking settled.
    pub(super) fn deal(ledger: Ledger, setup: Setup, opponents: Opponents) -> Self {
        let (variant, lobby) = (&setup.variant, &ledger.lobby);
        let (secret, is_unknown) = match setup.source {
            Source::Drawn => (opponents.hide(variant), lobby.reveal() == Reveal::Hidden),
            Source::Seeded(_) => (opponents.hide(variant), false),
            Source::Given(secret) => (Some(secret), false),
            Source::Daily(date) => (
                Some(daily::secret(variant, date)),
                date == lobby.now().date() && daily::is_first_try(lobby, variant, date, None),
            ),
        };
        let ranking = match (setup.maker, setup.breaker) {
            (Maker::Random, Breaker::Human) if is_unknown => Ranking::Ranked,
            _ => Ranking::Unranked,
        };
        let round = Round::new(variant.rules());
        Self::seated(ledger, setup, opponents, ranking).at(secret, round)
    }

    /// A game that is yet to be put [at](CodeGame::at) its secret and its rows.
    pub(super) fn seated(
        ledger: Ledger,
        setup: Setup,
        opponents: Opponents,
        ranking: Ranking,
    ) -> Self {
        Self {
            round: Round::new(setup.variant.rules()),
            notes: TurnNotes::new(Lesson::new(setup.variant.rules())),
            setup,
            opponents,
            in_match: None,
            ledger,
            ranking,
            experience: Experience::Seasoned,
            secret: None,
            stage: Stage::Hiding,
            overtime: Overtime::default(),
        }
    }

    /// The game at the start of the turn after `round`.
    pub(super) fn at(self, secret: Option<Code>, round: Round) -> Self {
        let is_scoring = self.seat() == Some(Seat::Maker);
        let diagnosis = (is_scoring && !round.rows().is_empty())
            .then(|| self.lobby().coach().diagnose(round.rules(), round.rows()));
        let stage = match (diagnosis.flatten(), round.status(), is_scoring) {
            (Some(diagnosis), ..) => Stage::Mending(diagnosis),
            (_, Status::Won, false) | (_, Status::Lost, true) => Stage::Over(Outcome::Won),
            (_, Status::Won | Status::Lost, _) => Stage::Over(Outcome::Lost),
            _ if self.setup.breaker != Breaker::Human => Stage::Thinking,
            _ if self.setup.maker == Maker::Human && secret.is_none() => Stage::Hiding,
            _ => Stage::Guessing,
        };
        let lesson = self
            .notes
            .lesson
            .next_turn(round.rules(), self.round.rows(), round.rows());
        Self {
            secret,
            round,
            stage,
            notes: TurnNotes::new(lesson),
            ..self
        }
    }

    /// The next game with the same rules and seats, or `None` after a daily code, which is one game.
    pub fn again(&self) -> Option<Self> {
        self.again_in(self.lobby())
    }

    pub(super) fn again_in(&self, lobby: &Lobby) -> Option<Self> {
        let source = match self.setup.source {
            Source::Daily(_) => return None,
            Source::Given(_) => Source::Drawn,
            same => same,
        };
        let ledger = Ledger::new(lobby.clone(), Slot::drawn());
        let setup = self.setup.clone().source(source);
        Some(Self::deal(ledger, setup, self.opponents.for_next_game()))
    }

    /// What the game is waiting for.
    pub fn turn(&self) -> Turn<'_> {
        match &self.stage {
            Stage::Hiding => Turn::Hide,
            Stage::Guessing => Turn::Guess,
            Stage::Thinking => Turn::Think,
            Stage::Answering(guess) => Turn::Answer(*guess),
            Stage::Mending(diagnosis) => Turn::Mend(diagnosis),
            Stage::Over(outcome) => Turn::Over(*outcome),
        }
    }

    /// How it went for the player, or [`Outcome::Unfinished`].
    pub(super) fn outcome(&self) -> Outcome {
        match self.stage {
            Stage::Over(outcome) => outcome,
            _ => Outcome::Unfinished,
        }
    }

    /// The guess that waits for a person's feedback.
    pub(super) fn pending(&self) -> Option<Code> {
        match self.stage {
            Stage::Answering(guess) => Some(guess),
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

    /// The lobby in which the game was started.
    pub fn lobby(&self) -> &Lobby {
        &self.ledger.lobby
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

    /// The date whose daily code this is.
    pub fn daily(&self) -> Option<Date> {
        match self.setup.source {
            Source::Daily(date) => Some(date),
            _ => None,
        }
    }

    /// The hints given in this turn, in English: none, a clue, or a clue and a guess.
    pub fn hints(&self) -> &[String] {
        &self.notes.english_hints
    }

    /// The secret, if it is known and may be seen. A game given up before a guess leaves no
    /// record of the try, so it does not show its secret either.
    pub fn shown_secret(&self) -> Option<Code> {
        let ended = self.outcome() != Outcome::Unfinished && !self.round.rows().is_empty();
        let open = self.setup.maker == Maker::Random
            && self.ranking == Ranking::Unranked
            && self.daily().is_none();
        self.secret
            .filter(|_| ended || (open && self.lobby().reveal() == Reveal::Shown))
    }

    /// How well the guesses were chosen. It is for the end of a game, as it names better ones.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn review(&self) -> Result<Review, OutOfTime> {
        let is_over = self.outcome() != Outcome::Unfinished;
        let rows = if is_over { self.round.rows() } else { &[] };
        let review = self.lobby().reviewer().review(self.round.rules(), rows)?;
        Ok(review.with_answers(self.setup.maker.answers()))
    }
}
