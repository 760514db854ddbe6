use jiff::Timestamp;
use mm_config::{PlayerName, Variant};
use mm_core::Row;

use crate::{Filter, StoreError};

/// The name of a solving technique. It is one word, and may come from a later version.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TechniqueName(String);

impl TechniqueName {
    /// Wraps `name`.
    pub fn new(name: &str) -> Self {
        Self(name.to_owned())
    }

    /// The name as it is stored.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What was attempted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// A puzzle, with the techniques that its solution needs.
    Puzzle(Vec<TechniqueName>),
    /// A position from a game. The last row is the mistake that was made there.
    Practice,
}

named! {
    /// How an attempt went.
    Grade {
        /// The answer was right at the first try, with no hint.
        Clean = "clean",
        /// The answer was right after a hint or a wrong answer.
        Helped = "helped",
        /// The attempt was given up, given away by hints, or played badly.
        Missed = "missed",
    }
}

/// One try at a puzzle, or at a position to practise. It does not count in the statistics of games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The player.
    pub player: PlayerName,
    /// When the attempt ended, to the second.
    pub ended: Timestamp,
    /// The puzzle or the position.
    pub exercise: Exercise,
    /// The rules.
    pub variant: Variant,
    /// The rows of the puzzle or the position.
    pub rows: Vec<Row>,
    /// The result.
    pub grade: Grade,
    /// How hard the puzzle was. Formats before 4 did not keep this.
    pub rating: Option<u16>,
}

impl Attempt {
    /// Creates an attempt, with `ended` truncated to the second.
    pub fn new(
        player: PlayerName,
        ended: Timestamp,
        exercise: Exercise,
        variant: Variant,
        rows: Vec<Row>,
        grade: Grade,
    ) -> Self {
        Self {
            player,
            ended: Timestamp::from_second(ended.as_second()).unwrap_or(ended),
            exercise,
            variant,
            rows,
            grade,
            rating: None,
        }
    }
}

/// Stores attempts. Each call is atomic.
#[expect(clippy::missing_errors_doc, reason = "see `StoreError`")]
pub trait Attempts: Send + Sync {
    /// Saves an attempt.
    fn insert_attempt(&self, attempt: &Attempt) -> Result<(), StoreError>;

    /// The attempts that `filter` [covers](Filter::covers), oldest first.
    fn attempts(&self, filter: &Filter) -> Result<Vec<Attempt>, StoreError>;
}
