use std::sync::Arc;

use jiff::civil::Date;
use mm_coach::{Basis, DeviousMaker, Diagnosis, OutOfTime, Review};
use mm_config::Variant;
use mm_core::{Code, CodeMaker, RandomMaker, Round, RowNumber, Status};
use mm_records::{Moves, Outcome, Ranking, Record, Seat, Stored};

use super::computer::ComputerBreaker;
use super::daily;
use super::scene::Experience;
use crate::ledger::Ledger;
use crate::tutor::Lesson;
use crate::{Breaker, FinalRecord, Lobby, Maker, Reveal, Setup, Source};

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

/// A code-breaking game at one moment. [`CodeGame::act`] gives the next.
#[derive(Clone)]
pub struct CodeGame {
    pub(super) setup: Setup,
    pub(super) ledger: Ledger,
    pub(super) maker: Arc<dyn CodeMaker>,
    pub(super) breaker: Option<Arc<ComputerBreaker>>,
    /// The row of the computer's last guess, and how it came by it.
    pub(super) last_choice: Option<(RowNumber, Basis)>,
    pub(super) round: Round,
    pub(super) secret: Option<Code>,
    /// A guess that waits for a person's feedback.
    pub(super) pending: Option<Code>,
    pub(super) diagnosis: Option<Diagnosis>,
    /// The hints of this turn.
    pub(super) hints: Vec<String>,
    pub(super) lesson: Lesson,
    /// The answer to what a person who gives the feedback has just asked.
    pub(super) reply: Option<String>,
    pub(super) experience: Experience,
    /// How many games came before it in its series.
    pub(super) earlier: u16,
}

impl CodeGame {
    pub(crate) fn start(lobby: Lobby, setup: Setup) -> Self {
        Self::seated(Ledger::new(lobby), setup).dealt()
    }

    /// The player's unfinished game of the daily code that `setup` asks for.
    pub(crate) fn begun_daily(lobby: &Lobby, setup: &Setup) -> Option<Self> {
        let Source::Daily(date) = setup.source else {
            return None;
        };
        let tries = daily::tries(lobby, &setup.variant, date).ok()?;
        Self::resume(
            lobby.clone(),
            tries
                .iter()
                .find(|stored| stored.record.outcome == Outcome::Unfinished)?,
        )
    }

    /// A game with its seats filled, and no secret yet.
    fn seated(ledger: Ledger, setup: Setup) -> Self {
        let maker: Arc<dyn CodeMaker> = match (setup.maker, setup.source) {
            (Maker::Devious, _) => Arc::new(DeviousMaker),
            (Maker::Human, _) => Arc::new(Person),
            (Maker::Random, Source::Seeded(seed)) => Arc::new(RandomMaker::seeded(seed)),
            (Maker::Random, _) => ledger.lobby.maker(),
        };
        let breaker = ComputerBreaker::of(&setup).map(Arc::new);
        let round = Round::new(setup.variant.rules());
        Self {
            setup,
            ledger,
            maker,
            breaker,
            last_choice: None,
            round,
            secret: None,
            pending: None,
            diagnosis: None,
            hints: Vec::new(),
            lesson: Lesson::default(),
            reply: None,
            experience: Experience::Seasoned,
            earlier: 0,
        }
    }

    /// Has the secret hidden, and settles whether the game is ranked.
    fn dealt(mut self) -> Self {
        let (
            Setup {
                variant,
                maker,
                breaker,
                source,
                ..
            },
            lobby,
        ) = (&self.setup, &self.ledger.lobby);
        let (secret, unknown) = match *source {
            Source::Drawn => (
                self.maker.hide(variant.rules()),
                lobby.reveal() == Reveal::Hidden,
            ),
            Source::Seeded(_) => (self.maker.hide(variant.rules()), false),
            Source::Given(secret) => (Some(secret), false),
            Source::Daily(date) => {
                self.ledger.daily = Some(date);
                (
                    Some(daily::secret(variant, date)),
                    date == lobby.now().date() && daily::is_first_try(lobby, variant, date, None),
                )
            }
        };
        if unknown && (*maker, *breaker) == (Maker::Random, Breaker::Human) {
            self.ledger.ranking = Ranking::Ranked;
        }
        Self { secret, ..self }
    }

    /// `None` if this version does not have the record's opponent.
    pub(crate) fn resume(lobby: Lobby, stored: &Stored) -> Option<Self> {
        let (record, opponent) = (&stored.record, stored.record.opponent.name());
        let Moves::Code {
            variant,
            rows,
            secret,
            ..
        } = &record.moves
        else {
            return None;
        };
        let setup =
            Setup::new(variant.clone()).source(record.daily.map_or(Source::Drawn, Source::Daily));
        let setup = match record.seat {
            Seat::Maker => setup.maker(Maker::Human).breaker(Breaker::named(opponent)?),
            _ => setup.maker(Maker::named(opponent)?),
        };
        let round = Round::replay(variant.rules(), rows.iter().copied()).ok()?;
        let game = Self {
            secret: *secret,
            ..Self::seated(Ledger::resume(lobby, stored), setup)
        };
        Some(if record.seat == Seat::Maker {
            game.with_reported(round)
        } else {
            Self { round, ..game }
        })
    }

