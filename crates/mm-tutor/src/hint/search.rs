//! Looking for the easiest proof of each conclusion.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use mm_core::{Row, Rules};
use web_time::Instant;

use crate::Findings;
use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::narration::length;
use crate::proof::Proof;
use crate::reasoner::Reasoner;
use crate::rows::CitedRow;
use crate::techniques::{all_direct, from_clash};

/// The most deductions in a direct proof, and in one from a supposition to its clash.
const DIRECT_DEPTH: usize = 5;
const SUPPOSED_DEPTH: usize = 3;
/// Of the proofs of one length, only this many are taken further.
const DIRECT_BEAM: usize = 40;
const SUPPOSED_BEAM: usize = 8;
/// An argument of more lines than this is given in parts, each of which proves something.
const LONGEST: usize = 11;

/// One conclusion: all that one deduction shows, the most useful claim first.
pub(super) type Goal = Vec<Claim>;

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

    /// What is new in `claims`, which leave `known`. Idle limits count only if there is nothing
    /// else, and then only the tightest.
    fn goal(&self, mut claims: Vec<Claim>, known: &Findings) -> Option<Goal> {
        claims.retain(|&claim| !self.settled.knows(claim));
        claims.sort_by_key(|&claim| (known.is_idle(claim), Reverse(claim.worth()), claim));
        let first = *claims.first()?;
        claims.retain(|&claim| match (first, claim) {
            (Claim::AtMost(_, tightest), Claim::AtMost(_, most)) if known.is_idle(first) => {
                most == tightest
            }
            _ => !known.is_idle(claim),
        });
        Some(claims)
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
        let goals = [last.conclusions.clone(), left.collect()];
        for goal in goals
            .map(|claims| self.goal(claims, proof.findings()))
            .into_iter()
            .flatten()
        {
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

    /// Notes what the whole explanation of `rows` shows on its way, where the argument is not too
    /// long. Returns its first step, which brings the rest nearer.
    pub(super) fn by_reasoning(&mut self, rules: Rules, rows: &[Row]) -> Option<Proof> {
        let mut reasoner = Reasoner::new(rules, rows);
        (reasoner.start, reasoner.deadline) = (self.start, self.deadline);
        let (whole, mut so_far) = (reasoner.reason(), Proof::new(self.start));
        for deduction in whole.deductions() {
            so_far.push(deduction.clone());
            self.note(&so_far);
        }
        self.proofs
            .retain(|_, it| length(it.deductions()) <= LONGEST);
        let first = whole.deductions().first().filter(|it| !it.is_clash())?;
        Some(Proof::new(self.start).then(first.clone()))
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
