//! How much a conclusion rules out of what the player still takes to be possible.

use mm_core::{Code, Dice, Peg, Seed};

use crate::Findings;
use crate::claim::Claim;

/// So many codes are drawn, of which those that are admitted make the sample.
const DRAWS: usize = 2000;
/// A count that rules out less than about one code in seven changes nobody's play.
const LEAST_BITS: f64 = 0.22;

/// Measures conclusions against a random sample of the codes that `settled` admits.
pub(super) struct Gauge {
    pub(super) settled: Findings,
    sample: Vec<Code>,
}

impl Gauge {
    pub(super) fn new(settled: Findings) -> Self {
        let mut dice = Dice::seeded(Seed(0));
        let grid = settled.grid();
        let draw = |_| {
            let pick = |colours: &Vec<Peg>| dice.pick(colours.iter().copied());
            let pegs: Option<Vec<Peg>> = grid.iter().map(pick).collect();
            Code::new(&pegs?).ok().filter(|&code| settled.admits(code))
        };
        let sample = (0..DRAWS).filter_map(draw).collect();
        Self { settled, sample }
    }

    /// The information that `goal` gives, in bits; `None` if it is too little to be of use.
    pub(super) fn bits(&self, goal: &[Claim]) -> Option<f64> {
        let kept =
            (self.sample.iter()).filter(|&&code| goal.iter().all(|claim| claim.holds_for(code)));
        let bits = ((self.sample.len() + 1) as f64 / (kept.count() + 1) as f64).log2();
        match goal.first()? {
            // A place is worth naming even where the counts of the colours all but force it.
            Claim::Is(..) => Some(bits.max(LEAST_BITS)),
            Claim::IsNot(..) => Some(bits).filter(|&bits| bits > 0.0),
            _ => Some(bits).filter(|&bits| bits >= LEAST_BITS),
        }
    }
}
