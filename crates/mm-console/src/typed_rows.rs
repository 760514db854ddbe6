//! From a line typed at a board to an action.

use mm_coach::NoteError;
use mm_config::text::{fold, is_one_of};
use mm_config::{NotationError, Variant};
use mm_core::{Code, Row, RowNumber};
use mm_io::{Console, Stop};
use mm_screen::{Action, PlayerEnters, RowsView, Turn};
use mm_session::{Context, with_suggested_rules};
use mm_words::{ToText, say};

use crate::prompter::Prompter;
use crate::words::{Amendment, question, to_check};

pub(crate) struct RowReader<'a> {
    prompter: Prompter<'a>,
    context: &'a Context,
    board: &'a RowsView,
}

impl<'a> RowReader<'a> {
    pub(crate) fn new(console: &'a Console, context: &'a Context, board: &'a RowsView) -> Self {
        Self {
            prompter: Prompter(console),
            context,
            board,
        }
    }

    /// The action that `text` asks for, or `None` once the player has been told why it is none.
    pub(crate) fn read(&self, text: &str) -> Result<Option<Action>, Stop> {
        let (board, variant) = (self.board, &self.board.variant);
        if let Some(question) = question(text).filter(|_| variant.read_code(text).is_err()) {
            return Ok(Some(question));
        }
        if let Some(code) =
            to_check(text).filter(|_| variant.read_code(text).is_err() && board.turn != Turn::Hide)
        {
            if code.is_empty() {
                return self.prompter.refuse(say!(
                    "check-what",
                    example = variant.code_text(variant.example())
                ));
            }
            return Ok(self
                .prompter
                .understood("", board.read_code(&code))?
                .map(Action::Check));
        }
        if board.enters == PlayerEnters::Guesses {
            // A secret gets no guess at what was meant, as that would repeat it.
            let shown = if board.turn == Turn::Hide { "" } else { text };
            return Ok(self
                .prompter
                .understood(shown, board.read_code(text))?
                .map(Action::Guess));
        }
        if let Some(amendment) = Amendment::read(text) {
            return self.amend(amendment);
        }
        let proposed = match board.turn {
            _ if is_one_of(&say!("typed-list"), text) => return Ok(Some(Action::List)),
            Turn::Answer(guess) => Some(guess),
            Turn::Mend if variant.is_worded_feedback(text) => {
                return self.amend(Amendment::FixWhich);
            }
            Turn::Mend
                if variant.read_row(text).is_err() || board.enters == PlayerEnters::Marks =>
            {
                return self.amend(Amendment::row(text).unwrap_or(Amendment::FixWhich));
            }
            _ => None,
        };
        match (proposed, variant.read_feedback(text), self.own_guess(text)) {
            (_, _, Some(own))
                if board.enters == PlayerEnters::GuessesAndMarks
                    && variant.is_rather_a_code(text) =>
            {
                self.prompter.say_all(
                    variant
                        .read_feedback(text)
                        .ok()
                        .map(|feedback| say!("spells-a-guess", feedback = feedback.to_string())),
                )?;
                Ok(Some(Action::Guess(own)))
            }
            (Some(_), Ok(feedback), _) => {
                self.prompter.say_all(variant.how_read(text))?;
                Ok(Some(Action::Answer(feedback)))
            }
            (_, _, Some(own)) => Ok(Some(Action::Guess(own))),
            _ => Ok(self.row(proposed, text)?.map(Action::Report)),
        }
    }

    fn own_guess(&self, text: &str) -> Option<Code> {
        let variant = &self.board.variant;
        (variant.read_code(text).ok()).filter(|_| !variant.is_worded_feedback(text))
    }

    fn amend(&self, amendment: Amendment) -> Result<Option<Action>, Stop> {
        let rows = &self.board.rows;
        match amendment {
            Amendment::Undo => Ok(Some(Action::Undo)),
            Amendment::FixWhich => self.prompter.refuse(say!(
                "fix-which",
                example = self.board.variant.example_feedback().to_string()
            )),
            Amendment::Fix(number, text) => {
                let Some(old) = rows.get(number.index()) else {
                    return self.prompter.refuse(NoteError::NoSuchRow(rows.len()));
                };
                let row = self.row(Some(old.guess), &self.correction(number, text)?)?;
                Ok(row.map(|row| Action::Replace(number, row)))
            }
        }
    }

    /// `text`, or if that is blank, what the player now says that the row should be.
    fn correction(&self, number: RowNumber, text: String) -> Result<String, Stop> {
        if !text.is_empty() {
            return Ok(text);
        }
        let answer = self.prompter.ask(say!("feedback-for-row", row = number))?;
        Ok(match Amendment::read(&answer) {
            Some(Amendment::Fix(same, text)) if same == number => text,
            _ => answer,
        })
    }

    /// Reads a whole row, the feedback for `guess`, or another guess, whose feedback is then asked for.
    fn row(&self, guess: Option<Code>, text: &str) -> Result<Option<Row>, Stop> {
        let variant = &self.board.variant;
        let whole = variant.read_row(text);
        let (guess, text) = match (guess, variant.read_feedback(text), self.own_guess(text)) {
            (Some(guess), Ok(_), _) if !variant.is_rather_a_code(text) => (guess, text.to_owned()),
            (_, _, Some(other)) => {
                let question = say!("feedback-for", guess = variant.code_text(other));
                (other, self.prompter.ask(question)?)
            }
            (Some(guess), ..) if whole.is_err() && !fold(text).contains('=') => {
                (guess, text.to_owned())
            }
            _ => return self.understood(text, whole),
        };
        let feedback = variant.read_feedback(&text);
        self.understood(&text, feedback.map(|feedback| Row { guess, feedback }))
    }

    /// The row, once the player has been told how `text` was read if that is in doubt; or `None`
    /// once they have been told what is wrong with it.
    fn understood(&self, text: &str, row: Result<Row, NotationError>) -> Result<Option<Row>, Stop> {
        let variant = &self.board.variant;
        let takes = |other: &Variant| {
            let has_our_pegs = other.palette().solid() == variant.palette().solid();
            !variant.is_worded_feedback(text)
                && (other.read_row(text).is_ok() || (has_our_pegs && other.read_code(text).is_ok()))
        };
        let row = row.map_err(|error| match self.board.enters {
            PlayerEnters::GuessesAndMarks => {
                with_suggested_rules(self.context, error, variant, takes).0
            }
            _ => error.to_text(),
        });
        self.prompter.say_all(variant.how_read(text))?;
        self.prompter.understood(text, row)
    }
}
