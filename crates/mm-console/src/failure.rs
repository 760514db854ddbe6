use mm_io::Stop;
use mm_records::StoreError;
use mm_screen::InputError;
use mm_session::OpenError;
use mm_words::{Text, ToText};

/// Why a command did not run to its end. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum Failure {
    /// The console can go no further.
    Stop(#[from] Stop),
    /// The input was well formed, but has no answer.
    NoAnswer(Text),
    /// The input was bad, or something could not be read or written.
    Refused(Text),
}

impl Failure {
    /// A refusal for `reason`.
    pub fn refused(reason: impl ToText) -> Self {
        Self::Refused(reason.to_text())
    }
}

impl ToText for Failure {
    fn to_text(&self) -> Text {
        match self {
            Self::Stop(stop) => Text::verbatim(stop),
            Self::NoAnswer(reason) | Self::Refused(reason) => reason.clone(),
        }
    }
}

impl From<OpenError> for Failure {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::Nothing(_) | OpenError::OutOfTime(_) => Self::NoAnswer(error.to_text()),
            _ => Self::refused(error),
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::refused(error)
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::refused(error)
    }
}
