//! Supposing the opposite of a claim, and following that to a clash.

use std::rc::Rc;

use super::simplest;
use crate::claim::Claim;
use crate::deduction::{Argument, Deduction};
use crate::proof::Proof;
use crate::rows::CitedRow;
use crate::{Findings, Technique};

/// The most deductions that are tried, and the most that an argument may keep before its clash.
const TRIED: usize = 30;
const LONGEST: usize = 5;
/// An argument with no more than this before its clash is a short one.
const SHORT: usize = 1;

/// The argument for `claim`, and the number of deductions in it.
pub(crate) fn by_supposing(
    known: &Findings,
    rows: &[CitedRow],
    claim: Claim,
) -> Option<(Deduction, usize)> {
    let supposition = claim.opposite();
    let mut proof = Proof::new(known.with(&[supposition]));
    while !proof.has_clashed() && proof.len() < TRIED {
        proof.push(simplest(proof.findings(), rows, &|_| true)?);
    }
    proof.has_clashed().then_some(())?;
    let proof = Some(proof.trimmed()).filter(|proof| proof.len() <= LONGEST + 1)?;
    Some((from_clash(known, claim, &proof)?, proof.len()))
}

/// The argument for `claim`, where `proof` goes from `known` and its opposite to a clash.
pub(crate) fn from_clash(known: &Findings, claim: Claim, proof: &Proof) -> Option<Deduction> {
    let proof = proof.pruned(&[]);
    let technique = match proof.len() - 1 {
        ..=SHORT => Technique::Supposing,
        _ => Technique::Chain,
    };
    let mut step = Deduction::new(technique, &[], vec![claim])?
        .given(proof.taken_from(known, claim.opposite()));
    step.rows = proof.cited_rows().collect();
    Some(step.arguing(Argument::Supposing(Rc::new(proof))))
}
