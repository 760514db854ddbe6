//! How much the coach may search. Work is counted in steps, so that its figures are the same on
//! every machine. The clock is only a last guard. The proofs of a middling board share their work,
//! so their steps vary, and they have a reserve that they do not come near.

use std::cell::Cell;

use mm_solver::{Budget, Method, SolveError, Steps};
use web_time::Instant;

/// For one question. A lookahead shares its steps among the cores, so it may take more.
const PROOF: Steps = Steps(250_000_000);
const LOOKAHEAD: Steps = Steps(1_000_000_000);
/// For all the questions of a game, however many rows it has.
const GAME: Steps = Steps(4_000_000_000);

/// For the proofs of a middling board, beyond what each may take.
const RESERVE: Steps = Steps(5_000_000_000);

pub(super) struct Allowance {
    left: Cell<Steps>,
    reserve: Cell<Steps>,
    deadline: Instant,
}

impl Allowance {
    pub(super) fn new(deadline: Instant) -> Self {
        Self {
            left: Cell::new(GAME),
            reserve: Cell::default(),
            deadline,
        }
    }

    /// The same, with only one part in `parts` of the steps.
    pub(super) fn divided(self, parts: u64) -> Self {
        self.left.set(Steps(self.left.get().0 / parts));
        self
    }

    pub(super) fn with_a_reserve(self) -> Self {
        self.reserve.set(RESERVE);
        self
    }

    pub(super) fn has_a_reserve(&self) -> bool {
        self.reserve.get() > Steps(0)
    }

    /// The answer of `search`, or `None` if it needs more than `method` may take.
    pub(super) fn spend<T>(
        &self,
        method: Method,
        search: impl FnOnce(&Budget<'_>) -> Result<T, SolveError>,
    ) -> Option<T> {
        let (most, reserve) = match method {
            Method::Proof => (PROOF, self.reserve.get().0),
            _ => (LOOKAHEAD, 0),
        };
        let budget =
            Budget::of(Steps(most.min(self.left.get()).0 + reserve)).watcher(&self.deadline);
        let answer = search(&budget).ok();
        let drawn = budget.spent().0.min(reserve);
        self.reserve.set(Steps(self.reserve.get().0 - drawn));
        self.left
            .set(Steps(self.left.get().0 - (budget.spent().0 - drawn)));
        answer
    }

    pub(super) fn is_spent(&self) -> bool {
        self.left.get() == Steps(0) || Instant::now() >= self.deadline
    }
}
