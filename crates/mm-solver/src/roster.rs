//! What every strategy needs to know of the codes, however they are scored.

use std::sync::Arc;

use mm_core::{Code, Feedback, Peg, Row, Rules};

use crate::SolveError;
use crate::families::{Families, Member};
use crate::plain::Classes;

/// The legal codes of some rules, and the feedback between them.
pub(crate) trait Roster: Sync {
    fn rules(&self) -> Rules;

    /// Every code, in the order that any set of candidates is kept in.
    fn members(&self) -> impl Iterator<Item = Member>;

    /// `code`, which must be legal.
    fn find(&self, code: Code) -> Member;

    fn score(&self, secret: &Member, guess: &Member) -> Feedback;

    /// Sorts `candidates` into parts, in order of feedback, keeping their order within each.
    fn partition<'c>(
        &self,
        guess: &Member,
        candidates: &'c mut [Member],
    ) -> Vec<(Feedback, &'c mut [Member])>;

    /// The guesses of `rows`, and the candidates that they leave, of which there is at least one.
    fn after(&self, rows: &[Row]) -> Result<(Vec<Member>, Vec<Member>), SolveError> {
        rows.iter()
            .try_for_each(|row| self.rules().check(row.guess))?;
        let history: Vec<Member> = rows.iter().map(|row| self.find(row.guess)).collect();
        let fits = |secret: &Member| {
            (history.iter().zip(rows)).all(|(guess, row)| self.score(secret, guess) == row.feedback)
        };
        let candidates: Vec<Member> = self.members().filter(fits).collect();
        if candidates.is_empty() {
            return Err(SolveError::NoCandidate);
        }
        Ok((history, candidates))
    }
}

impl Member {
    pub(crate) fn code(&self, rules: Rules) -> Code {
        let pegs = self
            .pegs
            .map(|colour| Peg::new(usize::from(colour)).unwrap_or(Peg::ZERO));
        Code::new(&pegs[..rules.pegs()]).expect("rules have 1 to 10 pegs")
    }
}

/// The codes, laid out for the path that serves their rules.
pub(crate) enum Layout {
    /// For the vector kernels, which know only two counts.
    Tuned(Arc<Families>),
    Plain(Classes),
}

impl Layout {
    pub(crate) fn new(rules: Rules) -> Self {
        Families::new(rules).map_or_else(
            || Self::Plain(Classes::new(rules)),
            |families| Self::Tuned(Arc::new(families)),
        )
    }

    /// As [`Roster::after`].
    pub(crate) fn after(&self, rows: &[Row]) -> Result<(Vec<Member>, Vec<Member>), SolveError> {
        match self {
            Self::Tuned(families) => families.after(rows),
            Self::Plain(classes) => classes.after(rows),
        }
    }

    /// As [`Roster::find`].
    pub(crate) fn find(&self, code: Code) -> Member {
        match self {
            Self::Tuned(families) => families.find(code),
            Self::Plain(classes) => classes.find(code),
        }
    }
}
