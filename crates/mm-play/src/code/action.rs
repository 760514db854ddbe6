use mm_coach::{Advice, Coach, NoteError, Notebook, OutOfTime};
use mm_core::{Code, Feedback, PlayError, Round, Row, RowNumber, Status};
use mm_records::{Ranking, Seat, StoreError};
use mm_tictactoe::MoveError;

use super::daily;
use crate::{CodeGame, Maker, Turn};

/// What can be done in a code-breaking game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Type the secret.
    Hide(Code),
    /// Play a guess.
    Guess(Code),
    /// Take this turn's next hint.
    Hint,
    /// Let the computer guess.
    Think,
    /// Give the feedback for the computer's guess.
    Answer(Feedback),
    /// Change the feedback that was given for a row.
    Correct(RowNumber, Feedback),
    /// Take back the last feedback that was given.
    Undo,
    /// Abandon the game.
    GiveUp,
}

/// Why an action was not taken. The game is as it was, and no turn is spent.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It is not the time for that action.
    #[error("That cannot be done at this point of the game.")]
    OutOfTurn,
    /// The guess is against the rules.
    #[error(transparent)]
    Play(#[from] PlayError),
    /// The square cannot be played.
    #[error(transparent)]
    Square(#[from] MoveError),
    /// The feedback cannot be right, or there is no such row.
    #[error(transparent)]
    Note(#[from] NoteError),
    /// The coach found nothing in time.
    #[error(transparent)]
    OutOfTime(#[from] OutOfTime),
    /// The computer found no move, so the game cannot go on.
    #[error("The computer found no move in the time, so the game stops here.")]
    Stuck,
    /// The game has moved on in another window, so this copy cannot go on.
    #[error("{}", StoreError::Conflict)]
    Overtaken,
}

impl Refusal {
    /// Whether nothing more can be done in this game.
    pub fn ends_the_game(&self) -> bool {
        matches!(self, Self::Stuck | Self::Overtaken)
    }
}

impl CodeGame {
    /// The game after `action`. It is saved before it is returned, so before anything can be shown.
    ///
    /// # Errors
    /// The action is refused.
    pub fn act(&self, action: Action) -> Result<Self, Refusal> {
        let scoring = self.seat() == Some(Seat::Maker);
        let next = match (self.turn(), action) {
            (Turn::Over(_), _) => return Err(Refusal::OutOfTurn),
            (Turn::Hide, Action::Hide(secret)) => {
                self.round.check(secret)?;
                Self {
                    secret: Some(secret),
                    ..self.clone()
                }
            }
            (Turn::Guess, Action::Guess(guess)) => self.guess(guess)?,
            (Turn::Guess, Action::Hint) => self.hint()?,
            (Turn::Think, Action::Think) => {
                let breaker = self.breaker.as_ref().ok_or(Refusal::OutOfTurn)?;
                let (guess, basis) = breaker.choose(&self.round).ok_or(Refusal::Stuck)?;
                Self {
                    last_choice: Some((RowNumber::from_index(self.round.rows().len()), basis)),
                    ..self.guess(guess)?
                }
            }
            (Turn::Answer(guess), Action::Answer(feedback)) => {
                self.report(self.round.rows().len(), Row { guess, feedback })?
            }
            (_, Action::Correct(number, feedback)) if scoring => {
                let row = self
                    .round
                    .rows()
                    .get(number.index())
                    .ok_or(NoteError::NoSuchRow(self.round.rows().len()))?;
                self.report(number.index(), Row { feedback, ..*row })?
            }
            (_, Action::Undo) if scoring => {
                let (last, earlier) = self
                    .round
                    .rows()
                    .split_last()
                    .ok_or(NoteError::NoSuchRow(0))?;
                let round = Round::replay(self.round.rules(), earlier.iter().copied())?;
                Self {
                    pending: Some(last.guess),
                    ..self.clone().with_reported(round)
                }
            }
            (_, Action::GiveUp) => {
                let mut game = self.clone();
                game.entry.given_up = true;
                game
            }
            _ => return Err(Refusal::OutOfTurn),
        };
        next.saved(self)
    }

    fn guess(&self, guess: Code) -> Result<Self, Refusal> {
        self.round.check(guess)?;
        Ok(match self.maker.judge(&self.round, self.secret, guess) {
            Some(feedback) => Self {
                round: self.round.play(guess, feedback)?,
                hints: Vec::new(),
                ..self.clone()
            },
            None => Self {
                pending: Some(guess),
                ..self.clone()
            },
        })
    }

    /// Puts a row that a person has scored at `index`. A row that wins is the last.
    fn report(&self, index: usize, row: Row) -> Result<Self, Refusal> {
        Notebook::check(self.variant(), row)?;
        let rows = self.round.rows();
        let later = rows
            .get(index + 1..)
            .filter(|_| !row.wins())
            .unwrap_or_default();
        let round = Round::replay(self.round.rules(), [&rows[..index], &[row], later].concat())?;
        Ok(self.clone().with_reported(round))
    }

    /// A third hint would only repeat the second, so it changes nothing and is not counted.
    fn hint(&self) -> Result<Self, Refusal> {
        let (coach, rules, rows) = (Coach::default(), self.round.rules(), self.round.rows());
        let hint = match self.hints.len() {
            0 => coach.clue(rules, rows)?.describe(self.variant()),
            1 => match coach.hint(rules, rows)? {
                Advice::Play(plan) => plan.describe(self.variant()),
                Advice::Solved(_) | Advice::Mend(_) => return Err(Refusal::OutOfTurn),
            },
            _ => return Ok(self.clone()),
        };
        let mut game = self.clone();
        game.hints.push(hint);
        game.entry.hints = game.entry.hints.saturating_add(1);
        Ok(game)
    }

    fn saved(mut self, before: &Self) -> Result<Self, Refusal> {
        let (rules, rows) = (self.round.rules(), self.round.rows());
        if matches!(self.turn(), Turn::Over(_)) && self.secret.is_none() {
            self.secret = match (self.round.status(), self.setup.maker) {
                (Status::Won, _) if self.diagnosis.is_none() => rows.last().map(|row| row.guess),
                (_, Maker::Devious) => Coach::default().find(rules, rows).ok().flatten(),
                _ => None,
            };
        }
        // Another window may have tried the daily code since this one was opened.
        if let (Some(date), [], Ranking::Ranked) =
            (self.daily(), before.round.rows(), self.entry.ranking)
            && !daily::is_first_try(self.lobby(), self.variant(), date)
        {
            self.entry.ranking = Ranking::Unranked;
        }
        let record = self.record();
        if record == before.record() {
            return Ok(self);
        }
        self.entry.save(record.as_ref())?;
        Ok(self)
    }
}
