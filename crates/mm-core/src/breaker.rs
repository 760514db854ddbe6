use crate::{Code, Round};

/// The side that guesses. It sees the round and never the secret.
pub trait CodeBreaker: Send + Sync {
    /// The next guess, or `None` if it finds none, as when the rows contradict each other.
    fn guess(&self, round: &Round) -> Option<Code>;
}
