//! From one state of a game to the next.

use mm_core::{Code, Round, RowNumber, Status};
use mm_records::{Outcome, Seat};
use mm_rows::{HintStyle, Position, Scoresheet};
use mm_screen::{Action, Turn};
use mm_session::Refusal;
use mm_words::say;

use super::CodeGame;
use crate::seats::Maker;

impl CodeGame {
    /// The game after `action`, already saved: [`CodeGame::step`], and then [`CodeGame::save`].
    pub fn act(&self, action: Action) -> Result<Self, Refusal> {
        self.step(action)?.save()
    }

    /// The game after `action`. It neither reads nor writes any record.
    pub fn step(&self, action: Action) -> Result<Self, Refusal> {
        let game = self.clone();
        let next = match (self.turn, action) {
            (Turn::Over(_), _) if self.overtime.is_open => game.played_in_overtime(action)?,
            (Turn::Over(_), Action::Undo) if self.can_undo_ending() => game.scored(action)?,
            (Turn::Over(_), _) => return Err(Refusal::OutOfTurn),
            (_, Action::GiveUp) => game.in_turn(Turn::Over(Outcome::Abandoned)),
            (Turn::Hide, Action::Hide(secret)) => {
                self.round.check(secret)?;
                game.at(Some(secret), self.round.clone())
            }
            (Turn::Guess, Action::Guess(guess)) => game.guessed(guess)?.with_overtime_offered(),
            (Turn::Guess, Action::List) => return Err(Refusal::OutOfTurn),
            (Turn::Guess, _) if action.is_a_question() => game.helped(action)?,
            (Turn::Hide, _) if action.is_a_question() => {
                return Err(Refusal::Because(say!("no-hint-yet")));
            }
            (Turn::Think, Action::Think) => game.thought()?,
            _ if self.seat() != Some(Seat::Maker) => return Err(Refusal::OutOfTurn),
            _ if action.is_a_question() => game.helped(action)?,
            _ => game.scored(action)?,
        };
        Ok(next.with_final_secret())
    }

    /// Whether it was ended by a person's feedback, which may have been a slip.
    pub(super) fn can_undo_ending(&self) -> bool {
        self.seat() == Some(Seat::Maker)
            && matches!(self.turn.outcome(), Outcome::Won | Outcome::Lost)
    }

    fn guessed(self, guess: Code) -> Result<Self, Refusal> {
        self.round.check(guess)?;
        let secret = self.secret;
        let Some(feedback) = self.opponents.maker.judge(&self.round, secret, guess) else {
            return Ok(self.in_turn(Turn::Answer(guess)));
        };
        let round = self.round.play(guess, feedback)?;
        Ok(self.at(secret, round))
    }

    fn thought(mut self) -> Result<Self, Refusal> {
        let choice = self
            .opponents
            .choose(self.log.slot.context().coach(), &self.round);
        let (guess, basis) = choice.ok_or(Refusal::Stuck)?;
        let row = RowNumber::from_index(self.round.rows().len());
        let mut next = self.guessed(guess)?;
        next.notes.choice = Some((row, basis));
        Ok(next)
    }

    fn helped(mut self, question: Action) -> Result<Self, Refusal> {
        let style = match self.turn {
            Turn::Guess => HintStyle::Game,
            _ => HintStyle::Open,
        };
        let at = Position::new(
            self.context().coach(),
            self.variant(),
            self.round.rows(),
            style,
        );
        let help = self.notes.help.asked(question, at)?;
        if self.turn == Turn::Guess {
            let price = help.price() - self.notes.help.price();
            self.log.aids.hints = self.log.aids.hints.saturating_add(price);
        }
        self.notes.help = help;
        Ok(self)
    }

    /// A person gives the feedback as at the assistant, but the guesses are the computer's.
    fn scored(self, action: Action) -> Result<Self, Refusal> {
        let (rows, pending) = (self.round.rows(), self.pending());
        let guesses: Vec<Code> = rows.iter().map(|row| row.guess).chain(pending).collect();
        let not_the_guess = |&guess: &Code| {
            let guess = self.variant().write_code(guess);
            Refusal::Because(say!("computers-guess", guess))
        };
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
                return Err(Refusal::Because(say!("later-row", won, later)));
            }
            sheet.rows.truncate(won + 1);
        }
        let taken_back = (guesses.get(sheet.rows.len()).copied())
            .filter(|_| action == Action::Undo && self.notes.before_win.is_none());
        let round = Round::replay(self.round.rules(), sheet.rows)?;
        let mut next = self.at(None, round);
        next.notes.before_win = sheet.before_win;
        Ok(match taken_back {
            Some(guess) if next.turn != Turn::Mend => next.in_turn(Turn::Answer(guess)),
            _ => next,
        })
    }

    /// A game that ends with no secret gets the one that won, or one that a devious maker could have had.
    fn with_final_secret(self) -> Self {
        let (rules, rows) = (self.round.rules(), self.round.rows());
        let last = rows.last().map(|row| row.guess);
        let secret = match (self.round.status(), self.setup.maker) {
            _ if self.turn.outcome() == Outcome::Unfinished || self.secret.is_some() => {
                return self;
            }
            (Status::Won, _) => last.filter(|&guess| self.round.admits(guess)),
            (_, Maker::Devious) => self.context().coach().find(rules, rows).ok().flatten(),
            _ => None,
        };
        Self { secret, ..self }
    }
}
