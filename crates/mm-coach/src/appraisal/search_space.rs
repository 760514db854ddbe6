//! What a position is searched on, and by which methods.

use mm_core::{Row, Rules};
use mm_solver::{Effort, Method, Position, Remainder, Strategy};

use super::study::Study;
use crate::{Precision, Survey};

/// With this few codes left, a proof is worth a try however many guesses there are.
const FEW: u64 = 50;

/// Past so many codes, a probe gains too little over a candidate to be worth looking for.
const MOST_PROBED: u64 = 500;

/// The codes of `survey` for the solver, if they are all that fit `rows`, and not too many.
pub(crate) fn remainder(rules: Rules, rows: &[Row], survey: &Survey) -> Option<Remainder> {
    (survey.precision() == Precision::Exact && survey.count() <= MOST_PROBED).then_some(())?;
    Remainder::new(rules, rows, survey.codes()).ok()
}

/// The ways to search one position: by the tables of its board, or from the codes that are left.
pub(super) struct SearchSpace<'a> {
    rows: Vec<Row>,
    study: Option<&'a Study>,
    /// Only for few codes, on a board that is too large for the tables of a proof.
    remainder: Option<Remainder>,
    codes: u64,
    candidates: u64,
}

impl<'a> SearchSpace<'a> {
    pub(super) fn new(
        rules: Rules,
        study: Option<&'a Study>,
        rows: &[Row],
        survey: &Survey,
    ) -> Self {
        let codes = rules.codes().count();
        let needs_remainder = codes > Strategy::Optimal.limit() && survey.count() <= FEW;
        Self {
            rows: rows.to_vec(),
            study,
            remainder: needs_remainder
                .then(|| remainder(rules, rows, survey))
                .flatten(),
            codes,
            candidates: survey.count(),
        }
    }

    pub(super) fn position(&self, method: Method) -> Option<Position<'a>> {
        match (self.study, &self.remainder, method) {
            (None, Some(remainder), _) | (_, Some(remainder), Method::Proof) => {
                remainder.position(method)
            }
            (study, ..) => study?.analysis.position(&self.rows, method).ok(),
        }
    }

    /// The methods that may finish in time, the best last. The work of each grows with the product
    /// of the guesses and the candidates.
    pub(super) fn methods(&self) -> Vec<Method> {
        const MILLION: u64 = 1_000_000;
        let guesses = match (self.study, &self.remainder) {
            (Some(_), _) => self.codes,
            (None, Some(remainder)) => remainder.guesses(),
            (None, None) => return Vec::new(),
        };
        let size = guesses * self.candidates;
        let level = match size / MILLION {
            ..8 => 7,
            8..40 => 6,
            40..300 => 4,
            _ => 2,
        };
        let lookahead = Effort::new(level).map(Method::Lookahead);
        let methods = [
            (size <= 2500 * MILLION).then_some(Method::Lookahead(Effort::LEAST)),
            lookahead.filter(|_| size <= 1200 * MILLION),
            (size <= 3 * MILLION || self.candidates <= FEW).then_some(Method::Proof),
        ];
        // With one or two candidates the estimate is exact.
        let is_worth_a_search = |_: &Method| self.candidates > 2;
        Vec::from_iter(methods.into_iter().flatten().filter(is_worth_a_search))
    }
}
