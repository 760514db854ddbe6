use std::sync::Arc;
use std::time::Duration;

use mm_core::{Code, Row, Rules};
use web_time::Instant;

use crate::appraisal::StudyCache;
use crate::pondering::Ponderer;
use crate::{OutOfTime, Search, Survey};

/// Answers questions about rows. It never sees a secret.
///
/// The guesses in the rows must be legal under the rules. A coach caches what it has proven about
/// the last board, and its clones share that cache.
#[derive(Clone)]
pub struct Coach {
    patience: Duration,
    pub(crate) studies: Arc<StudyCache>,
    pub(crate) ponderer: Arc<Ponderer>,
}

impl Coach {
    /// A coach that searches for this long, up to a day, before it settles for less.
    pub fn with_patience(patience: Duration) -> Self {
        Self {
            patience: patience.min(Duration::from_secs(24 * 60 * 60)),
            studies: Arc::default(),
            ponderer: Arc::default(),
        }
    }

    /// The codes that fit `rows`.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn survey(&self, rules: Rules, rows: &[Row]) -> Result<Survey, OutOfTime> {
        Survey::of(rules, rows, self.deadline())
    }

    /// One code that fits `rows`, or `None` if it is proven that none does.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn find(&self, rules: Rules, rows: &[Row]) -> Result<Option<Code>, OutOfTime> {
        Search::new(rules).deadline(self.deadline()).first(rows)
    }

    pub(crate) fn deadline(&self) -> Instant {
        Instant::now() + self.patience
    }

    /// The deadline for work that is bounded by counted steps. Only a very slow machine meets it.
    pub(crate) fn hard_deadline(&self) -> Instant {
        Instant::now() + 10 * self.patience
    }
}

/// Searches for a second and a half.
impl Default for Coach {
    fn default() -> Self {
        Self::with_patience(Duration::from_millis(1500))
    }
}
