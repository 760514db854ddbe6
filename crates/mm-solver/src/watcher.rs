use web_time::Instant;

/// Receives the progress of a search, and may cancel it. It is called from every thread.
pub trait Watcher: Sync {
    /// This much more of the whole is done. The fractions add up to about 1.
    fn advance(&self, _fraction: f64) {}

    /// Whether to give up, with [`SolveError::Stopped`](crate::SolveError::Stopped).
    fn should_stop(&self) -> bool {
        false
    }
}

/// Ignores progress, and never cancels.
impl Watcher for () {}

/// Cancels at a deadline.
impl Watcher for Instant {
    fn should_stop(&self) -> bool {
        Self::now() >= *self
    }
}

/// A fraction of the whole work. What is not split off is reported as done when it is dropped,
/// so that pruned work counts too.
pub(crate) struct Progress<'a> {
    fraction: f64,
    watcher: &'a dyn Watcher,
}

impl<'a> Progress<'a> {
    /// Smaller pieces are not worth a call to the watcher.
    const SMALLEST: f64 = 1e-5;

    pub(crate) fn whole(watcher: &'a dyn Watcher) -> Self {
        Self {
            fraction: 1.0,
            watcher,
        }
    }

    /// For work whose progress is not reported.
    pub(crate) fn none() -> Self {
        Self {
            fraction: 0.0,
            watcher: &(),
        }
    }

    /// Splits off `part / whole` of what is left.
    #[inline]
    pub(crate) fn take(&mut self, part: usize, whole: usize) -> Self {
        let mut fraction = 0.0;
        if self.fraction * part as f64 > Self::SMALLEST * whole as f64 {
            fraction = self.fraction * part as f64 / whole as f64;
            self.fraction -= fraction;
        }
        Self {
            fraction,
            watcher: self.watcher,
        }
    }
}

impl Drop for Progress<'_> {
    #[inline]
    fn drop(&mut self) {
        if self.fraction > 0.0 {
            self.watcher.advance(self.fraction);
        }
    }
}
