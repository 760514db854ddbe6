use std::time::Duration;

use mm_candidates::Search;
use mm_core::{Peg, Row, Rules};
use mm_notation::Variant;
use web_time::Instant;

use crate::listing::is_listable;
use crate::proof::Proof;
use crate::reasoner::Reasoner;
use crate::rows::RowSet;
use crate::words::Words;
use crate::{Findings, Level, Step};

/// How long it reasons on a board too large to list.
const PATIENCE: Duration = Duration::from_millis(1500);

/// How far the steps of an explanation go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// To every fact that is true of all the codes that fit, but for the most copies that a colour
    /// can have, which is given only where it is of use.
    Everything,
    /// As far as the techniques went, in the time or on a board too large to list.
    Some,
    /// To a clash, so no code fits.
    Clash,
}

/// What some rows prove, step by step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    steps: Vec<Step>,
    reach: Reach,
    known: Findings,
}

/// If no code fits `rows`, a minimal set of them that clash; otherwise all.
fn at_fault(rules: Rules, rows: &[Row]) -> RowSet {
    let clash = |set: RowSet| Search::new(rules).first(&set.select(rows)) == Ok(None);
    let all = RowSet::all(rows);
    if !is_listable(rules) || !clash(all) {
        return all;
    }
    all.minimal(clash)
}

/// The proof of what `rows` show, and how far it goes.
pub(crate) fn prove(rules: Rules, rows: &[Row], deadline: Option<Instant>) -> (Proof, Reach) {
    let rows = RowSet::citable(rules, rows);
    let mut reasoner = Reasoner::new(rules, rows);
    (reasoner.cited, reasoner.deadline) = (at_fault(rules, rows), deadline);
    let proof = reasoner.reason();
    let is_whole = proof.findings().code().is_some() || (is_listable(rules) && !reasoner.is_late());
    let reach = match is_whole {
        _ if proof.has_clashed() => Reach::Clash,
        true => Reach::Everything,
        false => Reach::Some,
    };
    (proof, reach)
}

impl Explanation {
    /// All that `rows` prove. On a board of more than 524,288 codes, it is what the techniques
    /// reach in 1.5 s. Rows from the first illegal guess on, or past the 128th, are left out.
    pub fn of(variant: &Variant, rows: &[Row]) -> Self {
        let deadline = (!is_listable(variant.rules())).then(|| Instant::now() + PATIENCE);
        Self::until(variant, rows, deadline)
    }

    /// As [`Explanation::of`], but on any board it stops after about `patience`.
    pub fn within(variant: &Variant, rows: &[Row], patience: Duration) -> Self {
        Self::until(variant, rows, Instant::now().checked_add(patience))
    }

    fn until(variant: &Variant, rows: &[Row], deadline: Option<Instant>) -> Self {
        let (proof, reach) = prove(variant.rules(), rows, deadline);
        Self::from_proof(variant, &proof, reach)
    }

    pub(crate) fn from_proof(variant: &Variant, proof: &Proof, reach: Reach) -> Self {
        Self {
            steps: Step::all(proof, Words(variant)),
            reach,
            known: *proof.findings(),
        }
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How far they go.
    pub fn reach(&self) -> Reach {
        self.reach
    }

    /// The level of its hardest technique.
    pub fn level(&self) -> Level {
        (self.steps.iter().map(|step| step.technique.level()).max()).unwrap_or(Level::EASIEST)
    }

    /// For each place, the colours that the steps leave it.
    pub fn grid(&self) -> Vec<Vec<Peg>> {
        self.known.grid()
    }
}
