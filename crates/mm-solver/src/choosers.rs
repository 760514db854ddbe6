//! The strategies that search, as ways to choose the next guess.

use crate::exhaustive::Table;
use crate::families::{Families, Member};
use crate::grow::Chooser;
use crate::search::{Context, Cost, IMPOSSIBLE, Repertoire, Threads, Totals, ideal};
use crate::shortlist::{Selection, Shortlist};
use crate::symmetry::Symmetry;
use crate::watcher::Share;
use crate::{Budget, Effort, SolveError, VectorLevel};

/// One set, with the least total that a search has found for it.
struct Solved<'a, R: Repertoire> {
    totals: &'a Totals<R>,
    context: &'a Context,
    set: Vec<R::Code>,
    total: Cost,
}

impl<'a, R: Repertoire> Solved<'a, R> {
    fn new(
        totals: &'a Totals<R>,
        context: &'a Context,
        candidates: &[Member],
        budget: &Budget<'_>,
        share: Share<'_>,
    ) -> Result<Self, SolveError> {
        let set = totals.repertoire.set(candidates);
        Ok(Self {
            total: totals.least(context, &set, budget, share)?,
            totals,
            context,
            set,
        })
    }

    /// The guess that leads to the total; `None` if the cap cannot be met.
    fn guess(&self, budget: &Budget<'_>) -> Result<Option<Member>, SolveError> {
        if self.total == IMPOSSIBLE {
            return Ok(None);
        }
        let (repertoire, set) = (&self.totals.repertoire, &self.set);
        let attempts = repertoire.attempts(&self.context.symmetry, set, self.total + 1, budget)?;
        let guess =
            (self.totals).first_reaching(self.context, set, attempts, self.total, budget)?;
        Ok(guess.map(|guess| repertoire.member(guess)))
    }
}

/// Plays for the least total, proven.
pub(crate) struct Optimal<'a> {
    totals: Totals<&'a Table>,
    max_guesses: Option<usize>,
}

impl<'a> Optimal<'a> {
    pub(crate) fn new(table: &'a Table, max_guesses: Option<usize>) -> Self {
        Self {
            totals: Totals::new(table),
            max_guesses,
        }
    }
}

impl Chooser for Optimal<'_> {
    fn choose(
        &self,
        history: &[Member],
        candidates: &[Member],
        budget: &Budget<'_>,
        share: &mut Share<'_>,
    ) -> Result<Member, SolveError> {
        let context = Context {
            symmetry: Symmetry::of(self.totals.repertoire.rules(), history),
            left: (self.max_guesses).map(|cap| cap.saturating_sub(history.len())),
            threads: Threads::RaceGuesses,
        };
        Solved::new(&self.totals, &context, candidates, budget, share.take(1, 1))?
            .guess(budget)?
            .ok_or(SolveError::NotWithin(self.max_guesses.unwrap_or(0)))
    }
}

/// Plays for the least total over the most promising guesses. Wherever `expected-size` would do
/// better still, it plays as that does, so it is never the worse of the two.
pub(crate) struct Lookahead<'a> {
    promising: Totals<Shortlist<'a>>,
    expected_size: Totals<Shortlist<'a>>,
}

impl<'a> Lookahead<'a> {
    pub(crate) fn new(families: &'a Families, effort: Effort, vectors: VectorLevel) -> Self {
        let totals = |selection| Totals::new(Shortlist::new(families, selection, vectors));
        Self {
            promising: totals(Selection::Promising(effort)),
            expected_size: totals(Selection::ExpectedSize),
        }
    }
}

impl Chooser for Lookahead<'_> {
    fn choose(
        &self,
        history: &[Member],
        candidates: &[Member],
        budget: &Budget<'_>,
        share: &mut Share<'_>,
    ) -> Result<Member, SolveError> {
        let context = Context {
            symmetry: Symmetry::of(self.promising.repertoire.families().rules, history),
            left: None,
            threads: Threads::ShareParts,
        };
        let solve = |totals, share| Solved::new(totals, &context, candidates, budget, share);
        let mut best = solve(&self.promising, share.take(1, 1))?;
        if best.total > ideal(candidates.len()) + 1 {
            let plain = solve(&self.expected_size, Share::none())?;
            if plain.total < best.total {
                best = plain;
            }
        }
        best.guess(budget)?.ok_or(SolveError::NoCandidate)
    }
}
