use std::time::Duration;

use crate::{Refusal, WATCHING_PACE};

/// Who is to act, in any kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A person.
    PersonToAct,
    /// The computer, and a person is waiting for it.
    ComputerToReply,
    /// The computer, and nobody is playing.
    ComputerWatched,
    /// Nobody.
    Over,
}

impl Phase {
    /// How long to wait before the action, so that it can be followed.
    pub fn pause(self) -> Duration {
        match self {
            Self::ComputerWatched => WATCHING_PACE,
            _ => Duration::ZERO,
        }
    }
}

pub(crate) mod sealed {
    /// Keeps [`Playable`](super::Playable) to this crate, so that it can grow.
    pub trait Sealed {}
}

/// What both kinds of board have in common, so that one loop can drive either. Only this crate
/// implements it.
pub trait Playable: sealed::Sealed + Clone + Send + 'static {
    /// What can be done on it.
    type Action: Copy + Send;

    /// The action that lets the computer move.
    const THINK: Self::Action;

    /// The action that abandons it.
    const GIVE_UP: Self::Action;

    /// Who is to act.
    fn phase(&self) -> Phase;

    /// Whether it can be left now and resumed later.
    fn can_be_resumed(&self) -> bool;

    /// Whether giving it up shows how it ends.
    fn can_be_given_up(&self) -> bool {
        self.can_be_resumed()
    }

    /// What follows from `action`, already saved.
    ///
    /// # Errors
    /// The action is refused.
    fn perform(&self, action: Self::Action) -> Result<Self, Refusal>;
}
