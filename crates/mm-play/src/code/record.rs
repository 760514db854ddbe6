//! A game in the records: a bookmark until its first move, and then a record.

use crate::tutor::{Lesson, ask_again};
use mm_core::Round;
use mm_records::{GameKind, Moves, Outcome, Ranking, Record, Retention, Seat, Stored};
use mm_solver::Effort;

use super::daily;
use super::game::Stage;
use super::matches::MatchGame;
use super::opponents::Opponents;
use crate::saving::{Ledger, Saved, Slot};
use crate::{CodeGame, FinalRecord, Link, LinkError, Lobby, Maker, Refusal, Setup, Source, Turn};

impl CodeGame {
    /// The same game, with the store brought into line with it. A game has one record however
    /// many of its states are saved, and saving one state twice writes once.
    ///
    /// A store that fails only leaves a [warning](crate::Lobby::take_warning).
    ///
    /// # Errors
    /// The game has already gone on another way.
    pub fn save(&self) -> Result<Self, Refusal> {
        let (mut game, slot) = (self.clone(), &self.ledger.slot);
        // Another window may have tried the daily code since this one was opened.
        if let (Some(date), None, [_]) = (self.daily(), self.ledger.id(), self.round.rows())
            && !daily::is_first_try(self.lobby(), self.variant(), date, slot.record_id())
        {
            game.ranking = Ranking::Unranked;
            if slot.is_empty() && matches!(slot.fetch(self.lobby()), Some(Saved::Record(_))) {
                game.ledger.slot = Slot::drawn();
            }
        }
        game.ledger = game.ledger.save(game.record())?;
        game.bookmark()?;
        Ok(game)
    }

    /// Its record; `None` until it is over, or if it leaves none.
    pub fn final_record(&self) -> Option<FinalRecord> {
        self.ledger.close(self.record()?)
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
        let state = self.with_overtime(self.with_turn(self.with_series(Link::default())));
        let mut record = self.ledger.record(seat, opponent, moves, &state);
        record.outcome = self.outcome();
        record.ranking = self.ranking;
        record.daily = self.daily();
        record.bout = self.in_match.as_ref().map(|game| game.bout.clone());
        Some(record)
    }

    /// Saves the game as a bookmark, unless it has a record.
    pub(super) fn bookmark(&self) -> Result<(), Refusal> {
        if self.seat().is_some() && !self.round.rows().is_empty() {
            return Ok(());
        }
        let is_given_up = self.outcome() == Outcome::Abandoned;
        let retention = match (self.turn(), self.setup.maker) {
            (Turn::Guess, Maker::Human) => Retention::Resumable,
            _ if self.ledger.hints > 0 => Retention::Lasting,
            _ if is_given_up && self.in_match.is_some() => Retention::Lasting,
            _ => Retention::Passing,
        };
        let game = GameKind::of(self.variant());
        (self.ledger.slot).bookmark(self.lobby(), game, retention, &self.state())
    }

    /// All that there is to know of the game, as a bookmark holds it.
    pub(crate) fn state(&self) -> Link {
        // Nothing is known yet of a ranked game's secret, so that is simply drawn again.
        let secret = self.secret.filter(|_| self.ranking == Ranking::Unranked);
        let opening = self.with_series(self.opening());
        let state = (self.in_match.iter()).fold(opening, |link, game| game.with_score(link));
        (self
            .with_turn(state)
            .with_code("secret", self.variant(), secret))
        .with_rows("rows", self.variant(), self.round.rows())
        .with_unless("hints", self.ledger.hints, 0)
        .with_ending(self.outcome())
    }

    pub(crate) fn hints_taken(&self) -> u32 {
        self.ledger.hints
    }

    /// `link` with what holds for every game of the series or the match.
    pub(super) fn with_series(&self, link: Link) -> Link {
        let link = link.with_unless("effort", self.setup.effort, Effort::default());
        let link = (self.in_match.iter()).fold(link, |link, game| game.with_seats(link));
        self.opponents.added_to(link, self.setup.source)
    }

