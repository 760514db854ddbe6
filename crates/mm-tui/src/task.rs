use std::panic;
use std::thread::{self, JoinHandle};

/// A slot for work off the drawing thread. Dropping it discards the result.
pub(crate) struct Task<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Task<T> {
    pub(crate) fn idle() -> Self {
        Self(None)
    }

    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(thread::spawn(work)))
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once, if the work is done.
    pub(crate) fn take(&mut self) -> Option<T> {
        let done = self.0.take_if(|handle| handle.is_finished())?;
        Some(
            done.join()
                .unwrap_or_else(|panic| panic::resume_unwind(panic)),
        )
    }
}
