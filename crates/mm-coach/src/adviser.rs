use mm_core::{Row, Rules};
use mm_solver::{Effort, Strategy};

use crate::{Advice, Coach, OutOfTime};

/// How the next guess is chosen for someone who asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Adviser {
    /// As `knuth` does while that is sure to win in time, and from then on as [`Adviser::Best`].
    #[default]
    Usual,
    /// By this strategy, whatever the limit. The effort is for [`Strategy::Lookahead`].
    Strategy(Strategy, Effort),
    /// By perfect play. Where the guess limit binds, that is the guess with the best chance of
    /// winning in time. Otherwise it needs the fewest guesses, and of such guesses it is one that
    /// can win, if there is one. A hint, the assistant and a review all name this guess.
    Best,
}

impl From<Strategy> for Adviser {
    fn from(strategy: Strategy) -> Self {
        Self::Strategy(strategy, Effort::default())
    }
}

impl Coach {
    /// What `adviser` plays after `rows`.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn ask(self, adviser: Adviser, rules: Rules, rows: &[Row]) -> Result<Advice, OutOfTime> {
        match adviser {
            Adviser::Usual => self.assist(rules, rows),
            Adviser::Strategy(strategy, effort) => {
                self.with_effort(effort).advise(rules, rows, strategy)
            }
            Adviser::Best => self.hint(rules, rows),
        }
    }
}
