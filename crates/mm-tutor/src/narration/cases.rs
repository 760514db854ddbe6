//! The lines that go through the cases of a supposition.

use std::collections::BTreeSet;

use mm_core::{Peg, RowNumber};
use mm_words::{Subject, Swatch, Text, say};

use crate::deduction::Case;
use crate::words::Words;
use crate::{Findings, Line};

/// The most cases that are written out in one line, and the most lines.
const LISTED: usize = 24;
const MOST_LINES: usize = 7;

impl Case {
    fn text(&self, words: Words<'_>) -> Text {
        let gap = || Swatch::new('?', None, Text::verbatim('?'));
        let swatch =
            |peg: &Option<Peg>| peg.map_or_else(gap, |peg| words.0.palette().colour(peg).swatch());
        let swatches: Vec<Swatch> = self.pegs.iter().map(swatch).collect();
        Text::verbatim(String::from_iter(swatches.iter().map(|it| it.symbol)))
            .about(Subject::Code(swatches))
    }
}

/// The rows of each line. Each has a line to itself, except that the last takes all that are left.
fn rows_by_line(cases: &[Case]) -> Vec<Vec<RowNumber>> {
    let rows = Vec::from_iter(BTreeSet::from_iter(cases.iter().map(|case| case.breaks)));
    let (alone, rest) = rows.split_at(rows.len().min(MOST_LINES - 1));
    let lines = alone.chunks(1).chain((!rest.is_empty()).then_some(rest));
    lines.map(<[_]>::to_vec).collect()
}

pub(super) fn length(cases: &[Case]) -> usize {
    rows_by_line(cases).len()
}

/// The clause that says how many `cases` a supposition leaves.
pub(super) fn opening(cases: &[Case]) -> Text {
    match cases.len() {
        0 => say!("no-case-is-left"),
        count => say!("cases-left", count),
    }
}

/// What the gaps in `cases` mean, if there are any.
pub(super) fn key(words: Words<'_>, cases: &[Case]) -> Option<Text> {
    let has_gaps = cases.iter().any(|case| case.pegs.contains(&None));
    has_gaps.then(|| say!("gaps-in-cases", kind = words.kind()))
}

/// The lines that say which row each of `cases` breaks.
pub(super) fn lines(words: Words<'_>, cases: &[Case], supposed: &Findings) -> Vec<Line> {
    let line = |rows: Vec<RowNumber>| {
        let own = Vec::from_iter(cases.iter().filter(|case| rows.contains(&case.breaks)));
        let mut texts = Vec::from_iter(own.iter().take(LISTED).map(|case| case.text(words)));
        if own.len() > LISTED {
            texts.push(say!("other-cases", count = own.len() - LISTED));
        }
        let (cases, count, row) = (Text::all_of(texts), own.len(), Text::any_of(&rows));
        Line {
            rows,
            ..Line::plain(say!("cases-break", cases, count, row), supposed)
        }
    };
    rows_by_line(cases).into_iter().map(line).collect()
}
