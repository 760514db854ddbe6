//! The last resort: going through the cases, each of which breaks a row.

use std::collections::BTreeSet;

use mm_core::{Code, Peg, RowNumber};
use mm_words::{Subject, Swatch, Text, say};

use super::clash;
use crate::claim::Claim;
use crate::deduction::{Argument, Deduction};
use crate::knowledge::Knowledge;
use crate::rows::Cited;
use crate::words::Words;
use crate::{Line, Technique};

/// The most cases that are written out for one row.
const LISTED: usize = 60;
const CASES_A_LINE: usize = 12;

/// Some settled holes, which break a row whatever the others hold.
pub(crate) struct Case {
    pegs: Vec<Option<Peg>>,
    breaks: RowNumber,
}

impl Case {
    fn text(&self, words: Words<'_>) -> Text {
        let gap = || Swatch::new('?', None, Text::verbatim('?'));
        let swatch =
            |peg: &Option<Peg>| peg.map_or_else(gap, |peg| words.0.palette().colour(peg).swatch());
        let swatches: Vec<Swatch> = self.pegs.iter().map(swatch).collect();
        Text::verbatim(String::from_iter(swatches.iter().map(|it| it.symbol)))
            .about(Subject::Code(swatches))
    }

    /// The lines that go through `cases`, which are all that `supposed` leaves.
    pub(crate) fn lines(words: Words<'_>, cases: &[Self], supposed: &Knowledge) -> Vec<Line> {
        let has_gaps = cases.iter().any(|case| case.pegs.contains(&None));
        let opening = match cases.len() {
            0 => say!("no-case-is-left"),
            count => say!("cases-left", count, has_gaps, kind = words.kind()),
        };
        let mut lines = vec![Line::plain(opening, supposed)];
        for row in cases
            .iter()
            .map(|case| case.breaks)
            .collect::<BTreeSet<_>>()
        {
            let own: Vec<&Self> = cases.iter().filter(|case| case.breaks == row).collect();
            let mut texts: Vec<Text> = own
                .iter()
                .take(LISTED)
                .map(|case| case.text(words))
                .collect();
            texts.extend(
                (own.len() > LISTED).then(|| say!("other-cases", count = own.len() - LISTED)),
            );
            lines.extend(texts.chunks(CASES_A_LINE).map(|some| Line {
                rows: vec![row],
                ..Line::plain(
                    say!(
                        "cases-break",
                        cases = Text::all_of(some),
                        count = some.len(),
                        row
                    ),
                    supposed,
                )
            }));
        }
        lines
    }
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

/// The argument for `claim`, where `exceptions` are all the codes that `known` admits and of which it is false.
pub(crate) fn by_cases(
    known: &Knowledge,
    rows: &[Cited],
    claim: Claim,
    exceptions: &[Code],
) -> Option<Deduction> {
    let (supposition, mut cases) = (claim.opposite(), Vec::new());
    if !exceptions.is_empty() {
        cover(&known.with(&[supposition]), rows, exceptions, &mut cases);
    }
    Deduction::new(
        Technique::Cases,
        rows,
        vec![claim],
        || known.claims(),
        || Argument::Cases(cases.into()),
    )
}
