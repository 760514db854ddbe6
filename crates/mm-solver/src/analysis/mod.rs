//! The value of a position and of the guesses in it.

mod figures;
mod study;

use std::sync::{Arc, OnceLock};

use mm_core::{Code, Row, Rules};

pub use self::figures::{Value, Wins};
use self::study::{Answers, Study};
use crate::exhaustive::Table;
use crate::families::{Families, Member};
use crate::search::Threads;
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
    families: Arc<Families>,
    table: OnceLock<Table>,
}

/// The candidates after some rows, and all that has been found out about them so far.
///
/// Its answers, and the steps that they take, depend on neither threads nor time.
pub struct Position<'a> {
    families: &'a Families,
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
            families: Arc::new(Families::new(rules)),
            table: OnceLock::new(),
        })
    }

    /// The position after `rows`, to be searched by `method`.
    ///
    /// # Errors
    /// A guess is illegal; no code fits; a proof is asked for on more codes than
    /// [`Strategy::Optimal`] takes.
    pub fn position(&self, rows: &[Row], method: Method) -> Result<Position<'_>, SolveError> {
        let (families, vectors) = (&*self.families, VectorLevel::default());
        let (history, candidates) = families.after(rows)?;
        let symmetry = Symmetry::of(families.rules, &history);
        let answers: Box<dyn Answers> = match method {
            Method::Proof => {
                Solver::new(families.rules).check(Strategy::Optimal)?;
                let table = (self.table).get_or_init(|| {
                    Table::new(self.families.clone(), vectors, memory::cache(ROW_BYTES))
                });
                Box::new(Study::new(table, symmetry, &candidates, Threads::One))
            }
            Method::Lookahead(effort) => {
                let shortlist = Shortlist::new(families, Selection::Promising(effort), vectors);
                Box::new(Study::new(
                    shortlist,
                    symmetry,
                    &candidates,
                    Threads::ShareParts,
                ))
            }
        };
        Ok(Position { families, answers })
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
        Ok(self.families.code(&self.answers.quickest(budget)?))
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
        Ok((self.families.code(&guess), wins))
    }

    fn member(&self, guess: Code) -> Result<Member, SolveError> {
        self.families.rules.check(guess)?;
        Ok(self.families.find(guess))
    }
}
