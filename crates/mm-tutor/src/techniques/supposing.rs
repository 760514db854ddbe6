//! Supposing the opposite of a claim, and following that to a clash.

use std::rc::Rc;

use super::{Position, simplest};
use crate::Technique;
use crate::claim::Claim;
use crate::deduction::{Argument, Deduction};
use crate::knowledge::Knowledge;
use crate::proof::Proof;
use crate::rows::Cited;

/// The most deductions that are tried, and the most that an argument may keep before its clash.
const TRIED: usize = 30;
const LONGEST: usize = 5;
/// An argument with no more than this before its clash is a short one.
const SHORT: usize = 1;

/// The argument for `claim`, and the number of deductions in it.
pub(crate) fn by_supposing(
    known: &Knowledge,
    rows: &[Cited],
    claim: Claim,
) -> Option<(Deduction, usize)> {
    let supposition = claim.opposite();
    let mut proof = Proof::new(known.with(&[supposition]));
    while !proof.has_clashed() && proof.len() < TRIED {
        let known = proof.knowledge();
        proof.push(simplest(Position {
            known,
            rows,
            accepts: &|_| true,
        })?);
    }
    let proof = proof
        .has_clashed()
        .then(|| proof.trimmed())
        .filter(|proof| proof.len() <= LONGEST + 1)?;
    let length = proof.len();
    Some((from_clash(known, rows, claim, proof)?, length))
}

/// The argument for `claim`, where `proof` goes from `known` and its opposite to a clash.
pub(crate) fn from_clash(
    known: &Knowledge,
    rows: &[Cited],
    claim: Claim,
    proof: Proof,
) -> Option<Deduction> {
    let technique = match proof.len() - 1 {
        ..=SHORT => Technique::Supposing,
        _ => Technique::Chain,
    };
    let is_cited = |cited: &&Cited| {
        (proof.deductions().iter()).any(|step| step.rows.iter().any(|row| row == cited.number))
    };
    let (rows, premises): (Vec<Cited>, _) = (
        rows.iter().filter(is_cited).copied().collect(),
        proof.taken_from(known),
    );
    Deduction::new(
        technique,
        &rows,
        vec![claim],
        || premises,
        || Argument::Supposing(Rc::new(proof.pruned(&[]))),
    )
}
