//! The codes that are left on a board of any size.

use mm_core::{Code, Row, Rules};

use super::{Method, Position, plain_queries};
use crate::code_space::CodeSpace;
use crate::error::Result;
use crate::greedy::Judge;
use crate::member::Member;
use crate::plain::Plain;
use crate::rating::Measure;
use crate::symmetry::Symmetry;
use crate::{Budget, SolveError, Strategy, VectorLevel};

/// The codes that still fit some rows. Its guesses are built from the colours in doubt, so the
/// work depends on those, and not on the size of the board.
pub struct Remainder {
    plain: Plain,
    symmetry: Symmetry,
    candidates: Vec<Member>,
}

impl Remainder {
    /// The remainder after `rows`. The `codes` must be all those that fit them.
    ///
    /// # Errors
    /// A guess or a code is illegal, or there is no code.
    pub fn new(rules: Rules, rows: &[Row], codes: &[Code]) -> Result<Self> {
        let member = |code: Code| rules.check(code).map(|()| Member::plain(code));
        let history: Vec<Member> =
            (rows.iter().map(|row| member(row.guess))).collect::<Result<_, _>>()?;
        let mut candidates: Vec<Member> = codes
            .iter()
            .copied()
            .map(member)
            .collect::<Result<_, _>>()?;
        candidates.sort_unstable();
        candidates.dedup();
        if candidates.is_empty() {
            return Err(SolveError::NoCandidate);
        }
        Ok(Self {
            plain: Plain::new(rules, VectorLevel::default()),
            symmetry: Symmetry::of(rules, &history),
            candidates,
        })
    }

    /// Whether every guess is taken into account. If too many colours are in doubt for that, the
    /// guesses are the candidates, and what comes of improving some of them peg by peg.
    pub fn rates_every_guess(&self) -> bool {
        self.plain.rates_every_guess(&self.candidates)
    }

    /// About how many guesses are rated for the next turn.
    pub fn guesses(&self) -> u64 {
        self.plain.guesses_for(&self.candidates)
    }

    /// The guess that the rating of `strategy` likes best. That of [`Strategy::ExpectedSize`]
    /// stands in if it has none.
    ///
    /// # Errors
    /// The budget ended.
    pub fn best_rated(&self, strategy: Strategy, budget: &Budget<'_>) -> Result<Code> {
        let judge = Judge::BuiltIn(strategy.measure().copied().unwrap_or(Measure::Squares));
        let best = (self.plain).best(judge, &self.symmetry, &self.candidates, budget)?;
        Ok(best.code(self.plain.rules()))
    }

    /// The position, to be searched by `method`. There is no proof unless it
    /// [rates every guess](Remainder::rates_every_guess).
    pub fn position(&self, method: Method) -> Option<Position<'static>> {
        let context = method.context(self.symmetry.clone(), false);
        (method != Method::Proof || self.rates_every_guess()).then(|| Position {
            rules: self.plain.rules(),
            families: None,
            queries: plain_queries(self.plain, method, context, &self.candidates),
        })
    }
}
