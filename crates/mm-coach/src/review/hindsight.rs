//! What a critique needs to know about the codes that were left at one guess.

use mm_core::{Code, Peg, Row};

use crate::advice::Situation;
use crate::{Partition, Precision};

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
    pub(super) fn new(situation: Situation<'_>, played: Code, best: Code) -> Self {
        let Situation { rows, survey, .. } = situation;
        let is_exact = survey.precision() == Precision::Exact;
        let is_blank =
            |row: &&Row| row.feedback.black() == 0 && row.feedback.misplaced() == Some(0);
        // A sample proves nothing, but a row that earned nothing does.
        let is_ruled_out = |peg: &Peg| match is_exact {
            true => !survey.codes().iter().any(|code| code.pegs().contains(peg)),
            false => (rows.iter().filter(is_blank)).any(|row| row.guess.pegs().contains(peg)),
        };
        let is_few = is_exact && survey.count() <= FEW;
        Self {
            few: if is_few { survey.codes() } else { &[] }.to_vec(),
            ruled_out: situation.rules.palette().filter(is_ruled_out).collect(),
            played: survey.partition(rows, played),
            best: survey.partition(rows, best),
        }
    }
}
