//! The figures by which a player judges their progress, and the games that count for them.

/// The expected guesses that a player's choices cost in one game, compared with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuessesLost {
    pub(crate) thousandths: u32,
    pub(crate) proven: bool,
}

impl GuessesLost {
    /// An exact figure. It is kept to three decimal places.
    pub fn proven(guesses: f64) -> Self {
        Self {
            thousandths: (guesses * 1000.0).round() as u32,
            proven: true,
        }
    }

    /// An estimated figure.
    pub fn estimated(guesses: f64) -> Self {
        Self {
            proven: false,
            ..Self::proven(guesses)
        }
    }
}

/// Whether a game shows how well its player plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// The player played the game out as the breaker, with no hint, against a secret that they
    /// could not know.
    Honest,
    /// The game says nothing sure of the player's skill.
    Practice,
}

impl Evidence {
    /// The maker that never commits to a secret. Its games are unranked, but cannot be cheated.
    pub(crate) const SECRETLESS_MAKER: &str = "devious";
}
