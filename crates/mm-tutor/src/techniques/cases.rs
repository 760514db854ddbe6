//! The last resort: going through the cases, each of which breaks a row.

use mm_core::{Code, Peg, RowNumber};

use super::clash;
use crate::claim::Claim;
use crate::deduction::{Argument, Case, Deduction};
use crate::rows::CitedRow;
use crate::{Findings, Technique};

fn broken_row(known: &Findings, rows: &[CitedRow], codes: &[Code]) -> Option<RowNumber> {
    let breaks = |cited: &&CitedRow| match codes {
        [only] => !cited.row.admits(*only),
        _ => clash::with_row(known, **cited).is_some(),
    };
    rows.iter().find(breaks).map(|cited| cited.number)
}

/// Groups `codes` by their colour in `place`, each group with what is then known.
fn split(known: &Findings, codes: &[Code], place: usize) -> Vec<(Findings, Vec<Code>)> {
    let part = |colour: Peg| {
        let has_colour = |code: &Code| code.pegs()[place] == colour;
        let codes: Vec<Code> = codes.iter().copied().filter(has_colour).collect();
        (!codes.is_empty()).then(|| (known.with(&[Claim::Is(place, colour)]), codes))
    };
    known.colours_of(place).filter_map(part).collect()
}

/// Adds cases that cover `codes`, each of which breaks one of `rows`.
fn cover(known: &Findings, rows: &[CitedRow], codes: &[Code], cases: &mut Vec<Case>) {
    if let Some(breaks) = broken_row(known, rows, codes) {
        let pegs = match codes {
            [only] => only.pegs().iter().copied().map(Some).collect(),
            _ => known.places().map(|place| known.settled(place)).collect(),
        };
        return cases.push(Case { pegs, breaks });
    }
    let work_left = |parts: &Vec<(Findings, Vec<Code>)>| -> usize {
        let work = |(known, codes): &(Findings, Vec<Code>)| {
            broken_row(known, rows, codes).map_or(codes.len(), |_| 1)
        };
        parts.iter().map(work).sum()
    };
    let open = known
        .places()
        .filter(|&place| known.settled(place).is_none());
    let splits = open.map(|place| split(known, codes, place));
    for (known, codes) in splits.min_by_key(work_left).unwrap_or_default() {
        cover(&known, rows, &codes, cases);
    }
}

/// The argument for `claim`, where `exceptions` are all the codes that `known` admits and of which it is false.
pub(crate) fn by_cases(
    known: &Findings,
    rows: &[CitedRow],
    claim: Claim,
    exceptions: &[Code],
) -> Option<Deduction> {
    let (supposition, mut cases) = (claim.opposite(), Vec::new());
    if !exceptions.is_empty() {
        cover(&known.with(&[supposition]), rows, exceptions, &mut cases);
    }
    let step = Deduction::new(Technique::Cases, rows, vec![claim])?.given(known.claims());
    Some(step.arguing(Argument::Cases(cases.into())))
}
