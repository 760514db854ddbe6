use mm_coach::{NoteError, OutOfTime};
use mm_config::UnknownPreset;
use mm_core::{CodeError, PlayError};
use mm_link::BadLink;
use mm_records::StoreError;
use mm_words::{Text, ToText, say};

/// Why an action was not taken. The board is as it was, and no turn is spent.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum Refusal {
    /// The board is not at a point where that action is possible.
    OutOfTurn,
    /// The guess is against the rules.
    Play(#[from] PlayError),
    /// The feedback cannot be right, or there is no such row.
    Note(#[from] NoteError),
    /// The coach found nothing in time.
    OutOfTime(#[from] OutOfTime),
    /// The computer found no move, so the game cannot go on.
    Stuck,
    /// The board has moved on in another window, so this copy cannot go on.
    Overtaken,
    /// A reason of the activity's own.
    Because(Text),
}

impl From<CodeError> for Refusal {
    fn from(error: CodeError) -> Self {
        Self::Play(error.into())
    }
}

impl ToText for Refusal {
    fn to_text(&self) -> Text {
        match self {
            Self::OutOfTurn => say!("out-of-turn"),
            Self::Play(error) => error.to_text(),
            Self::Note(error) => error.to_text(),
            Self::OutOfTime(error) => error.to_text(),
            Self::Stuck => say!("computer-stuck"),
            Self::Overtaken => StoreError::Conflict.to_text(),
            Self::Because(reason) => reason.clone(),
        }
    }
}

/// Why an entry of the menu, a link or a form leads nowhere.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum OpenError {
    /// The records cannot be read.
    Store(#[from] StoreError),
    /// The link cannot be read.
    Link(#[from] BadLink),
    /// The registry does not have the preset.
    Preset(#[from] UnknownPreset),
    /// The coach could not finish in time.
    OutOfTime(#[from] OutOfTime),
    /// The request is sound, but there is nothing to open, as this sentence says.
    Nothing(Text),
    /// The request is refused for this reason.
    Refused(Text),
}

impl OpenError {
    /// A refusal for `reason`, which is usually an activity's own error.
    pub fn refused(reason: impl ToText) -> Self {
        Self::Refused(reason.to_text())
    }
}

impl ToText for OpenError {
    fn to_text(&self) -> Text {
        match self {
            Self::Store(error) => error.to_text(),
            Self::Link(error) => error.to_text(),
            Self::Preset(error) => error.to_text(),
            Self::OutOfTime(error) => error.to_text(),
            Self::Nothing(reason) | Self::Refused(reason) => reason.clone(),
        }
    }
}