    /// The game with rows that a person has scored, and may have scored wrongly.
    pub(super) fn with_reported(self, round: Round) -> Self {
        Self {
            diagnosis: self.lobby().coach().diagnose(round.rules(), round.rows()),
            round,
            pending: None,
            lesson: Lesson::default(),
            ..self
        }
    }

    /// The next game with the same rules and seats, or `None` after a daily code, which is one game.
    pub fn again(&self) -> Option<Self> {
        let source = match self.setup.source {
            Source::Daily(_) => return None,
            Source::Given(_) => Source::Drawn,
            same => same,
        };
        let fresh = Self::seated(
            Ledger::new(self.lobby().clone()),
            self.setup.clone().source(source),
        );
        Some(
            Self {
                maker: self.maker.clone(),
                breaker: self.breaker.clone(),
                earlier: self.earlier.saturating_add(1),
                ..fresh
            }
            .dealt(),
        )
    }

    /// What it is waiting for.
    pub fn turn(&self) -> Turn<'_> {
        let hiding = self.seat() == Some(Seat::Maker);
        match (self.round.status(), &self.diagnosis, self.pending) {
            _ if self.ledger.given_up => Turn::Over(Outcome::Abandoned),
            (_, Some(diagnosis), _) => Turn::Mend(diagnosis),
            (Status::Won, ..) => Turn::Over(if hiding { Outcome::Lost } else { Outcome::Won }),
            (Status::Lost, ..) => Turn::Over(if hiding { Outcome::Won } else { Outcome::Lost }),
            (_, _, Some(guess)) => Turn::Answer(guess),
            _ if self.breaker.is_some() => Turn::Think,
            _ if self.setup.maker == Maker::Human && self.secret.is_none() => Turn::Hide,
            _ => Turn::Guess,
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

    /// Where it was started.
    pub fn lobby(&self) -> &Lobby {
        &self.ledger.lobby
    }

    /// Its rules and seats.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Its rules, with their palette and words.
    pub fn variant(&self) -> &Variant {
        &self.setup.variant
    }

    /// The rows so far.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The date whose daily code this is.
    pub fn daily(&self) -> Option<Date> {
        self.ledger.daily
    }

    /// The hints given in this turn: none, a clue, or a clue and a guess.
    pub fn hints(&self) -> &[String] {
        &self.hints
    }

    /// The secret, if it is known and may be seen. A game given up before a guess leaves no
    /// record of the try, so it does not show its secret either.
    pub fn shown_secret(&self) -> Option<Code> {
        let ended = matches!(self.turn(), Turn::Over(_)) && !self.round.rows().is_empty();
        let open = self.setup.maker == Maker::Random
            && self.ledger.ranking == Ranking::Unranked
            && self.daily().is_none();
        self.secret
            .filter(|_| ended || (open && self.lobby().reveal() == Reveal::Shown))
    }

    /// Its record, or `None` if it leaves none: nobody plays, or nothing has been played.
    pub(super) fn record(&self) -> Option<Record> {
        let seat = self.seat().filter(|_| !self.round.rows().is_empty())?;
        let opponent = if seat == Seat::Maker {
            self.setup.breaker.name()
        } else {
            self.setup.maker.name()
        };
        let outcome = if let Turn::Over(outcome) = self.turn() {
            outcome
        } else {
            Outcome::Unfinished
        };
        Some(self.ledger.record(
            seat,
            opponent,
            Moves::code(
                self.variant().clone(),
                self.round.rows().to_vec(),
                self.secret,
            ),
            outcome,
        ))
    }

    /// Its record; `None` until it is over, or if it leaves none.
    pub fn final_record(&self) -> Option<FinalRecord> {
        self.ledger.close(self.record()?)
    }

    /// How well the guesses were chosen. It is for the end of a game, as it names better ones.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn review(&self) -> Result<Review, OutOfTime> {
        let over = matches!(self.turn(), Turn::Over(_));
        let rows = if over { self.round.rows() } else { &[] };
        let review = self.lobby().coach().review(self.round.rules(), rows)?;
        Ok(review.with_answers(self.setup.maker.answers()))
    }
}

/// The maker's seat when a person has it: the program judges only a secret that they have typed.
struct Person;

impl CodeMaker for Person {
    fn hide(&self, _: mm_core::Rules) -> Option<Code> {
        None
    }
}
