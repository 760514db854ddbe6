//! How much the coach may search. Work is counted in steps, so that its figures are the same on
//! every machine. The clock is only a last guard.

use std::cell::Cell;

use mm_solver::{Budget, Method, SolveError, Steps};
use web_time::Instant;

/// For one question. A lookahead shares its steps among the cores, so it may take more.
const PROOF: Steps = Steps(250_000_000);
const LOOKAHEAD: Steps = Steps(1_000_000_000);
/// For all the questions of a game, however many rows it has.
const GAME: Steps = Steps(4_000_000_000);

pub(super) struct Allowance {
    left: Cell<Steps>,
    deadline: Instant,
}

impl Allowance {
    pub(super) fn new(deadline: Instant) -> Self {
        Self {
            left: Cell::new(GAME),
            deadline,
        }
    }

    /// The same, with only one part in `parts` of the steps.
    pub(super) fn divided(self, parts: u64) -> Self {
        self.left.set(Steps(self.left.get().0 / parts));
        self
    }

    /// The answer of `search`, or `None` if it needs more than `method` may take.
    pub(super) fn spend<T>(
        &self,
        method: Method,
        search: impl FnOnce(&Budget<'_>) -> Result<T, SolveError>,
    ) -> Option<T> {
        let most = if method == Method::Proof {
            PROOF
        } else {
            LOOKAHEAD
        };
        let budget = Budget::of(most.min(self.left.get())).watcher(&self.deadline);
        let answer = search(&budget).ok();
        self.left.set(Steps(self.left.get().0 - budget.spent().0));
        answer
    }

    pub(super) fn is_spent(&self) -> bool {
        self.left.get() == Steps(0) || Instant::now() >= self.deadline
    }
}
