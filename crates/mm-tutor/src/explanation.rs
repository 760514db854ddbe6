use std::cmp::Reverse;
use std::time::Duration;

use mm_coach::Search;
use mm_config::Variant;
use mm_core::{Peg, Row, RowNumber, Rules};
use web_time::Instant;

use crate::knowledge::Knowledge;
use crate::listing::is_listable;
use crate::proof::Proof;
use crate::reasoner::Reasoner;
use crate::rows::RowSet;
use crate::words::Words;
use crate::{Findings, Level, Step, StepNumber};

/// How long it reasons on a board too large to list.
const PATIENCE: Duration = Duration::from_millis(1500);
/// A hint takes in no more steps than this, unless none is so short.
const LONGEST_HINT: usize = 3;

/// How far the steps of an explanation go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// To every fact that is true of all the codes that fit.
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
    known: Knowledge,
}

/// If no code fits `rows`, some of them that already clash and have none to spare; otherwise all.
fn at_fault(rules: Rules, rows: &[Row]) -> RowSet {
    let clash = |set: RowSet| {
        let rows: Vec<Row> = set.iter().map(|row| rows[row.index()]).collect();
        Search::new(rules).first(&rows) == Ok(None)
    };
    let all = RowSet::all(rows);
    if !is_listable(rules) || !clash(all) {
        return all;
    }
    all.iter().fold(all, |set, row| {
        Some(set.without(row))
            .filter(|&less| clash(less))
            .unwrap_or(set)
    })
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
        let rules = variant.rules();
        let rows = RowSet::citable(rules, rows);
        let reasoner = Reasoner::new(rules, rows)
            .citing(at_fault(rules, rows))
            .until(deadline);
        let proof = reasoner.reason();
        let is_whole =
            proof.knowledge().code().is_some() || (is_listable(rules) && !reasoner.is_late());
        let reach = match is_whole {
            _ if proof.has_clashed() => Reach::Clash,
            true => Reach::Everything,
            false => Reach::Some,
        };
        Self::from_proof(variant, &proof, reach)
    }

    pub(crate) fn from_proof(variant: &Variant, proof: &Proof, reach: Reach) -> Self {
        Self {
            steps: Step::all(proof, Words(variant)),
            reach,
            known: *proof.knowledge(),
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

    /// For each hole, the colours that the steps leave it.
    pub fn grid(&self) -> Vec<Vec<Peg>> {
        Findings(self.known).grid()
    }

    /// The most useful step that can be told in a few, with the steps that it argues from, in
    /// order. One that draws on `newest` comes first. It is empty if nothing follows.
    pub fn most_useful(&self, newest: RowNumber) -> &[StepNumber] {
        let rank = |last: &&Step| {
            let chain = || last.chain.iter().map(|number| &self.steps[number.index()]);
            let is_new = chain().any(|step| step.rows.contains(&newest));
            let effort: u32 = chain()
                .map(|step| 2 + u32::from(step.technique.level().get()))
                .sum();
            let gain = chain().map(|step| step.worth).sum::<u32>() + 2 * last.worth;
            (
                last.chain.len() > LONGEST_HINT,
                last.worth < 2,
                !is_new,
                Reverse(100 * gain / (6 + effort)),
            )
        };
        self.steps
            .iter()
            .min_by_key(rank)
            .map_or(&[], |step| &step.chain)
    }
}
