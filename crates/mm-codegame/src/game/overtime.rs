//! Guessing on for fun, once a game has been lost and before its secret is seen.

use mm_core::{Row, Rules};
use mm_link::{Link, SavedRows};
use mm_records::Outcome;
use mm_rows::rows_scene;
use mm_screen::{Action, Command, Leaving, RowsView, Scene, Topic, Turn};
use mm_session::Refusal;
use mm_words::say;
use serde::{Deserialize, Serialize};

use super::CodeGame;
use crate::seats::{Breaker, Maker};

/// None of it is in the record's moves, so it changes no figure.
#[derive(Clone, Default)]
pub(super) struct Overtime {
    rows: Vec<Row>,
    pub(super) is_open: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedOvertime {
    overtime: SavedRows,
    /// Whether the secret has yet to be shown.
    veiled: bool,
}

impl CodeGame {
    /// The game with overtime open, if it has just been lost on a screen.
    pub(super) fn with_overtime_offered(mut self) -> Self {
        self.overtime.is_open = self.turn == Turn::Over(Outcome::Lost)
            && (self.setup.maker, self.setup.breaker) == (Maker::Random, Breaker::Human)
            && self.in_match.is_none()
            && self.round.rows().len() < Rules::MAX_GUESSES
            && self.context().is_on_a_screen();
        self
    }

    pub(super) fn with_overtime(&self, state: Link) -> Link {
        state.with_state(&SavedOvertime {
            overtime: SavedRows::new(self.variant(), &self.overtime.rows),
            veiled: self.overtime.is_open,
        })
    }

    pub(super) fn with_saved_overtime(mut self, state: &Link) -> Self {
        let SavedOvertime { overtime, veiled } = state.parse_state();
        self.overtime.rows = overtime.read(self.variant()).unwrap_or_default();
        self.overtime.is_open = veiled && self.context().is_on_a_screen();
        self
    }

    /// Overtime ends when the secret is asked for, or found.
    pub(super) fn played_in_overtime(mut self, action: Action) -> Result<Self, Refusal> {
        match (action, self.secret) {
            (Action::Command(Command::ShowSecret), _) => self.overtime.is_open = false,
            (Action::Guess(guess), Some(secret)) => {
                self.round.rules().check(guess)?;
                (self.overtime.rows).push(self.round.rules().row(secret, guess));
                let played = self.round.rows().len() + self.overtime.rows.len();
                self.overtime.is_open = guess != secret && played < Rules::MAX_GUESSES;
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(self)
    }

    /// The scene while overtime is open.
    pub(super) fn overtime_scene(&self) -> Scene<RowsView> {
        let rows = [self.round.rows(), &self.overtime.rows].concat();
        let mut scene = rows_scene(self.title(), self.variant(), &rows, Turn::Guess);
        (scene.view.room, scene.leaving) = (rows.len() + 1, Leaving::Free);
        scene.say(Topic::Turn, [say!("you-lose").then(say!("overtime"))]);
        scene.offer([Command::ShowSecret, Command::Hold, Command::CrossOff]);
        scene
    }

    /// Adds the rows of overtime to the scene of the ending.
    pub(super) fn describe_overtime(&self, scene: &mut Scene<RowsView>) {
        scene.view.rows.extend(&self.overtime.rows);
        let guesses = scene.view.rows.len();
        scene.view.room = scene.view.room.max(guesses);
        if self.overtime.rows.last().is_some_and(|row| row.wins()) {
            scene.say(Topic::Afterword, [say!("found-in-overtime", guesses)]);
        }
    }
}
