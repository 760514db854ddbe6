use mm_coach::OutOfTime;
use mm_config::Variant;
use mm_config::text::counted;
use mm_core::Code;
use mm_io::{Console, Line, Stop};
use mm_play::{AnyGame, FinalRecord, Lobby, Refusal, SetupError};
use mm_records::{Durability, Filter, StoreError};
use serde::Serialize;

use crate::json;

/// Why a command did not run to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The console can go no further.
    #[error(transparent)]
    Stop(#[from] Stop),
    /// The input was well formed, but has no answer.
    #[error("{0}")]
    NoAnswer(String),
    /// The input was bad, or something could not be read or written.
    #[error("{0}")]
    Refused(String),
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<OutOfTime> for Failure {
    fn from(error: OutOfTime) -> Self {
        Self::NoAnswer(error.to_string())
    }
}

/// Who a report is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// People.
    Text,
    /// Programs: one JSON value, and nothing is asked.
    Json,
}

/// Holds the dialogues and prints the reports, for the player of one lobby.
#[derive(Clone)]
pub struct Host {
    pub(crate) console: Console,
    pub(crate) lobby: Lobby,
}

impl Host {
    /// A host that talks through `console`.
    pub fn new(console: Console, lobby: Lobby) -> Self {
        Self { console, lobby }
    }

    /// Prints the feedback for one guess.
    pub fn score(
        &self,
        variant: &Variant,
        secret: Code,
        guess: Code,
        style: Style,
    ) -> Result<(), Failure> {
        let feedback = secret.score(guess);
        self.report(style, &json::Marks::from(feedback), || {
            vec![variant.terms().describe(feedback).into()]
        })
    }

    /// Goes on with the player's last unfinished game.
    pub fn resume(&self) -> Result<(), Failure> {
        match self.lobby.resume()? {
            Some(AnyGame::Code(game)) => self.code_series(*game),
            Some(AnyGame::Grid(game)) => self.grid_series(*game, None),
            _ => Err(Failure::NoAnswer(format!(
                "{} has no unfinished game. Start a new one.",
                self.lobby.player()
            ))),
        }
    }

    /// Passes on how the last dialogue `ended`. If the player ended it, it first says what becomes
    /// of the records.
    pub fn farewell(&self, ended: Result<(), Failure>) -> Result<(), Failure> {
        if matches!(
            ended,
            Ok(()) | Err(Failure::Stop(Stop::EndOfInput | Stop::Interrupted))
        ) {
            self.count_records()?;
        }
        ended
    }

    pub(crate) fn count_records(&self) -> Result<(), Stop> {
        // A store that cannot be read has been warned of, if it mattered.
        let Ok(count) = self.lobby.store().count(&Filter::all()) else {
            return Ok(());
        };
        let records = counted(count, "record");
        if self.lobby.store().durability() == Durability::InMemory {
            return self.console.say(format!("{records} will be deleted."));
        }
        let player = self.lobby.player();
        if let Some(game) = self.lobby.unfinished() {
            self.console.say(format!("Saved for {player}: {game}."))?;
            self.console
                .say("To go on: mastermind resume, with --player if you gave a name.")?;
        }
        self.console.say(format!("{records} kept in all."))
    }

    pub(crate) fn report(
        &self,
        style: Style,
        value: &impl Serialize,
        lines: impl FnOnce() -> Vec<Line>,
    ) -> Result<(), Failure> {
        match style {
            Style::Text => Ok(self.console.say_all(lines())?),
            Style::Json => self.json(value),
        }
    }

    pub(crate) fn json(&self, value: &impl Serialize) -> Result<(), Failure> {
        let text =
            serde_json::to_string(value).map_err(|error| Failure::Refused(error.to_string()))?;
        Ok(self.console.write_data(&(text + "\n"))?)
    }

    /// The game after an action, or `None` once the player has been told why it was refused.
    pub(crate) fn accept<Game>(
        &self,
        result: Result<Game, Refusal>,
    ) -> Result<Option<Game>, Failure> {
        if let Some(warning) = self.lobby.take_warning() {
            self.console.warn(&warning);
        }
        match result {
            Ok(game) => Ok(Some(game)),
            Err(refusal) if refusal.ends_the_game() => Err(Failure::NoAnswer(refusal.to_string())),
            Err(refusal) => self.refuse(&refusal),
        }
    }

    pub(crate) fn show_record(&self, record: Option<FinalRecord>) -> Result<(), Stop> {
        self.console
            .say_all(record.map(|ended| mm_view::summary(ended.id, &ended.record)))
    }
}
