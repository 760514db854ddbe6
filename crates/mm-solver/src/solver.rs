use std::num::NonZeroUsize;

use mm_core::{Code, Row, Rules};

use crate::families::{Families, Member};
use crate::greedy::{Greedy, Judge};
use crate::grow::{Chooser, FirstCandidate, Grower};
use crate::optimal::Optimal;
use crate::watcher::Share;
use crate::{Rating, SolveError, Strategy, Tree, VectorLevel, Watcher};

/// More threads than this gain nothing, so no more are started.
const MAX_THREADS: usize = 256;

/// What to solve, and with which resources. The rules' number of guesses plays no part.
#[derive(Clone, Copy)]
#[must_use]
pub struct Solver<'a> {
    rules: Rules,
    first: Option<Code>,
    max_guesses: Option<usize>,
    threads: Option<NonZeroUsize>,
    vectors: VectorLevel,
    watcher: &'a dyn Watcher,
}

impl<'a> Solver<'a> {
    /// A solver for `rules`, on all cores with the widest vectors.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            first: None,
            max_guesses: None,
            threads: None,
            vectors: VectorLevel::default(),
            watcher: &(),
        }
    }

    /// Fixes the opening of a tree.
    pub fn first(self, first: impl Into<Option<Code>>) -> Self {
        Self {
            first: first.into(),
            ..self
        }
    }

    /// Caps the guesses for any one secret. [`Strategy::Optimal`] finds the least total within
    /// the cap; the tree of any other strategy is only checked against it.
    pub fn max_guesses(self, max_guesses: impl Into<Option<usize>>) -> Self {
        Self {
            max_guesses: max_guesses.into(),
            ..self
        }
    }

    /// Uses this many threads, up to 256, for a tree.
    pub fn threads(self, threads: impl Into<Option<NonZeroUsize>>) -> Self {
        Self {
            threads: threads.into(),
            ..self
        }
    }

    /// Uses these vector instructions.
    pub fn vectors(self, vectors: VectorLevel) -> Self {
        Self { vectors, ..self }
    }

    /// Reports to `watcher`, and stops when it says so.
    pub fn watcher(self, watcher: &'a dyn Watcher) -> Self {
        Self { watcher, ..self }
    }

    /// Checks, at no cost, that `strategy` can start.
    ///
    /// # Errors
    /// There are too many codes, or the opening is illegal.
    pub fn check(&self, strategy: Strategy) -> Result<(), SolveError> {
        let (codes, limit) = (self.rules.codes().count(), strategy.limit());
        if codes > limit {
            return Err(SolveError::TooManyCodes { codes, limit });
        }
        Ok(self.first.map_or(Ok(()), |first| self.rules.check(first))?)
    }

    /// Plays `strategy` against every secret.
    ///
    /// # Errors
    /// Those of [`Solver::check`]; the cap cannot be met; the watcher stopped the work.
    pub fn solve(&self, strategy: Strategy) -> Result<Tree, SolveError> {
        self.check(strategy)?;
        let families = Families::new(self.rules);
        self.grow(&families, &*self.chooser(strategy, &families))
    }

    /// Plays the guesses that `rating` likes best against every secret. A guess that can neither
    /// win nor tell any candidates apart is never played.
    ///
    /// # Errors
    /// As for [`Solver::solve`].
    pub fn solve_with(&self, rating: &dyn Rating) -> Result<Tree, SolveError> {
        self.check(Strategy::default())?;
        let families = Families::new(self.rules);
        self.grow(
            &families,
            &Greedy::new(&families, Judge::Custom(rating), self.vectors, self.watcher),
        )
    }

    /// What `strategy` plays after `rows`.
    ///
    /// # Errors
    /// As for [`Solver::solve`]; a row's guess is illegal; no code fits the rows.
    pub fn next_guess(&self, strategy: Strategy, rows: &[Row]) -> Result<Code, SolveError> {
        self.check(strategy)?;
        rows.iter()
            .try_for_each(|row| self.rules.check(row.guess))?;
        let families = Families::new(self.rules);
        let history: Vec<Member> = rows.iter().map(|row| families.find(row.guess)).collect();
        let fits = |secret: &Member| {
            history
                .iter()
                .zip(rows)
                .all(|(guess, row)| families.score(secret, guess) == row.feedback)
        };
        let candidates: Vec<Member> = families.members().filter(fits).collect();
        if candidates.is_empty() {
            return Err(SolveError::NoCandidate);
        }
        let guess = self.chooser(strategy, &families).choose(
            &history,
            &candidates,
            &mut Share::whole(self.watcher),
        )?;
        Ok(families.code(&guess))
    }

    fn chooser<'f>(&'f self, strategy: Strategy, families: &'f Families) -> Box<dyn Chooser + 'f> {
        match (strategy, strategy.measure()) {
            (_, Some(&measure)) => Box::new(Greedy::new(
                families,
                Judge::BuiltIn(measure),
                self.vectors,
                self.watcher,
            )),
            (Strategy::Optimal, _) => Box::new(Optimal::new(
                families,
                self.max_guesses,
                self.vectors,
                self.watcher,
            )),
            (_, None) => Box::new(FirstCandidate),
        }
    }

    fn grow(&self, families: &Families, chooser: &dyn Chooser) -> Result<Tree, SolveError> {
        let threads = self
            .threads
            .map_or(0, |threads| threads.get().min(MAX_THREADS));
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(|error| SolveError::Threads(error.to_string()))?;
        let grower = Grower {
            families,
            chooser,
            first: self.first.map(|first| families.find(first)),
        };
        let tree = Tree::new(pool.install(|| grower.grow(Share::whole(self.watcher)))?);
        match self.max_guesses {
            Some(cap) if tree.worst() > cap => Err(SolveError::NotWithin(cap)),
            _ => Ok(tree),
        }
    }
}
