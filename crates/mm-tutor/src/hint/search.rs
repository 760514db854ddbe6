//! Looking for the easiest proof of each conclusion.

use std::collections::{BTreeMap, HashSet};

use mm_core::Peg;
use web_time::Instant;

use crate::Findings;
use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::proof::Proof;
use crate::rows::CitedRow;
use crate::techniques::{all_direct, from_clash};

/// The most deductions in a direct proof, and in one from a supposition to its clash.
const DIRECT_DEPTH: usize = 5;
const SUPPOSED_DEPTH: usize = 3;
/// Of the proofs of one length, only this many are taken further.
const DIRECT_BEAM: usize = 40;
const SUPPOSED_BEAM: usize = 8;
/// A conclusion names no more colours than this.
const MOST_NAMED: usize = 6;

/// One conclusion: some colours are in or out, or one colour has a count, or places.
pub(super) type Goal = Vec<Claim>;

/// Groups `claims` into goals, leaving out what is `settled`.
fn goals(claims: impl IntoIterator<Item = Claim>, settled: &Findings) -> Vec<Goal> {
    let claims = Vec::from_iter(claims.into_iter().filter(|&it| !settled.knows(it)));
    let is_counted = |colour: Peg| {
        (claims.iter()).any(|it| matches!(*it, Claim::AtMost(own, 1..) if own == colour))
    };
    let mut kinds = BTreeMap::<_, Goal>::new();
    for &claim in &claims {
        let kind = match claim {
            Claim::AtMost(_, 0) => ("out", None),
            Claim::AtLeast(colour, 1) if !is_counted(colour) => ("in", None),
            Claim::AtLeast(colour, _) | Claim::AtMost(colour, _) => ("count", Some(colour)),
            Claim::Is(_, colour) => ("is", Some(colour)),
            Claim::IsNot(_, colour) => ("is not", Some(colour)),
        };
        kinds.entry(kind).or_default().push(claim);
    }
    let goals = kinds.values().flat_map(|goal| goal.chunks(MOST_NAMED));
    goals.map(<[Claim]>::to_vec).collect()
}

pub(super) struct ProofSearch<'a> {
    pub(super) rows: &'a [CitedRow],
    /// What may be taken as known.
    pub(super) start: Findings,
    /// What the player already knows, so that it is not worth a hint.
    pub(super) settled: Findings,
    pub(super) deadline: Option<Instant>,
    /// The easiest proof that has been found of each goal.
    pub(super) proofs: BTreeMap<Goal, Proof>,
}

impl ProofSearch<'_> {
    fn is_late(&self) -> bool {
        self.deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Records `proof` for each goal that its last deduction shows, if it is the easiest so far.
    pub(super) fn note(&mut self, proof: &Proof) {
        let Some(last) = proof.deductions().last() else {
            return;
        };
        let before = proof.before(proof.len() - 1);
        let left = proof.findings().newly_settled(before);
        let left = left.map(|(place, colour)| Claim::Is(place, colour));
        let left = left.filter(|claim| !last.conclusions.contains(claim));
        for goal in goals(last.conclusions.iter().copied().chain(left), &self.settled) {
            let old = self.proofs.get(&goal);
            if old.is_none_or(|old| proof.effort() < old.effort()) {
                self.proofs.insert(goal.clone(), proof.pruned(&goal));
            }
        }
    }

    /// A beam search from `start`. Returns every proof that it meets, the shortest first.
    fn explore(&self, start: Findings, depth: usize, beam: usize) -> Vec<Proof> {
        let (mut all, mut seen, mut fringe) = (Vec::new(), HashSet::new(), vec![Proof::new(start)]);
        for _ in 0..depth {
            let mut next = Vec::new();
            for proof in fringe.iter().take_while(|_| !self.is_late()) {
                let deductions = all_direct(proof.findings(), self.rows).into_iter();
                next.extend(deductions.map(|deduction| proof.clone().then(deduction)));
            }
            let cost = |proof: &Proof| {
                proof.effort()
                    - 0.05 * f64::from(proof.deductions().iter().map(Deduction::worth).sum::<u32>())
            };
            next.sort_by(|one, other| cost(one).total_cmp(&cost(other)));
            fringe = (next.iter().filter(|proof| seen.insert(*proof.findings())))
                .take(beam)
                .cloned()
                .collect();
            let has_clashed = next.iter().any(Proof::has_clashed);
            all.extend(next);
            if has_clashed {
                break;
            }
        }
        all
    }

    pub(super) fn directly(&mut self) {
        for proof in self.explore(self.start, DIRECT_DEPTH, DIRECT_BEAM) {
            self.note(&proof);
        }
    }

    /// Tries to lead the opposite of `claim` to a clash.
    pub(super) fn by_supposing(&mut self, claim: Claim) {
        let supposed = self.start.with(&[claim.opposite()]);
        let proofs = self.explore(supposed, SUPPOSED_DEPTH, SUPPOSED_BEAM);
        let clashes = proofs.into_iter().filter(Proof::has_clashed);
        let easiest = clashes.min_by(|one, other| one.effort().total_cmp(&other.effort()));
        if let Some(deduction) = easiest.and_then(|proof| from_clash(&self.start, claim, &proof)) {
            self.note(&Proof::new(self.start).then(deduction));
        }
    }
}
