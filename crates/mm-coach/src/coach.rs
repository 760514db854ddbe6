use std::time::Duration;

use mm_solver::Effort;
use mm_words::{Text, ToText, say};
use web_time::Instant;

/// Answers questions about rows. It never sees a secret.
///
/// The guesses of the rows that it is given must be legal under the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coach {
    patience: Duration,
    effort: Effort,
}

/// The search ended before it found a code or proved that there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
#[non_exhaustive]
pub struct OutOfTime;

impl ToText for OutOfTime {
    fn to_text(&self) -> Text {
        say!("out-of-time")
    }
}

impl Coach {
    /// A coach that searches for this long, up to a day, before it settles for less.
    pub fn with_patience(patience: Duration) -> Self {
        Self {
            patience: patience.min(Duration::from_secs(24 * 60 * 60)),
            effort: Effort::default(),
        }
    }

    /// The same with another effort for the advice of `lookahead`.
    pub(crate) fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    pub(crate) fn effort(self) -> Effort {
        self.effort
    }

    /// The deadline for work that is bounded by counted steps. Only a very slow machine meets it.
    pub(crate) fn last_guard(self) -> Instant {
        Instant::now() + 10 * self.patience
    }

    pub(crate) fn deadline(self) -> Instant {
        Instant::now() + self.patience
    }
}

/// Searches for a second and a half.
impl Default for Coach {
    fn default() -> Self {
        Self::with_patience(Duration::from_millis(1500))
    }
}
