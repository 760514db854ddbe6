use std::sync::{Mutex, MutexGuard, PoisonError};

use mm_records::StoreError;

/// Whether saving is failing, so that the player is warned once however many saves fail.
#[derive(Default)]
pub(crate) struct Trouble(Mutex<State>);

#[derive(Default)]
enum State {
    #[default]
    None,
    Untold(StoreError),
    Told,
}

impl Trouble {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn note(&self, failure: Option<StoreError>) {
        let mut state = self.state();
        match (&*state, failure) {
            (_, None) => *state = State::None,
            (State::None, Some(error)) => *state = State::Untold(error),
            _ => {}
        }
    }

    pub(crate) fn take_warning(&self) -> Option<String> {
        let mut state = self.state();
        let State::Untold(error) = &*state else {
            return None;
        };
        let warning = format!("Playing on unsaved: {error}");
        *state = State::Told;
        Some(warning)
    }
}
