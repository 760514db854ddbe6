use std::io;
use std::time::Duration;

use mm_words::{Text, ToText, say};

use crate::Line;

/// Why a dialogue cannot go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum Stop {
    /// There is no more input.
    EndOfInput,
    /// Nobody reads the output any more.
    Closed,
    /// The player pressed Ctrl-C.
    Interrupted,
    /// Reading or writing failed. This holds the system's description of the cause.
    Failed(String),
}

impl ToText for Stop {
    fn to_text(&self) -> Text {
        match self {
            Self::EndOfInput => say!("input-ended"),
            Self::Closed => say!("output-closed"),
            Self::Interrupted => say!("interrupted"),
            Self::Failed(cause) => say!("console-failed", cause),
        }
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::Closed
        } else {
            Self::Failed(error.to_string())
        }
    }
}

/// Why one line of input was refused. Reading can go on after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum BadLine {
    /// The line is over 4,096 bytes long.
    TooLong,
    /// The text that was pasted into a terminal is over 1 MiB long.
    PasteTooLong,
    /// The line is not UTF-8.
    NotText,
}

impl ToText for BadLine {
    fn to_text(&self) -> Text {
        match self {
            Self::TooLong => say!("line-too-long"),
            Self::PasteTooLong => say!("chat-too-long"),
            Self::NotText => say!("line-not-text"),
        }
    }
}

impl BadLine {
    pub(crate) const LIMIT: usize = 4096;
    pub(crate) const PASTE_LIMIT: usize = 1 << 20;
}

/// Whether typing may be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Echo {
    /// The typing is shown, and can be recalled.
    Shown,
    /// The typing is neither shown nor remembered.
    Hidden,
}

/// Whether a person or a program is using the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// A person at a terminal, for both input and output.
    Person,
    /// A pipe or a file, which needs no pauses and no redrawing.
    Program,
}

/// A line, or why that one was refused, or why no more will come.
pub type Reading = Result<Result<String, BadLine>, Stop>;

/// Reads lines.
pub trait Input: Send + Sync {
    /// Shows `prompt` and reads one line, without its ending. A paste in a terminal may have several.
    ///
    /// # Errors
    /// No more lines will come.
    fn read(&self, prompt: &str, echo: Echo) -> Reading;

    /// As [`Input::read`], but it gives `None` if no line has come in `time`. Only an input that can
    /// keep its reader waiting needs its own.
    fn read_within(&self, prompt: &str, _time: Duration) -> Option<Reading> {
        Some(self.read(prompt, Echo::Shown))
    }
}

/// Writes results and warnings.
pub trait Output: Send + Sync {
    /// Writes one line for people.
    ///
    /// # Errors
    /// The line could not be written.
    fn write(&self, line: &Line) -> Result<(), Stop>;

    /// Writes text for programs, such as JSON, with nothing added.
    ///
    /// # Errors
    /// The data could not be written.
    fn write_data(&self, data: &str) -> Result<(), Stop>;

    /// Writes an error or a warning, apart from the results.
    fn warn(&self, message: &str);
}

/// Pauses output, so that a person can follow it.
pub trait Pace: Send + Sync {
    /// Whether a person or a program is using the console.
    fn audience(&self) -> Audience;

    /// Waits, if the audience is a person.
    fn pause(&self, length: Duration);
}

/// Shows the progress of long work.
pub trait Progress: Send + Sync {
    /// Starts a task called `label`.
    fn begin(&self, label: &str);

    /// Adds `fraction` of the whole task to the progress.
    fn advance(&self, fraction: f64);

    /// Ends the task.
    fn end(&self);
}
