//! A run's results, compared with other strategies on the same secrets.

mod baselines;
mod positions;

use mm_coach::{Coach, Figure};
use mm_core::Seed;
use mm_notation::Variant;

pub use self::positions::CostlyPosition;
pub(crate) use self::positions::Positions;
use crate::{Run, Tally};

/// The results of a run, with baselines to compare them against.
#[derive(Clone, Debug)]
pub struct ArenaReport {
    /// The rules.
    pub variant: Variant,
    /// The seed that gives the same secrets in the same order.
    pub seed: Seed,
    /// How the entrant did.
    pub tally: Tally,
    /// For a sample with three wins or more: the average over every secret is within this of its
    /// own, with 95% confidence.
    pub margin: Option<f64>,
    /// The average of perfect play over every secret, unless the coach ran out of time.
    pub par: Option<Figure>,
    /// How `knuth` does on the same secrets, unless the board is too large.
    pub knuth: Option<Tally>,
    /// How playing any code that still fits does on them, unless the board is too large.
    pub random: Option<Tally>,
    /// Where the entrant lost the most, worst first.
    pub costliest: Vec<CostlyPosition>,
}

impl Run {
    /// Its report, which may take a few seconds on a large board.
    pub fn report(&self, coach: Coach) -> ArenaReport {
        let (arena, rules) = (&self.arena, self.arena.variant.rules());
        let (par, costliest) = self.positions.weigh(rules, &coach);
        ArenaReport {
            variant: arena.variant.clone(),
            seed: arena.seed,
            tally: self.tally.clone(),
            margin: self.tally.margin(rules.codes().count()),
            par,
            knuth: baselines::knuth(arena, self.allowed),
            random: baselines::random_candidate(arena, self.allowed),
            costliest,
        }
    }
}
