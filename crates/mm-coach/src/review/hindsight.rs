//! What a verdict needs to know about the codes that were left at one guess.

use mm_core::{Code, Feedback, Peg, Row, RowNumber, Rules};

use crate::{Precision, Survey};

/// Up to this many codes are listed.
const FEW: u64 = 10;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Hindsight {
    /// The candidates, if they were few.
    pub(super) few: Vec<Code>,
    /// The colours that no candidate had.
    pub(super) ruled_out: Vec<Peg>,
    pub(super) played: Spread,
    pub(super) best: Spread,
}

/// How a guess spreads the candidates over its answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Spread {
    pub(super) could_win: bool,
    /// How many different answers it can get.
    pub(super) answers: usize,
    /// The answer that leaves the most codes, and how many that is.
    pub(super) commonest: Feedback,
    pub(super) worst: u64,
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
                (rows.iter()).any(|row| row.feedback == Feedback::NOTHING && has(&row.guess, peg))
            }
        };
        let spread = |guess: Code| {
            let split = survey.split(guess);
            let commonest = split.parts().iter().find(|part| part.1 == split.worst());
            Spread {
                could_win: RowNumber::ruling_out(guess, rows).is_none(),
                answers: split.parts().len(),
                commonest: commonest.map_or(Feedback::NOTHING, |part| part.0),
                worst: survey.worst(&split),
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
            played: spread(played),
            best: spread(best),
        }
    }
}
