//! How much the coach may search. Work is counted in steps, so that its figures are the same on
//! every machine. The clock is only a backstop. The proofs of a mid-sized board share their work,
//! so their steps vary, and they have a reserve that they do not come near.

use mm_solver::{Budget, Method, SolveError, Steps};
use web_time::Instant;

/// For one question. A lookahead shares its steps among the cores, so it may take more.
const PROOF: Steps = Steps(250_000_000);
const LOOKAHEAD: Steps = Steps(1_000_000_000);
/// For all the questions of a game, however many rows it has.
const GAME: Steps = Steps(4_000_000_000);

/// For the proofs of a mid-sized board, beyond what each may take.
pub(super) const RESERVE: Steps = Steps(5_000_000_000);

/// The steps that are left for the questions of one game.
pub(super) struct Allowance {
    pub(super) left: Steps,
    /// Extra steps that only proofs may take.
    pub(super) reserve: Steps,
    deadline: Instant,
}

impl Allowance {
    pub(super) fn new(deadline: Instant) -> Self {
        Self {
            left: GAME,
            reserve: Steps(0),
            deadline,
        }
    }

    /// The answer of `search`, or `None` if it needs more than `method` may take.
    pub(super) fn spend<T>(
        &mut self,
        method: Method,
        search: impl FnOnce(&Budget<'_>) -> Result<T, SolveError>,
    ) -> Option<T> {
        let (most, reserve) = match method {
            Method::Proof => (PROOF, self.reserve.0),
            Method::Lookahead(_) => (LOOKAHEAD, 0),
        };
        let budget = Budget::of(Steps(most.min(self.left).0 + reserve)).watcher(&self.deadline);
        let answer = search(&budget).ok();
        let drawn = budget.spent().0.min(reserve);
        self.reserve.0 -= drawn;
        self.left.0 -= budget.spent().0 - drawn;
        answer
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.left == Steps(0) || Instant::now() >= self.deadline
    }
}