    fn with_turn(&self, link: Link) -> Link {
        let before_win = self.notes.before_win.as_deref().unwrap_or_default();
        let link = (link.with_code("guess", self.variant(), self.pending())).with_rows(
            "before-win",
            self.variant(),
            before_win,
        );
        self.notes.lesson.added_to(link, self.variant())
    }

    /// The game with the turn that `state` describes, whose hints have been paid for.
    pub(super) fn with_saved_turn(self, state: &Link) -> Self {
        let (hints, variant) = (self.ledger.hints, self.variant().clone());
        let mut game = match (self.turn(), state.code("guess", &variant)) {
            (Turn::Think, Ok(Some(guess))) => self.in_stage(Stage::Answering(guess)),
            _ => self,
        };
        let before_win = state.rows("before-win", &variant).ok();
        game.notes.before_win = before_win.filter(|rows| !rows.is_empty());
        let (lesson, questions) = Lesson::restore(state, &variant);
        game.notes.lesson = lesson;
        game = ask_again(game, &questions, Self::step);
        game.ledger.hints = hints;
        game
    }

    /// A game of `setup` with no move, at the point of its series that `slot` holds.
    pub(crate) fn in_slot(lobby: &Lobby, setup: Setup, slot: Slot) -> Self {
        let opponents = Opponents::new(lobby, &setup, &slot.state());
        Self::deal(Ledger::new(lobby.clone(), slot), setup, opponents)
    }

    /// The game that is bookmarked in `slot`.
    pub(crate) fn restore(lobby: &Lobby, slot: Slot) -> Result<Self, LinkError> {
        let state = slot.state();
        Self::with_state(lobby, slot, &state)
    }

    /// The game that `state` describes, to be saved in `slot`.
    pub(crate) fn with_state(lobby: &Lobby, slot: Slot, state: &Link) -> Result<Self, LinkError> {
        let setup = state.setup()?;
        let (rules, variant) = (setup.variant.rules(), &setup.variant);
        let round = Round::replay(rules, state.rows("rows", variant)?);
        let secret = state.code("secret", variant)?;
        let mut game = Self::in_slot(lobby, setup, slot);
        if secret.is_some() {
            game.ranking = Ranking::Unranked;
        }
        game.ledger.hints = state.get_or_default("hints");
        game.in_match = MatchGame::read(lobby, state).ok();
        let secret = secret.or(game.secret);
        let game = game.at(secret, round.map_err(|_| LinkError::Damaged("rows"))?);
        Ok(match state.ending() {
            Some(outcome) => game.in_stage(Stage::Over(outcome)),
            None => game.with_saved_turn(state),
        })
    }

    /// `None` if this version does not have the record's opponent.
    pub(crate) fn resume(lobby: Lobby, stored: &Stored) -> Option<Self> {
        let record = &stored.record;
        let Moves::Code {
            variant,
            rows,
            secret,
            ..
        } = &record.moves
        else {
            return None;
        };
        let state = Link::from(record.state.as_str());
        let source = record.daily.map(Source::Daily);
        let setup = Setup::of(record)?
            .source(source.unwrap_or(state.source().unwrap_or_default()))
            .effort(state.effort().unwrap_or_default());
        let opponents = Opponents::new(&lobby, &setup, &state);
        if setup.source.seed().is_some() {
            // That brings a seeded maker past this game's secret.
            opponents.hide(variant);
        }
        let round = Round::replay(variant.rules(), rows.iter().copied()).ok()?;
        let mut game = Self::seated(
            Ledger::resume(lobby, stored),
            setup,
            opponents,
            record.ranking,
        );
        game.in_match = record.bout.clone().map(|bout| MatchGame::of(bout, &state));
        let game = game.at(*secret, round).with_saved_overtime(&state);
        Some(match record.outcome {
            Outcome::Abandoned => game.in_stage(Stage::Over(Outcome::Abandoned)),
            _ => game.with_saved_turn(&state),
        })
    }
}
