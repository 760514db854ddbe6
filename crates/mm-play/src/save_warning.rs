use std::sync::{Mutex, MutexGuard, PoisonError};

use mm_records::StoreError;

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
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn raise(&self, error: StoreError) {
        let mut state = self.state();
        if matches!(*state, State::None) {
            *state = State::Untold(error);
        }
    }

    pub(crate) fn clear(&self) {
        *self.state() = State::None;
    }

    pub(crate) fn take(&self) -> Option<String> {
        let mut state = self.state();
        let State::Untold(error) = &*state else {
            return None;
        };
        let warning = format!("Playing on unsaved: {error}");
        *state = State::Told;
        Some(warning)
    }
}
