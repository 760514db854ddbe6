use mm_records::StoreError;
use mm_words::{Text, say};
use parking_lot::Mutex;

use crate::error::Refusal;

/// Whether saving is failing, so that the player is warned once however many saves fail.
#[derive(Default)]
pub(crate) struct SaveWarning(Mutex<State>);

#[derive(Default)]
enum State {
    #[default]
    None,
    Untold(StoreError),
    Told,
}

impl SaveWarning {
    /// Notes the result of a write. A conflict stops the game. Any other failure is only a warning,
    /// and gives `None`.
    pub(crate) fn note<T>(&self, written: Result<T, StoreError>) -> Result<Option<T>, Refusal> {
        let mut state = self.0.lock();
        match (&written, &*state) {
            (Err(StoreError::Conflict), _) => return Err(Refusal::Overtaken),
            (Err(error), State::None) => *state = State::Untold(error.clone()),
            (Err(_), _) => {}
            (Ok(_), _) => *state = State::None,
        }
        Ok(written.ok())
    }

    pub(crate) fn take(&self) -> Option<Text> {
        let mut state = self.0.lock();
        let State::Untold(error) = &*state else {
            return None;
        };
        let warning = say!("playing-unsaved", error);
        *state = State::Told;
        Some(warning)
    }
}
