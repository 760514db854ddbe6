//! Guessing on for fun, once a game has been lost and before its secret is seen.

use mm_core::{PlayError, Row, Rules};
use mm_records::Outcome;
use mm_words::say;

use crate::{Action, Breaker, CodeGame, Link, Maker, Need, Refusal, Role, Scene, Topic};

const ROWS: &str = "overtime";
const IS_OPEN: &str = "veiled";

/// None of it is in the record's moves, so it changes no figure.
#[derive(Clone, Default)]
pub(super) struct Overtime {
    rows: Vec<Row>,
    pub(super) is_open: bool,
}

impl CodeGame {
    /// The game with overtime open, if it has just been lost on a screen.
    pub(super) fn with_overtime_offered(mut self) -> Self {
        self.overtime.is_open = self.outcome() == Outcome::Lost
            && (self.setup.maker, self.setup.breaker) == (Maker::Random, Breaker::Human)
            && self.in_match.is_none()
            && self.round.rows().len() < Rules::MAX_GUESSES
            && self.lobby().is_on_a_screen();
        self
    }

    pub(super) fn with_overtime(&self, state: Link) -> Link {
        (state.with_rows(ROWS, self.variant(), &self.overtime.rows)).with_unless(
            IS_OPEN,
            self.overtime.is_open,
            false,
        )
    }

    pub(super) fn with_saved_overtime(mut self, state: &Link) -> Self {
        self.overtime = Overtime {
            rows: state.rows(ROWS, self.variant()).unwrap_or_default(),
            is_open: state.get_or_default::<bool>(IS_OPEN) && self.lobby().is_on_a_screen(),
        };
        self
    }

    /// Giving up shows the secret, and so does finding it.
    pub(super) fn played_in_overtime(mut self, action: Action) -> Result<Self, Refusal> {
        match (action, self.secret) {
            (Action::GiveUp, _) => self.overtime.is_open = false,
            (Action::Guess(guess), Some(secret)) => {
                self.round.rules().check(guess).map_err(PlayError::from)?;
                self.overtime
                    .rows
                    .push(self.round.rules().row(secret, guess));
                let played = self.round.rows().len() + self.overtime.rows.len();
                self.overtime.is_open = guess != secret && played < Rules::MAX_GUESSES;
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(self)
    }

    /// The scene while overtime is open.
    pub(super) fn overtime_scene(&self) -> Option<Scene> {
        let rows = self
            .overtime
            .is_open
            .then(|| [self.round.rows(), &self.overtime.rows].concat())?;
        let mut scene = Scene::new(
            self.title_text(),
            self.variant(),
            &rows,
            Role::Overtime,
            Need::Guess,
        );
        scene.room = rows.len() + 1;
        scene.say(Topic::Turn, [say!("you-lose").then(say!("overtime"))]);
        Some(scene)
    }

    /// Adds the rows of overtime to the scene of the ending.
    pub(super) fn describe_overtime(&self, scene: &mut Scene) {
        scene.rows.extend(&self.overtime.rows);
        scene.room = scene.room.max(scene.rows.len());
        let found = self.overtime.rows.last().filter(|row| row.wins());
        scene.say(
            Topic::Afterword,
            found.map(|_| say!("found-in-overtime", guesses = scene.rows.len())),
        );
    }
}
