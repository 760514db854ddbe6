use mm_core::{Row, Rules};
use mm_solver::{Effort, Strategy};

use crate::{Advice, Coach, OutOfTime};

/// How the next guess is chosen for someone who asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Adviser {
    /// As `knuth` does until the guess limit binds: see [`Coach::assist`].
    #[default]
    Usual,
    /// By this strategy, whatever the limit. The effort is for [`Strategy::Lookahead`].
    Strategy(Strategy, Effort),
    /// By perfect play: see [`Coach::hint`].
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
