//! A game in the records: a bookmark until its first move, and then a record.

use mm_core::Round;
use mm_link::{BadLink, Link, SavedCode, SavedRows};
use mm_records::{GameKind, Moves, Outcome, Ranking, Record, Retention, Seat, Stored};
use mm_rows::{HintState, ask_again, read_effort};
use mm_screen::{FinalRecord, Turn};
use mm_session::{OpenError, Refusal, Saved, Slot};
use mm_solver::Effort;
use mm_words::say;
use serde::{Deserialize, Serialize};

use super::CodeGame;
use crate::daily::is_first_try;
use crate::opponents::Opponents;
use crate::seats::Maker;
use crate::setup::{Setup, Source};

/// What the rows do not show of the turn that a game is in.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct TurnState {
    /// The computer's guess that waits for feedback.
    guess: SavedCode,
    before_win: SavedRows,
}

/// What a bookmark holds in place of a record.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct BookmarkState {
    secret: SavedCode,
    rows: SavedRows,
    ended: Option<Outcome>,
}

impl CodeGame {
    /// The same game, once the store holds it. A game has one record however many of its states
    /// are saved, and saving one state twice writes once.
    ///
    /// It is refused if the game has already gone on another way. A store that fails only leaves a
    /// [warning](mm_session::Context::take_warning).
    pub fn save(&self) -> Result<Self, Refusal> {
        let (mut game, slot) = (self.clone(), &self.log.slot);
        let own = slot.stored().map(|stored| stored.receipt.id);
        // Another window may have tried the daily code since this one was opened.
        if let (Some(date), None, [_]) =
            (self.setup.source.daily(), self.log.id(), self.round.rows())
            && !is_first_try(self.context(), self.variant(), date, own)
        {
            game.ranking = Ranking::Unranked;
            if slot.saved().is_none() && matches!(slot.fetch_if_changed(), Some(Saved::Record(_))) {
                game.log.slot = Slot::drawn(self.context());
            }
        }
        game.log = game.log.save(game.record())?;
        game.save_bookmark()?;
        Ok(game)
    }

    /// Its record; `None` until it is over, or if it leaves none.
    pub fn final_record(&self) -> Option<FinalRecord> {
        self.log.final_record(self.record()?)
    }

    /// `None` if nobody plays, or nothing has been played.
    fn record(&self) -> Option<Record> {
        let rows = self.round.rows();
        let seat = self.seat().filter(|_| !rows.is_empty())?;
        let opponent = match seat {
            Seat::Maker => self.setup.breaker.name(),
            _ => self.setup.maker.name(),
        };
        let moves = Moves::code(self.variant().clone(), rows.to_vec(), self.secret);
        let state = self.with_overtime(self.with_turn(Link::default()));
        let mut record = self.log.record(seat, opponent, moves, &state);
        (record.outcome, record.ranking) = (self.turn.outcome(), self.ranking);
        record.daily = self.setup.source.daily();
        record.in_match = self.in_match.as_ref().map(|place| place.progress.clone());
        Some(record.with_inferred_kind())
    }

    pub(super) fn save_bookmark(&self) -> Result<(), Refusal> {
        if self.seat().is_some() && !self.round.rows().is_empty() {
            return Ok(());
        }
        let retention = match (self.turn, self.setup.maker) {
            (Turn::Guess, Maker::Human) => Retention::Resumable,
            _ if self.hints_taken() > 0 => Retention::Lasting,
            (Turn::Over(Outcome::Abandoned), _) if self.in_match.is_some() => Retention::Lasting,
            _ => Retention::Passing,
        };
        (self.log.slot).bookmark(GameKind::of(self.variant()), retention, &self.state())
    }

    /// All that there is to know of the game, as a bookmark holds it.
    pub fn state(&self) -> Link {
        // Nothing is known yet of a ranked game's secret, so that is simply drawn again.
        let secret = self.secret.filter(|_| self.ranking == Ranking::Unranked);
        let state = BookmarkState {
            secret: SavedCode::new(self.variant(), secret),
            rows: SavedRows::new(self.variant(), self.round.rows()),
            ended: self.turn.is_over().then(|| self.turn.outcome()),
        };
        (self.with_turn(self.opening()).with_state(&state)).with_state(&self.log.aids)
    }

