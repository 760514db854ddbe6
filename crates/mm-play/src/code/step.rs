//! A move in two steps: the next state, and then its saving.

use mm_coach::{Advice, Adviser, NoteError, Notebook};
use mm_core::{Code, Round, Row, RowNumber, Status};
use mm_records::{Ranking, Seat};

use super::daily;
use crate::board::listing;
use crate::tutor::Lesson;
use crate::{Action, CodeGame, Maker, Refusal, Turn};

impl CodeGame {
    /// The game after `action`, already saved: [`CodeGame::step`], and then [`CodeGame::save`].
    ///
    /// # Errors
    /// The action is refused.
    pub fn act(&self, action: Action) -> Result<Self, Refusal> {
        self.step(action)?.save()
    }

    /// The game after `action`. It neither reads nor writes any record.
    ///
    /// # Errors
    /// The action is refused.
    pub fn step(&self, action: Action) -> Result<Self, Refusal> {
        let game = Self {
            reply: None,
            lesson: self.lesson.hushed(),
            ..self.clone()
        };
        let next = match (self.turn(), action) {
            (Turn::Over(_), _) => return Err(Refusal::OutOfTurn),
            (_, Action::GiveUp) => game.given_up(),
            (Turn::Hide, Action::Hide(secret)) => {
                self.round.check(secret)?;
                Self {
                    secret: Some(secret),
                    ..game
                }
            }
            (Turn::Guess, Action::Guess(guess)) => game.guessed(guess)?,
            (Turn::Guess, Action::Hint) => game.hinted()?,
            (Turn::Guess, Action::Why | Action::Grid) => game.taught(action)?,
            (Turn::Hide, Action::Hint | Action::Why | Action::Grid) => {
                return Err(Refusal::NoHintYet);
            }
            (Turn::Think, Action::Think) => game.thought()?,
            _ if self.seat() == Some(Seat::Maker) => game.scored(action)?,
            _ => return Err(Refusal::OutOfTurn),
        };
        Ok(next.with_final_secret())
    }

    /// The same game, with the store brought into line with it. A game has one record however
    /// many of its states are saved, and saving one state twice writes once.
    ///
    /// A store that fails only leaves a [warning](crate::Lobby::take_warning).
    ///
    /// # Errors
    /// The game has already gone on another way.
    pub fn save(&self) -> Result<Self, Refusal> {
        let mut game = self.clone();
        // Another window may have tried the daily code since this one was opened.
        if let (Some(date), None, Ranking::Ranked) =
            (self.daily(), self.ledger.id(), self.ledger.ranking)
            && self.round.rows().len() <= 1
            && !daily::is_first_try(self.lobby(), self.variant(), date, self.ledger.latest_id())
        {
            game.ledger.ranking = Ranking::Unranked;
        }
        game.ledger = game.ledger.save(game.record())?;
        Ok(game)
    }

    fn given_up(mut self) -> Self {
        self.ledger.given_up = true;
        self
    }

    fn guessed(self, guess: Code) -> Result<Self, Refusal> {
        self.round.check(guess)?;
        Ok(match self.maker.judge(&self.round, self.secret, guess) {
            Some(feedback) => Self {
                round: self.round.play(guess, feedback)?,
                hints: Vec::new(),
                lesson: Lesson::default(),
                ..self
            },
            None => Self {
                pending: Some(guess),
                ..self
            },
        })
    }

    fn thought(self) -> Result<Self, Refusal> {
        let breaker = self.breaker.as_ref().ok_or(Refusal::OutOfTurn)?;
        let (guess, basis) =
            (breaker.choose(self.lobby().coach(), &self.round)).ok_or(Refusal::Stuck)?;
        let row = RowNumber::from_index(self.round.rows().len());
        Ok(Self {
            last_choice: Some((row, basis)),
            ..self.guessed(guess)?
        })
    }

    /// The lesson of a turn costs a guesser one hint however far it goes, or none if it is empty.
    fn taught(mut self, question: Action) -> Result<Self, Refusal> {
        let lesson =
            (self.lesson).asked(question, self.lobby(), self.variant(), self.round.rows())?;
        if self.turn() == Turn::Guess && lesson.has_helped() && !self.lesson.has_helped() {
            self.ledger.hints = self.ledger.hints.saturating_add(1);
        }
        Ok(Self { lesson, ..self })
    }

