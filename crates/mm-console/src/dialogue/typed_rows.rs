//! From a line typed at a board to an action.

use mm_coach::NoteError;
use mm_config::text::fold;
use mm_config::{NotationError, Variant};
use mm_core::{Code, Row, RowNumber};
use mm_io::{Console, Stop};
use mm_play::{Action, Lobby, Need, Role, Scene};

use super::command::{Amendment, question};
use super::prompter::Prompter;

pub(super) struct RowReader<'a> {
    console: &'a Console,
    prompter: Prompter<'a>,
    lobby: &'a Lobby,
    scene: &'a Scene,
}

impl<'a> RowReader<'a> {
    pub(super) fn new(console: &'a Console, lobby: &'a Lobby, scene: &'a Scene) -> Self {
        Self {
            console,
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
            _ if fold(text) == "list" => return Ok(Some(Action::List)),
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
                self.console.say_all(variant.read_feedback(text).ok().map(|feedback| {
                    let (black, white) = (feedback.black(), feedback.white());
                    format!("That spells a guess. If you meant it as feedback, type undo and then {black},{white}.")
                }))?;
                Ok(Some(Action::Guess(own)))
            }
            (Some(_), Ok(feedback), _) => {
                self.console.say_all(variant.how_read(text))?;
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
            Amendment::FixWhich => self.prompter.refuse(Amendment::FIX_WHICH),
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
        let answer = self.console.ask(&format!("Feedback for row {number}: "))?;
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
                let question = format!("Feedback for {}: ", variant.write_code(other));
                (other, self.console.ask(&question)?)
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
            Role::Assisted => self.lobby.with_way_out(error, variant, takes).to_string(),
            _ => error.to_string(),
        });
        self.console.say_all(variant.how_read(text))?;
        self.prompter.understood(text, row)
    }
}
