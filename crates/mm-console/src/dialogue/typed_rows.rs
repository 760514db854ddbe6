//! From a line typed at a board to an action.

use mm_coach::NoteError;
use mm_config::text::{fold, is_one_of};
use mm_config::{NotationError, Variant};
use mm_core::{Code, Row, RowNumber};
use mm_io::{Console, Stop};
use mm_play::{Action, Lobby, Need, Role, Scene};
use mm_words::{ToText, say};

use super::command::{Amendment, question, to_check};
use super::prompter::Prompter;

pub(super) struct RowReader<'a> {
    prompter: Prompter<'a>,
    lobby: &'a Lobby,
    scene: &'a Scene,
}

impl<'a> RowReader<'a> {
    pub(super) fn new(console: &'a Console, lobby: &'a Lobby, scene: &'a Scene) -> Self {
        Self {
            prompter: Prompter(console),
            lobby,
            scene,
        }
    }

    /// The action that `text` asks for, or `None` once the player has been told why it is none.
    pub(super) fn read(&self, text: &str) -> Result<Option<Action>, Stop> {
        let (scene, variant) = (self.scene, &self.scene.variant);
        if let Some(question) = question(text).filter(|_| variant.read_code(text).is_err()) {
            return Ok(Some(question));
        }
        if let Some(code) = to_check(text)
            .filter(|_| variant.read_code(text).is_err() && scene.need != Need::Secret)
        {
            if code.is_empty() {
                return self.prompter.refuse(say!(
                    "check-what",
                    example = variant.code_text(variant.example())
                ));
            }
            return Ok(self
                .prompter
                .understood("", scene.read_code(&code))?
                .map(Action::Check));
        }
        let gives_feedback = matches!(scene.role, Role::Scoring | Role::Assisted)
            || matches!(scene.need, Need::Feedback(_));
        if !gives_feedback {
            // A secret gets no guess at what was meant, as that would repeat it.
            let shown = if scene.need == Need::Secret { "" } else { text };
            return Ok(self
                .prompter
                .understood(shown, scene.read_code(text))?
                .map(Action::Guess));
        }
        if let Some(amendment) = Amendment::read(text) {
            return self.amend(amendment);
        }
        let proposed = match scene.need {
            _ if is_one_of(&say!("typed-list"), text) => return Ok(Some(Action::List)),
            Need::Feedback(guess) => Some(guess),
            Need::Mending if variant.is_worded_feedback(text) => {
                return self.amend(Amendment::FixWhich);
            }
            Need::Mending if variant.read_row(text).is_err() || scene.role == Role::Scoring => {
                return self.amend(Amendment::row(text).unwrap_or(Amendment::FixWhich));
            }
            _ => None,
        };
        match (proposed, variant.read_feedback(text), self.own_guess(text)) {
            (_, _, Some(own)) if scene.role == Role::Assisted && variant.is_rather_a_code(text) => {
                self.prompter.say_all(
                    variant
                        .read_feedback(text)
                        .ok()
                        .map(|feedback| say!("spells-a-guess", feedback = feedback.to_string())),
                )?;
                Ok(Some(Action::Guess(own)))
            }
            (Some(_), Ok(feedback), _) => {
                self.prompter.say_all(variant.how_read_text(text))?;
                Ok(Some(Action::Answer(feedback)))
            }
            (_, _, Some(own)) => Ok(Some(Action::Guess(own))),
            _ => Ok(self.row(proposed, text)?.map(Action::Report)),
        }
    }

    fn own_guess(&self, text: &str) -> Option<Code> {
        let variant = &self.scene.variant;
        (variant.read_code(text).ok()).filter(|_| !variant.is_worded_feedback(text))
    }

    fn amend(&self, amendment: Amendment) -> Result<Option<Action>, Stop> {
        let rows = &self.scene.rows;
        match amendment {
            Amendment::Undo => Ok(Some(Action::Undo)),
            Amendment::FixWhich => self.prompter.refuse(say!(
                "fix-which",
                example = self.scene.variant.example_feedback().to_string()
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
        let variant = &self.scene.variant;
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
        let variant = &self.scene.variant;
        let takes = |other: &Variant| {
            let has_our_pegs = other.palette().solid() == variant.palette().solid();
            !variant.is_worded_feedback(text)
                && (other.read_row(text).is_ok() || (has_our_pegs && other.read_code(text).is_ok()))
        };
        let row = row.map_err(|error| match self.scene.role {
            Role::Assisted => self
                .lobby
                .with_way_out_text(error, variant, takes)
                .to_text(),
            _ => error.to_text(),
        });
        self.prompter.say_all(variant.how_read_text(text))?;
        self.prompter.understood(text, row)
    }
}
