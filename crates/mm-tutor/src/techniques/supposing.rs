//! Supposing the opposite of a claim, and following that to a clash.

use super::{Position, simplest};
use crate::Technique;
use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::knowledge::Knowledge;
use crate::proof::Proof;
use crate::rows::Cited;
use crate::words::{Words, capital};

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
    let technique = match proof.len() - 1 {
        ..=SHORT => Technique::Supposing,
        _ => Technique::Chain,
    };
    let cited = |cited: &&Cited| {
        proof
            .deductions()
            .iter()
            .any(|step| step.rows.iter().any(|row| row == cited.number))
    };
    let rows: Vec<Cited> = rows.iter().filter(cited).copied().collect();
    let (premises, length) = (proof.taken_from(known), proof.len());
    // A supposition that places a colour has said so itself.
    let before = match supposition {
        Claim::Is(hole, colour) => known.with(&Vec::from_iter(
            (known.colours_of(hole).filter(|&other| other != colour))
                .map(|other| Claim::IsNot(hole, other)),
        )),
        _ => *known,
    };
    let wording = move |words: &Words<'_>, step: &Deduction| {
        let supposed = words.claims(&[supposition]);
        let settled = proof.newly_settled(words, &before, 0, 0);
        let argument: Vec<String> = (0..proof.len())
            .map(|index| proof.text(words, index))
            .collect();
        let argument = argument.join(" ");
        let repeated = format!("{}, so ", capital(&supposed));
        let argument = match argument.strip_prefix(&repeated) {
            Some(rest) => format!("Then {rest}"),
            None => argument,
        };
        let so = capital(&words.claims(&step.conclusions));
        format!("Suppose that {supposed}.{settled} {argument} So that cannot be. {so}.")
    };
    Some((
        Deduction::new(technique, &rows, vec![claim], || premises, wording)?,
        length,
    ))
}
