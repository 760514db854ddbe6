//! What every strategy needs to know of the codes, however they are scored.

use mm_core::{Code, Feedback, Row, Rules};

use crate::SolveError;
use crate::error::Result;
use crate::member::Member;

/// The legal codes of some rules, and the feedback between them.
pub(crate) trait CodeSpace: Sync {
    fn rules(&self) -> Rules;

    /// Every code, in the order that any set of candidates is kept in.
    fn members(&self) -> impl Iterator<Item = Member>;

    /// The member for `code`, which must be legal.
    fn find(&self, code: Code) -> Member;

    fn score(&self, secret: &Member, guess: &Member) -> Feedback;

    /// Sorts `candidates` into parts, in order of feedback, keeping their order within each.
    fn partition<'c>(
        &self,
        guess: &Member,
        candidates: &'c mut [Member],
    ) -> Vec<(Feedback, &'c mut [Member])>;

    /// The guesses of `rows`, and the candidates that they leave, of which there is at least one.
    fn after(&self, rows: &[Row]) -> Result<(Vec<Member>, Vec<Member>)> {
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
