//! The strategies that search, as ways to choose the next guess.

use crate::families::Member;
use crate::grow::Chooser;
use crate::search::{Context, Cost, IMPOSSIBLE, Repertoire, Threads, Totals, ideal};
use crate::shortlist::Selection;
use crate::symmetry::Symmetry;
use crate::watcher::Share;
use crate::{Budget, Effort, SolveError};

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
pub(crate) struct Optimal<R: Repertoire> {
    totals: Totals<R>,
    max_guesses: Option<usize>,
}

impl<R: Repertoire> Optimal<R> {
    pub(crate) fn new(every_guess: R, max_guesses: Option<usize>) -> Self {
        Self {
            totals: Totals::new(every_guess),
            max_guesses,
        }
    }
}

impl<R: Repertoire> Chooser for Optimal<R> {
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
pub(crate) struct Lookahead<R: Repertoire> {
    promising: Totals<R>,
    expected_size: Totals<R>,
}

impl<R: Repertoire> Lookahead<R> {
    pub(crate) fn new(effort: Effort, repertoire: impl Fn(Selection) -> R) -> Self {
        let totals = |selection| Totals::new(repertoire(selection));
        Self {
            promising: totals(Selection::Promising(effort)),
            expected_size: totals(Selection::ExpectedSize),
        }
    }
}

impl<R: Repertoire> Chooser for Lookahead<R> {
    fn choose(
        &self,
        history: &[Member],
        candidates: &[Member],
        budget: &Budget<'_>,
        share: &mut Share<'_>,
    ) -> Result<Member, SolveError> {
        let context = Context {
            symmetry: Symmetry::of(self.promising.repertoire.rules(), history),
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
