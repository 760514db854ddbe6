use mm_coach::OutOfTime;
use mm_config::text::grouped;
use mm_io::Stop;
use mm_play::{ArchiveError, InputError, OpenError, SetupError};
use mm_records::StoreError;
use mm_solver::SolveError;
use mm_tutor::PuzzleError;
use mm_words::{Language, ToText};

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

impl Failure {
    /// Makes the failure that an error comes to, with its reason in `language`.
    pub fn in_language<E: ToText + Into<Self>>(language: Language) -> impl Fn(E) -> Self {
        move |error| {
            let reason = language.write(&error);
            match error.into() {
                Self::NoAnswer(_) => Self::NoAnswer(reason),
                Self::Refused(_) => Self::Refused(reason),
                stop @ Self::Stop(_) => stop,
            }
        }
    }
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

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<OutOfTime> for Failure {
    fn from(error: OutOfTime) -> Self {
        Self::NoAnswer(error.to_string())
    }
}

impl From<OpenError> for Failure {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::NothingToResume(_) | OpenError::NothingToPractise(_) => {
                Self::NoAnswer(error.to_string())
            }
            _ => Self::Refused(error.to_string()),
        }
    }
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::NoAnswer | PuzzleError::SeveralAnswers(_) => {
                Self::NoAnswer(error.to_string())
            }
            _ => Self::Refused(error.to_string()),
        }
    }
}

impl From<ArchiveError> for Failure {
    fn from(error: ArchiveError) -> Self {
        match error {
            ArchiveError::NothingToReview(_) | ArchiveError::OutOfTime(_) => {
                Self::NoAnswer(error.to_string())
            }
            _ => Self::Refused(error.to_string()),
        }
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::TooManyCodes { codes, limit } => Self::Refused(format!(
                "These rules have {} codes, and this strategy's limit is {}. Use fewer pegs or colours.",
                grouped(codes),
                grouped(limit)
            )),
            SolveError::NotWithin(_) => Self::NoAnswer(format!("{error} Allow more.")),
            _ => Self::Refused(error.to_string()),
        }
    }
}