    /// A third hint would only repeat the second, so it changes nothing and is not counted.
    fn hinted(mut self) -> Result<Self, Refusal> {
        if self.hints.is_empty() {
            self = self.taught(Action::Hint)?;
            let way_on = match self.lesson.has_helped() {
                true => "",
                false => " Another hint suggests a guess.",
            };
            (self.hints).extend(self.lesson.take_text().map(|text| text + way_on));
        } else if self.hints.len() == 1 {
            let (rules, rows) = (self.round.rules(), self.round.rows());
            let Advice::Play(plan) = self.lobby().coach().ask(Adviser::Best, rules, rows)? else {
                return Err(Refusal::OutOfTurn);
            };
            self.hints.push(plan.describe(self.variant()));
            self.ledger.hints = self.ledger.hints.saturating_add(1);
        }
        Ok(self)
    }

    /// The actions of a person who gives the feedback, which are those of the assistant.
    fn scored(self, action: Action) -> Result<Self, Refusal> {
        let (rules, rows) = (self.round.rules(), self.round.rows());
        let next = RowNumber::from_index(rows.len());
        let guess_of = |number: RowNumber| match rows.get(number.index()) {
            Some(row) => Ok(row.guess),
            None => Err(NoteError::NoSuchRow(rows.len())),
        };
        let (number, guess, row) = match (self.pending, action) {
            (_, Action::Hint | Action::Why | Action::Grid) => return self.taught(action),
            (_, Action::List) => {
                let survey = self.lobby().coach().clue(rules, rows)?.survey;
                return Ok(Self {
                    reply: Some(listing(self.variant(), &survey)),
                    ..self
                });
            }
            (_, Action::Undo) => {
                let (last, earlier) = rows.split_last().ok_or(NoteError::NoSuchRow(0))?;
                let round = Round::replay(rules, earlier.iter().copied())?;
                return Ok(Self {
                    pending: Some(last.guess),
                    ..self.with_reported(round)
                });
            }
            (Some(guess), Action::Answer(feedback)) => (next, guess, Row { guess, feedback }),
            (Some(guess), Action::Report(row)) => (next, guess, row),
            (Some(guess), Action::Guess(_)) => return Err(self.not_the_guess(guess)),
            (_, Action::Correct(number, feedback)) => {
                let guess = guess_of(number)?;
                (number, guess, Row { guess, feedback })
            }
            (_, Action::Replace(number, row)) => (number, guess_of(number)?, row),
            _ => return Err(Refusal::OutOfTurn),
        };
        if row.guess != guess {
            return Err(self.not_the_guess(guess));
        }
        self.reported(number, row)
    }

    fn not_the_guess(&self, guess: Code) -> Refusal {
        Refusal::ComputersGuess(self.variant().write_code(guess))
    }

    /// Puts a row that a person has scored at `number`. A row that wins is the last.
    fn reported(self, number: RowNumber, row: Row) -> Result<Self, Refusal> {
        Notebook::check(self.variant(), row)?;
        let (rows, index) = (self.round.rows(), number.index());
        let later = rows.get(index + 1..).filter(|_| !row.wins());
        let rows = [&rows[..index], &[row], later.unwrap_or_default()].concat();
        let round = Round::replay(self.round.rules(), rows)?;
        Ok(self.with_reported(round))
    }

    /// A game that ends with no secret gets the one that won, or one that a devious maker could have had.
    fn with_final_secret(self) -> Self {
        if !matches!(self.turn(), Turn::Over(_)) || self.secret.is_some() {
            return self;
        }
        let (rules, rows) = (self.round.rules(), self.round.rows());
        let secret = match (self.round.status(), self.setup.maker) {
            (Status::Won, _) if self.diagnosis.is_none() => rows.last().map(|row| row.guess),
            (_, Maker::Devious) => self.lobby().coach().find(rules, rows).ok().flatten(),
            _ => None,
        };
        Self { secret, ..self }
    }
}
