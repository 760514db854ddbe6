//! From one state of a game to the next.

use mm_core::{Code, Round, RowNumber, Status};
use mm_records::{Outcome, Seat};
use mm_words::Text;

use super::game::Stage;
use crate::board::Scoresheet;
use crate::tutor::Position;
use crate::{Action, CodeGame, Maker, Refusal, Turn};

impl CodeGame {
    /// The game after `action`, already saved: [`CodeGame::step`], and then [`CodeGame::save`].
    ///
    /// # Errors
    /// The action is refused.
    pub fn act(&self, action: Action) -> Result<Self, Refusal> {
        if action == Action::Undo && self.can_undo_ending() && self.has_match_gone_on() {
            return Err(Refusal::MatchHasGoneOn);
        }
        self.step(action)?.save()
    }

    /// The game after `action`. It neither reads nor writes any record.
    ///
    /// # Errors
    /// The action is refused.
    pub fn step(&self, action: Action) -> Result<Self, Refusal> {
        let game = self.clone();
        let next = match (self.turn(), action) {
            (Turn::Over(_), _) if self.overtime.is_open => game.played_in_overtime(action)?,
            (Turn::Over(_), Action::Undo) if self.can_undo_ending() => game.scored(action)?,
            (Turn::Over(_), _) => return Err(Refusal::OutOfTurn),
            (_, Action::GiveUp) => game.in_stage(Stage::Over(Outcome::Abandoned)),
            (Turn::Hide, Action::Hide(secret)) => {
                self.round.check(secret)?;
                game.at(Some(secret), self.round.clone())
            }
            (Turn::Guess, Action::Guess(guess)) => game.guessed(guess)?.with_overtime_offered(),
            (Turn::Guess, Action::List) => return Err(Refusal::OutOfTurn),
            (Turn::Guess, _) if action.is_a_question() => game.taught(action)?,
            (Turn::Hide, _) if action.is_a_question() => return Err(Refusal::NoHintYet),
            (Turn::Think, Action::Think) => game.thought()?,
            _ if self.seat() != Some(Seat::Maker) => return Err(Refusal::OutOfTurn),
            _ if action.is_a_question() => game.taught(action)?,
            _ => game.scored(action)?,
        };
        Ok(next.with_final_secret())
    }

    /// Whether it was ended by a person's feedback, which may have been a slip.
    pub(super) fn can_undo_ending(&self) -> bool {
        self.seat() == Some(Seat::Maker) && matches!(self.outcome(), Outcome::Won | Outcome::Lost)
    }

    pub(super) fn in_stage(self, stage: Stage) -> Self {
        Self { stage, ..self }
    }

    fn guessed(self, guess: Code) -> Result<Self, Refusal> {
        self.round.check(guess)?;
        let secret = self.secret;
        let Some(feedback) = self.opponents.maker.judge(&self.round, secret, guess) else {
            return Ok(self.in_stage(Stage::Answering(guess)));
        };
        let round = self.round.play(guess, feedback)?;
        Ok(self.at(secret, round))
    }

    fn thought(mut self) -> Result<Self, Refusal> {
        let choice = self
            .opponents
            .choose(self.ledger.lobby.coach(), &self.round);
        let (guess, basis) = choice.ok_or(Refusal::Stuck)?;
        let row = RowNumber::from_index(self.round.rows().len());
        let mut next = self.guessed(guess)?;
        next.notes.choice = Some((row, basis));
        Ok(next)
    }

    fn taught(mut self, question: Action) -> Result<Self, Refusal> {
        let before = &self.notes.lesson;
        let lesson = before.asked(
            question,
            Position::new(self.lobby(), self.variant(), self.round.rows(), self.role()),
        )?;
        if self.turn() == Turn::Guess {
            self.ledger.hints = self
                .ledger
                .hints
                .saturating_add(lesson.price() - before.price());
            self.notes.english_hints = lesson.hints().iter().map(Text::to_string).collect();
        }
        self.notes.lesson = lesson;
        Ok(self)
    }

    /// A person gives the feedback as at the assistant, but the guesses are the computer's.
    fn scored(self, action: Action) -> Result<Self, Refusal> {
        let (rows, pending) = (self.round.rows(), self.pending());
        let guesses: Vec<Code> = rows.iter().map(|row| row.guess).chain(pending).collect();
        let not_the_guess =
            |&guess: &Code| Refusal::ComputersGuess(self.variant().write_code(guess));
        match (pending, action) {
            (Some(guess), Action::Guess(_)) => return Err(not_the_guess(&guess)),
            (None, Action::Report(_)) => return Err(Refusal::OutOfTurn),
            _ => {}
        }
        let sheet = Scoresheet {
            rows: rows.to_vec(),
            before_win: self.notes.before_win.clone(),
        };
        let mut sheet = sheet.after(self.variant(), pending, action)?;
        if let Some((guess, _)) =
            (guesses.iter().zip(&sheet.rows)).find(|(it, row)| **it != row.guess)
        {
            return Err(not_the_guess(guess));
        }
        // A row that wins is the last, so those after it go, but only if they agree with it.
        if let Some(won) = sheet.rows.iter().position(|row| row.wins()) {
            let secret = sheet.rows[won].guess;
            if let Some(later) =
                (won + 1..sheet.rows.len()).find(|&it| !sheet.rows[it].admits(secret))
            {
                let (won, later) = (RowNumber::from_index(won), RowNumber::from_index(later));
                return Err(Refusal::LaterRow { won, later });
            }
            sheet.rows.truncate(won + 1);
        }
        let taken_back = (guesses.get(sheet.rows.len()).copied())
            .filter(|_| action == Action::Undo && self.notes.before_win.is_none());
        let round = Round::replay(self.round.rules(), sheet.rows)?;
        let mut next = self.at(None, round);
        next.notes.before_win = sheet.before_win;
        Ok(match taken_back {
            Some(guess) if !matches!(next.stage, Stage::Mending(_)) => {
                next.in_stage(Stage::Answering(guess))
            }
            _ => next,
        })
    }

    /// A game that ends with no secret gets the one that won, or one that a devious maker could have had.
    fn with_final_secret(self) -> Self {
        let (rules, rows) = (self.round.rules(), self.round.rows());
        let last = rows.last().map(|row| row.guess);
        let secret = match (self.round.status(), self.setup.maker) {
            _ if self.outcome() == Outcome::Unfinished || self.secret.is_some() => return self,
            (Status::Won, _) => last.filter(|&guess| self.round.admits(guess)),
            (_, Maker::Devious) => self.lobby().coach().find(rules, rows).ok().flatten(),
            _ => None,
        };
        Self { secret, ..self }
    }
}