    /// The rules and the seats, and the game's place in any match.
    fn opening(&self) -> Link {
        (self.in_match.iter()).fold(self.setup.link(), |link, place| link.and(&place.link))
    }

    pub(super) fn address(&self) -> Link {
        let link = self.with_series(self.opening()).without("picks");
        // A match's seed would give its players the computer's secrets.
        let link = (self.in_match.iter()).fold(link, |link, _| link.without("seed"));
        self.log.link(link)
    }

    /// `link` with what holds for every game of the series.
    fn with_series(&self, link: Link) -> Link {
        let link = link.with_unless("effort", self.setup.effort, Effort::default());
        self.opponents.added_to(link, self.setup.source)
    }

    /// `link` with all that the rows do not show.
    fn with_turn(&self, link: Link) -> Link {
        let (variant, before_win) = (self.variant(), self.notes.before_win.as_deref());
        let link = self.with_series(link).with_state(&TurnState {
            guess: SavedCode::new(variant, self.pending()),
            before_win: SavedRows::new(variant, before_win.unwrap_or_default()),
        });
        let link = (self.in_match.iter()).fold(link, |link, place| link.and(&place.state));
        self.notes.help.added_to(link, variant)
    }

    /// The game with the turn that `state` describes, whose hints have been paid for.
    pub(super) fn with_saved_turn(mut self, state: &Link) -> Self {
        let (aids, TurnState { guess, before_win }) = (self.log.aids, state.parse_state());
        if let (Turn::Think, Some(guess)) = (self.turn, guess.read(self.variant())) {
            self.turn = Turn::Answer(guess);
        }
        let (help, questions) = HintState::restore(state, self.variant());
        (self.notes.help, self.notes.before_win) = (help, before_win.read(self.variant()));
        let mut game = ask_again(self, &questions, Self::step);
        game.log.aids = aids;
        game
    }

    /// The game that is saved in `slot`.
    pub fn restore(slot: Slot) -> Result<Self, OpenError> {
        let state = slot.state();
        let Some(Stored {
            receipt, record, ..
        }) = slot.stored()
        else {
            return Self::from_state(slot, &state);
        };
        let unknown = OpenError::Refused(say!("unknown-opponent", id = receipt.id));
        Self::with_record(slot, &record, &state).ok_or(unknown)
    }

    /// The game whose [state](CodeGame::state) is `state`, to be saved in `slot`.
    pub fn from_state(slot: Slot, state: &Link) -> Result<Self, OpenError> {
        let (setup, saved) = (Setup::read(state)?, state.parse_state::<BookmarkState>());
        let rows = saved.rows.read(&setup.variant).unwrap_or_default();
        let round =
            Round::replay(setup.variant.rules(), rows).map_err(|_| BadLink::Damaged("rows"))?;
        let mut game = Self::in_slot(slot, setup);
        if let Some(secret) = saved.secret.read(game.variant()) {
            (game.secret, game.ranking) = (Some(secret), Ranking::Unranked);
        }
        game.log.aids = state.parse_state();
        let secret = game.secret;
        Ok(match saved.ended {
            Some(outcome) => game.at(secret, round).in_turn(Turn::Over(outcome)),
            None => game.at(secret, round).with_saved_turn(state),
        })
    }

    /// `None` if this version does not have the record's opponent.
    fn with_record(slot: Slot, record: &Record, state: &Link) -> Option<Self> {
        let Moves::Code {
            variant,
            rows,
            secret,
        } = &record.moves
        else {
            return None;
        };
        let source = record.daily.map(Source::Daily);
        let setup = Setup::of(record)?
            .source(source.unwrap_or(Source::read(state).unwrap_or_default()))
            .effort(read_effort(state).unwrap_or_default());
        let opponents = Opponents::new(slot.context(), &setup, state);
        if setup.source.seed().is_some() {
            // That brings a seeded maker past this game's secret.
            opponents.hide(variant);
        }
        let round = Round::replay(variant.rules(), rows.iter().copied()).ok()?;
        let game = Self::seated(slot, setup, opponents, record.ranking);
        let game = game.at(*secret, round).with_saved_overtime(state);
        Some(match record.outcome {
            Outcome::Abandoned => game.in_turn(Turn::Over(Outcome::Abandoned)),
            _ => game.with_saved_turn(state),
        })
    }
}
