//! The strategies that search, as ways to choose the next guess.

use crate::error::Result;
use crate::grow::{Chooser, Turn};
use crate::member::Member;
use crate::search::{Context, GuessSet, Threads, Totals, ideal};
use crate::shortlist::Selection;
use crate::symmetry::Symmetry;
use crate::watcher::Progress;
use crate::{Effort, SolveError};

/// Plays for the least total, proven.
pub(crate) struct Optimal<R: GuessSet> {
    totals: Totals<R>,
    max_guesses: Option<usize>,
}

impl<R: GuessSet> Optimal<R> {
    pub(crate) fn new(every_guess: R, max_guesses: Option<usize>) -> Self {
        Self {
            totals: Totals::new(every_guess),
            max_guesses,
        }
    }
}

impl<R: GuessSet> Chooser for Optimal<R> {
    fn choose(&self, turn: Turn<'_>, progress: &mut Progress<'_>) -> Result<Member> {
        let context = Context {
            symmetry: Symmetry::of(self.totals.guess_set.rules(), turn.history),
            left: (self.max_guesses).map(|cap| cap.saturating_sub(turn.history.len())),
            threads: Threads::RaceGuesses,
        };
        let set = self.totals.guess_set.set(turn.candidates);
        let total = (self.totals).least(&context, &set, turn.budget, progress.take(1, 1))?;
        let guess = self.totals.guess_for(&context, &set, total, turn.budget)?;
        guess.ok_or(SolveError::NotWithin(self.max_guesses.unwrap_or(0)))
    }
}

/// Plays for the least total over the most promising guesses. Wherever `expected-size` would do
/// better still, it plays as that does, so it is never the worse of the two.
pub(crate) struct Lookahead<R: GuessSet> {
    promising: Totals<R>,
    expected_size: Totals<R>,
}

impl<R: GuessSet> Lookahead<R> {
    pub(crate) fn new(effort: Effort, guess_set: impl Fn(Selection) -> R) -> Self {
        let totals = |selection| Totals::new(guess_set(selection));
        Self {
            promising: totals(Selection::Promising(effort)),
            expected_size: totals(Selection::ExpectedSize),
        }
    }
}

impl<R: GuessSet> Chooser for Lookahead<R> {
    fn choose(&self, turn: Turn<'_>, progress: &mut Progress<'_>) -> Result<Member> {
        let context = Context {
            symmetry: Symmetry::of(self.promising.guess_set.rules(), turn.history),
            left: None,
            threads: Threads::ShareParts,
        };
        let (mut best, budget) = (&self.promising, turn.budget);
        let set = best.guess_set.set(turn.candidates);
        let mut total = best.least(&context, &set, budget, progress.take(1, 1))?;
        if total > ideal(set.len()) + 1 {
            let plain = (self.expected_size).least(&context, &set, budget, Progress::none())?;
            if plain < total {
                (best, total) = (&self.expected_size, plain);
            }
        }
        let guess = best.guess_for(&context, &set, total, budget)?;
        guess.ok_or(SolveError::NoCandidate)
    }
}
