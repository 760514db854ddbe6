//! The last resort: going through the cases, each of which breaks a row.

use mm_config::text::{counted, list};
use mm_core::{Code, Peg, RowNumber};

use super::clash;
use crate::Technique;
use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::knowledge::Knowledge;
use crate::rows::Cited;
use crate::words::{Words, capital};

/// The most cases that are written out for one row.
const LISTED: usize = 60;

/// Some settled holes, which break a row whatever the others hold.
struct Case {
    pegs: Vec<Option<Peg>>,
    breaks: RowNumber,
}

fn broken_row(known: &Knowledge, rows: &[Cited], codes: &[Code]) -> Option<RowNumber> {
    let breaks = |cited: &&Cited| match codes {
        [only] => !cited.row.admits(*only),
        _ => clash::with_row(known, **cited).is_some(),
    };
    rows.iter().find(breaks).map(|cited| cited.number)
}

/// `codes` by what they have in `hole`, each part with what is then known.
fn split(known: &Knowledge, codes: &[Code], hole: usize) -> Vec<(Knowledge, Vec<Code>)> {
    let part = |colour: Peg| {
        let codes: Vec<Code> = codes
            .iter()
            .copied()
            .filter(|code| code.pegs()[hole] == colour)
            .collect();
        (!codes.is_empty()).then(|| (known.with(&[Claim::Is(hole, colour)]), codes))
    };
    known.colours_of(hole).filter_map(part).collect()
}

/// Adds cases that cover `codes`, each of which breaks one of `rows`.
fn cover(known: &Knowledge, rows: &[Cited], codes: &[Code], cases: &mut Vec<Case>) {
    if let Some(breaks) = broken_row(known, rows, codes) {
        let pegs = match codes {
            [only] => only.pegs().iter().copied().map(Some).collect(),
            _ => known.holes().map(|hole| known.settled(hole)).collect(),
        };
        return cases.push(Case { pegs, breaks });
    }
    let work_left = |parts: &Vec<(Knowledge, Vec<Code>)>| -> usize {
        let work = |(known, codes): &(Knowledge, Vec<Code>)| {
            broken_row(known, rows, codes).map_or(codes.len(), |_| 1)
        };
        parts.iter().map(work).sum()
    };
    let open = known.holes().filter(|&hole| known.settled(hole).is_none());
    for (known, codes) in open
        .map(|hole| split(known, codes, hole))
        .min_by_key(work_left)
        .unwrap_or_default()
    {
        cover(&known, rows, &codes, cases);
    }
}

fn breaking(words: &Words<'_>, row: Cited, cases: &[Case]) -> Option<String> {
    let symbol = |peg: &Option<Peg>| peg.map_or('?', |peg| words.0.palette().colour(peg).symbol());
    let own: Vec<&Case> = cases
        .iter()
        .filter(|case| case.breaks == row.number)
        .collect();
    let mut written: Vec<String> = (own.iter().take(LISTED))
        .map(|case| case.pegs.iter().map(symbol).collect())
        .collect();
    written.extend((own.len() > LISTED).then(|| counted(own.len() - LISTED, "other case")));
    let (earned, verb) = (
        words.0.terms().describe(row.row.feedback),
        if own.len() == 1 { "breaks" } else { "break" },
    );
    own.first().map(|_| {
        format!(
            "{} {verb} {} which earned {earned}.",
            list(written, "and"),
            words.row(row)
        )
    })
}

/// The argument for `claim`, where `exceptions` are all the codes that `known` admits and of which it is false.
pub(crate) fn by_cases(
    known: &Knowledge,
    rows: &[Cited],
    claim: Claim,
    exceptions: &[Code],
) -> Option<Deduction> {
    let (supposition, cited, mut cases) = (claim.opposite(), rows.to_vec(), Vec::new());
    if !exceptions.is_empty() {
        cover(&known.with(&[supposition]), rows, exceptions, &mut cases);
    }
    Deduction::new(
        Technique::Cases,
        rows,
        vec![claim],
        || known.claims(),
        move |words, step| {
            let (supposed, so) = (
                words.claims(&[supposition]),
                capital(&words.claims(&step.conclusions)),
            );
            if cases.is_empty() {
                return format!(
                    "Suppose that {supposed}. However the rest is filled in, it goes against an earlier step. {so}."
                );
            }
            let open = cases.iter().any(|case| case.pegs.contains(&None));
            let key = if open {
                format!(
                    ", where ? is any {} that is still possible",
                    words.colour_word()
                )
            } else {
                String::new()
            };
            let broken: Vec<String> = cited
                .iter()
                .filter_map(|&row| breaking(words, row, &cases))
                .collect();
            format!(
                "Suppose that {supposed}. The steps so far then leave {}{key}. {} So that cannot be. {so}.",
                counted(cases.len(), "case"),
                broken.join(" ")
            )
        },
    )
}
