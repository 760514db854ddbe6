use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::error::Result;
use crate::{SolveError, Watcher};

/// An amount of work. It is counted and not timed, so it is the same on every machine. A step
/// takes about a nanosecond on a desktop processor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Steps(pub u64);

/// How much work some searches may do between them before they stop with [`SolveError::Stopped`].
#[must_use]
pub struct Budget<'a> {
    limit: Option<Steps>,
    spent: AtomicU64,
    watcher: &'a dyn Watcher,
}

impl<'a> Budget<'a> {
    /// No limit, and nothing is counted.
    pub fn unlimited() -> Self {
        Self {
            limit: None,
            spent: AtomicU64::new(0),
            watcher: &(),
        }
    }

    /// At most `limit`.
    pub fn of(limit: Steps) -> Self {
        Self {
            limit: Some(limit),
            ..Self::unlimited()
        }
    }

    /// Also stops when `watcher` says so.
    pub fn watcher(self, watcher: &'a dyn Watcher) -> Self {
        Self { watcher, ..self }
    }

    /// How much of the limit is used.
    pub fn spent(&self) -> Steps {
        Steps(self.spent.load(Relaxed)).min(self.limit.unwrap_or_default())
    }

    #[inline]
    pub(crate) fn spend(&self, steps: usize) -> Result<()> {
        let steps = steps as u64;
        let overdrawn = self
            .limit
            .is_some_and(|limit| self.spent.fetch_add(steps, Relaxed) + steps > limit.0);
        if overdrawn || self.watcher.should_stop() {
            Err(SolveError::Stopped)
        } else {
            Ok(())
        }
    }
}
