use mm_core::CodeError;

pub(crate) type Result<T, E = SolveError> = std::result::Result<T, E>;

/// Why the solver has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// The rules have more codes than this strategy can take.
    #[error("These rules have {codes} codes, and the limit is {limit}.")]
    TooManyCodes {
        /// The number of legal codes.
        codes: u64,
        /// The most that it takes.
        limit: u64,
    },
    /// The opening, or the guess of a row, is not a legal code.
    #[error(transparent)]
    Guess(#[from] CodeError),
    /// The strategy cannot break every code within this many guesses.
    #[error("No strategy breaks every code within {0} guesses.")]
    NotWithin(usize),
    /// No code fits the rows.
    #[error("No code fits these rows.")]
    NoCandidate,
    /// The [`Watcher`](crate::Watcher) cancelled the work, or its [`Budget`](crate::Budget) ran out.
    #[error("The search was stopped.")]
    Stopped,
    /// The system would not start the threads.
    #[error("The threads could not start: {0}. Ask for fewer.")]
    Threads(String),
    /// The system would not give this many megabytes.
    #[error(
        "These rules need about {0} MB of memory, and the system will not give that much. Use fewer pegs or colours, or raise its limit."
    )]
    Memory(u64),
}
