//! What an analysis finds.

/// The guesses that are still needed, with the best play that was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    /// The guesses summed over the candidates.
    pub total: u64,
    /// The number of candidates.
    pub candidates: u64,
    /// Whether no play needs fewer. Otherwise the total is an upper bound.
    pub proven: bool,
}

impl Value {
    /// The mean number of guesses.
    pub fn mean(self) -> f64 {
        self.total as f64 / self.candidates as f64
    }
}

/// How many of the candidates are found in time, with the best play that was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wins {
    /// The candidates that are found.
    pub found: u64,
    /// The number of candidates.
    pub candidates: u64,
    /// Whether no play finds more. Otherwise `found` is a lower bound.
    pub proven: bool,
}

impl Wins {
    /// Whether every candidate is found.
    pub fn are_certain(self) -> bool {
        self.found == self.candidates
    }
}
