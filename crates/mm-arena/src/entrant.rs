use mm_core::{Code, Row};

/// Why an entrant cannot go on, in a sentence or two that name the likely cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct EntrantError(pub(crate) String);

impl EntrantError {
    /// A foul for this reason.
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

/// What limits the length of an entrant's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// The rules' number of guesses, after which a game is lost.
    ByTheRules,
    /// Only the entrant itself, which must run out of guesses if it does not win.
    Unbounded,
}

/// Anything that breaks codes in an [`Arena`](crate::Arena).
#[expect(
    clippy::missing_errors_doc,
    reason = "each fails as `EntrantError` says"
)]
pub trait Entrant {
    /// Its guess after `rows`. No rows start a new game; otherwise only the last is new.
    fn guess(&mut self, rows: &[Row]) -> Result<Code, EntrantError>;

    /// The game has ended with `rows`.
    fn game_over(&mut self, _secret: Code, _rows: &[Row]) {}

    /// The last game has ended. Returns any warning for the report.
    fn finish(&mut self) -> Result<Option<String>, EntrantError> {
        Ok(None)
    }

    /// What limits the length of its games.
    fn length(&self) -> Length {
        Length::ByTheRules
    }
}
