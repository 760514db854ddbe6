//! The value of a position and of the guesses in it.

mod figures;
mod study;

use std::sync::{Arc, OnceLock};

use mm_core::{Code, Row, Rules};

pub use self::figures::{Value, Wins};
use self::study::{Answers, Study};
use crate::exhaustive::Table;
use crate::families::Member;
use crate::plain::Guesses;
use crate::roster::Layout;
use crate::search::{Memo, Threads, Totals};
use crate::shortlist::{Selection, Shortlist};
use crate::symmetry::Symmetry;
use crate::{Budget, Effort, SolveError, Solver, Strategy, VectorLevel, memory};

/// The rows of feedback that an analysis keeps for its proofs.
const ROW_BYTES: usize = 96 << 20;

/// How a position is searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Over every guess, as [`Strategy::Optimal`] does, so that each figure is proven.
    Proof,
    /// Over the most promising guesses, as [`Strategy::Lookahead`] does.
    Lookahead(Effort),
}

/// The tables for one set of rules, which serve every position of a game.
pub struct Analysis {
    rules: Rules,
    layout: Layout,
    table: OnceLock<Table>,
    /// What its proofs have found, if they share that.
    proven: Option<Arc<Memo<u16>>>,
}

/// The candidates after some rows, and all that has been found out about them so far.
///
/// Its answers depend on neither threads nor time. Nor do the steps that they take, unless the
/// analysis is [sharing](Analysis::sharing).
pub struct Position<'a> {
    analysis: &'a Analysis,
    answers: Box<dyn Answers + 'a>,
}

impl Analysis {
    /// An analysis under `rules`. Their number of guesses plays no part.
    ///
    /// # Errors
    /// There are more codes than [`Strategy::Lookahead`] takes.
    pub fn new(rules: Rules) -> Result<Self, SolveError> {
        Solver::new(rules).check(Strategy::Lookahead)?;
        Ok(Self {
            rules,
            layout: Layout::new(rules),
            table: OnceLock::new(),
            proven: None,
        })
    }

    /// The same, but each proof runs on all cores and goes on from what earlier ones have found, even
    /// those that were stopped. The answers stay the same, and the steps that they take do not.
    #[must_use]
    pub fn sharing(self) -> Self {
        Self {
            proven: Some(Arc::new(Memo::new())),
            ..self
        }
    }

    /// The position after `rows`, to be searched by `method`.
    ///
    /// # Errors
    /// A guess is illegal; no code fits; a proof is asked for on more codes than
    /// [`Strategy::Optimal`] takes.
    pub fn position(&self, rows: &[Row], method: Method) -> Result<Position<'_>, SolveError> {
        let vectors = VectorLevel::default();
        let (history, candidates) = self.layout.after(rows)?;
        let symmetry = Symmetry::of(self.rules, &history);
        let memo = || self.proven.clone().unwrap_or_else(|| Arc::new(Memo::new()));
        let threads = if self.proven.is_some() {
            Threads::RaceGuesses
        } else {
            Threads::One
        };
        let answers: Box<dyn Answers> = match (method, &self.layout) {
            (Method::Proof, Layout::Tuned(families)) => {
                Solver::new(self.rules).check(Strategy::Optimal)?;
                let table = (self.table).get_or_init(|| {
                    Table::new(families.clone(), vectors, memory::cache(ROW_BYTES))
                });
                Box::new(Study::new(
                    Totals::remembering(table, memo()),
                    symmetry,
                    &candidates,
                    threads,
                ))
            }
            (Method::Proof, Layout::Plain(classes)) => Box::new(Study::new(
                Totals::remembering(Guesses::all(classes), memo()),
                symmetry,
                &candidates,
                threads,
            )),
            (Method::Lookahead(effort), Layout::Tuned(families)) => {
                let shortlist = Shortlist::new(families, Selection::Promising(effort), vectors);
                Box::new(Study::new(
                    Totals::new(shortlist),
                    symmetry,
                    &candidates,
                    Threads::ShareParts,
                ))
            }
            (Method::Lookahead(effort), Layout::Plain(classes)) => {
                let shortlist = Guesses::selected(classes, Selection::Promising(effort));
                Box::new(Study::new(
                    Totals::new(shortlist),
                    symmetry,
                    &candidates,
                    Threads::ShareParts,
                ))
            }
        };
        Ok(Position {
            analysis: self,
            answers,
        })
    }
}

#[expect(
    clippy::missing_errors_doc,
    reason = "each fails when its budget ends, or when its guess is not a legal code"
)]
impl Position<'_> {
    /// The guesses that are still needed.
    pub fn value(&self, budget: &Budget<'_>) -> Result<Value, SolveError> {
        self.answers.value(budget)
    }

    /// The guesses that are needed if `guess` is the first of them. By lookahead this can come
    /// out below [`Position::value`], for a guess that the search passed over.
    pub fn value_of(&self, guess: Code, budget: &Budget<'_>) -> Result<Value, SolveError> {
        self.answers.value_of(&self.member(guess)?, budget)
    }

    /// A guess that needs the fewest guesses, and of those one that can win, if there is one.
    pub fn quickest(&self, budget: &Budget<'_>) -> Result<Code, SolveError> {
        Ok(self.answers.quickest(budget)?.code(self.analysis.rules))
    }

    /// The candidates that can be found with `left` guesses, if `guess` is the first of them.
    pub fn wins_of(
        &self,
        guess: Code,
        left: usize,
        budget: &Budget<'_>,
    ) -> Result<Wins, SolveError> {
        self.answers.wins_of(&self.member(guess)?, left, budget)
    }

    /// A guess that finds the most candidates with `left` guesses, and how many that is. Of such
    /// guesses it is the quickest, and then one that can win.
    pub fn safest(&self, left: usize, budget: &Budget<'_>) -> Result<(Code, Wins), SolveError> {
        let (guess, wins) = self.answers.safest(left, budget)?;
        Ok((guess.code(self.analysis.rules), wins))
    }

    fn member(&self, guess: Code) -> Result<Member, SolveError> {
        self.analysis.rules.check(guess)?;
        Ok(self.analysis.layout.find(guess))
    }
}
