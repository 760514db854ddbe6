//! What a verdict needs to know about the codes that were left at one guess.

use mm_core::{Code, Peg, Row, Rules};

use crate::{Partition, Precision, Survey};

/// Up to this many codes are listed.
const FEW: u64 = 10;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Hindsight {
    /// The candidates, if they were few.
    pub(super) few: Vec<Code>,
    /// The colours that no candidate had.
    pub(super) ruled_out: Vec<Peg>,
    pub(super) played: Partition,
    pub(super) best: Partition,
}

impl Hindsight {
    pub(super) fn new(
        rules: Rules,
        rows: &[Row],
        survey: &Survey,
        played: Code,
        best: Code,
    ) -> Self {
        let is_exact = survey.precision() == Precision::Exact;
        let has = |code: &Code, peg: &Peg| code.pegs().contains(peg);
        // A sample proves nothing, but a row that earned nothing does.
        let is_ruled_out = |peg: &Peg| {
            if is_exact {
                !survey.codes().iter().any(|code| has(code, peg))
            } else {
                (rows.iter()).any(|row| {
                    (row.feedback.black(), row.feedback.misplaced()) == (0, Some(0))
                        && has(&row.guess, peg)
                })
            }
        };
        let few = is_exact && survey.count() <= FEW;
        Self {
            few: if few {
                survey.codes().to_vec()
            } else {
                Vec::new()
            },
            ruled_out: rules.palette().filter(is_ruled_out).collect(),
            played: survey.partition(rows, played),
            best: survey.partition(rows, best),
        }
    }
}
