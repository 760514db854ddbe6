//! The value of a position and of the guesses in it.

mod figures;
mod remainder;
mod searches;

use std::sync::{Arc, OnceLock};

use mm_core::{Code, Row, Rules};

pub use self::figures::{Value, Wins};
pub use self::remainder::Remainder;
use self::searches::{Queries, Searches};
use crate::code_space::CodeSpace;
use crate::error::Result;
use crate::exhaustive::Table;
use crate::families::Families;
use crate::layout::Layout;
use crate::member::Member;
use crate::plain::{Guesses, Plain};
use crate::search::{Cache, Context, Threads, Totals};
use crate::shortlist::{Selection, Shortlist};
use crate::symmetry::Symmetry;
use crate::{Budget, Effort, Solver, Strategy, VectorLevel, memory};

/// The size of an analysis's cache of feedback rows.
const ROW_BYTES: usize = 96 << 20;

/// How a position is searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Over every guess, as [`Strategy::Optimal`] does, so that each figure is proven.
    Proof,
    /// Over the most promising guesses, as [`Strategy::Lookahead`] does.
    Lookahead(Effort),
}

impl Method {
    /// The context of a search with no cap. A proof takes all cores only if it `is_shared`.
    fn context(self, symmetry: Symmetry, is_shared: bool) -> Context {
        let threads = match self {
            Self::Lookahead(_) => Threads::ShareParts,
            Self::Proof if is_shared => Threads::RaceGuesses,
            Self::Proof => Threads::One,
        };
        Context {
            symmetry,
            left: None,
            threads,
        }
    }
}

/// The tables for one set of rules, which serve every position of a game.
pub struct Analysis {
    rules: Rules,
    layout: Layout,
    table: OnceLock<Table>,
    /// The cache that all its proofs share, if it is [sharing](Analysis::sharing).
    proven: Option<Arc<Cache<u16>>>,
}

/// The candidates after some rows, and all that has been found out about them so far.
///
/// Its answers depend on neither threads nor time. Nor do the steps that they take, unless the
/// analysis is [sharing](Analysis::sharing).
pub struct Position<'a> {
    rules: Rules,
    /// `None` on the plain path.
    families: Option<&'a Families>,
    queries: Box<dyn Queries + 'a>,
}

impl Analysis {
    /// An analysis under `rules`. Their number of guesses plays no part.
    ///
    /// # Errors
    /// There are more codes than [`Strategy::Lookahead`] takes.
    pub fn new(rules: Rules) -> Result<Self> {
        Solver::new(rules).check(Strategy::Lookahead)?;
        Ok(Self {
            rules,
            layout: Layout::new(rules, VectorLevel::default()),
            table: OnceLock::new(),
            proven: None,
        })
    }

    /// Makes each proof run on all cores and reuse what earlier ones found, even those that were
    /// stopped. The answers do not change, but the steps that they take become unpredictable.
    #[must_use]
    pub fn sharing(mut self) -> Self {
        self.proven = Some(Arc::new(Cache::new()));
        self
    }

    /// The position after `rows`, to be searched by `method`.
    ///
    /// # Errors
    /// A guess is illegal; no code fits; a proof is asked for on more codes than
    /// [`Strategy::Optimal`] takes.
    pub fn position(&self, rows: &[Row], method: Method) -> Result<Position<'_>> {
        if method == Method::Proof {
            Solver::new(self.rules).check(Strategy::Optimal)?;
        }
        let vectors = VectorLevel::default();
        let (history, candidates) = self.layout.after(rows)?;
        let cache = || {
            self.proven
                .clone()
                .unwrap_or_else(|| Arc::new(Cache::new()))
        };
        let symmetry = Symmetry::of(self.rules, &history);
        let context = method.context(symmetry, self.proven.is_some());
        let queries = match (method, &self.layout) {
            (Method::Proof, Layout::Vector(families)) => {
                let new_table = || Table::new(families.clone(), vectors, memory::cache(ROW_BYTES));
                let totals = Totals::with_cache(self.table.get_or_init(new_table), cache());
                Searches::boxed(totals, context, &candidates)
            }
            (Method::Lookahead(effort), Layout::Vector(families)) => {
                let shortlist = Shortlist::new(families, Selection::Promising(effort), vectors);
                Searches::boxed(Totals::new(shortlist), context, &candidates)
            }
            (_, Layout::Plain(plain)) => plain_queries(*plain, method, context, &candidates),
        };
        Ok(Position {
            rules: self.rules,
            families: self.layout.families(),
            queries,
        })
    }
}

fn plain_queries(
    plain: Plain,
    method: Method,
    context: Context,
    candidates: &[Member],
) -> Box<dyn Queries> {
    match method {
        Method::Proof => Searches::boxed(Totals::new(Guesses::all(plain)), context, candidates),
        Method::Lookahead(effort) => {
            let shortlist = Guesses::selected(plain, Selection::Promising(effort));
            Searches::boxed(Totals::new(shortlist), context, candidates)
        }
    }
}

#[expect(
    clippy::missing_errors_doc,
    reason = "each fails when its budget ends, or when its guess is not a legal code"
)]
impl Position<'_> {
    /// The guesses that are still needed.
    pub fn value(&self, budget: &Budget<'_>) -> Result<Value> {
        self.queries.value(budget)
    }

    /// The guesses that are needed if `guess` is the first of them. By lookahead this can come
    /// out below [`Position::value`], for a guess that the search passed over.
    pub fn value_of(&self, guess: Code, budget: &Budget<'_>) -> Result<Value> {
        self.queries.value_of(&self.member(guess)?, budget)
    }

    /// A guess that needs the fewest guesses, and of those one that can win, if there is one.
    pub fn quickest(&self, budget: &Budget<'_>) -> Result<Code> {
        Ok(self.queries.quickest(budget)?.code(self.rules))
    }

    /// The candidates that can be found with `left` guesses, if `guess` is the first of them.
    pub fn wins_of(&self, guess: Code, left: usize, budget: &Budget<'_>) -> Result<Wins> {
        self.queries.wins_of(&self.member(guess)?, left, budget)
    }

    /// A guess that finds the most candidates with `left` guesses, and how many that is. Of such
    /// guesses it is the quickest, and then one that can win.
    pub fn safest(&self, left: usize, budget: &Budget<'_>) -> Result<(Code, Wins)> {
        let (guess, wins) = self.queries.safest(left, budget)?;
        Ok((guess.code(self.rules), wins))
    }

    fn member(&self, guess: Code) -> Result<Member> {
        self.rules.check(guess)?;
        Ok((self.families).map_or(Member::plain(guess), |families| families.find(guess)))
    }
}
