use std::num::NonZeroUsize;

use mm_core::{Code, Row, Rules, Scoring};

use crate::choosers::{Lookahead, Optimal};
use crate::code_space::CodeSpace;
use crate::error::Result;
use crate::exhaustive::Table;
use crate::greedy::{Greedy, Judge};
use crate::grow::{Chooser, FirstCandidate, TreeBuilder, Turn};
use crate::layout::Layout;
use crate::plain::{self, Guesses, Rated};
use crate::shortlist::Shortlist;
use crate::watcher::Progress;
use crate::{Budget, Effort, Rating, SolveError, Strategy, Tree, VectorLevel, Watcher, memory};

/// More threads than this gain nothing, so no more are started.
const MAX_THREADS: usize = 256;
/// The size of the optimal search's cache of feedback rows.
const ROW_BYTES: usize = 320 << 20;

/// What to solve, and with which resources. The rules' number of guesses plays no part.
#[derive(Clone, Copy)]
#[must_use]
pub struct Solver<'a> {
    rules: Rules,
    first: Option<Code>,
    max_guesses: Option<usize>,
    effort: Effort,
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
            effort: Effort::default(),
            threads: None,
            vectors: VectorLevel::default(),
            watcher: &(),
        }
    }

    /// Fixes the opening of a tree.
    pub fn first(mut self, first: impl Into<Option<Code>>) -> Self {
        self.first = first.into();
        self
    }

    /// Caps the guesses for any one secret. [`Strategy::Optimal`] finds the least total within
    /// the cap; the tree of any other strategy is only checked against it.
    pub fn max_guesses(mut self, max_guesses: impl Into<Option<usize>>) -> Self {
        self.max_guesses = max_guesses.into();
        self
    }

    /// Sets how widely [`Strategy::Lookahead`] searches.
    pub fn effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// Uses this many threads, up to 256, for a tree.
    pub fn threads(mut self, threads: impl Into<Option<NonZeroUsize>>) -> Self {
        self.threads = threads.into();
        self
    }

    /// Uses these vector instructions.
    pub fn vectors(self, vectors: VectorLevel) -> Self {
        Self { vectors, ..self }
    }

    /// Reports to `watcher`, and stops when it says so.
    pub fn watcher(self, watcher: &'a dyn Watcher) -> Self {
        Self { watcher, ..self }
    }

    /// Checks, without searching, that `strategy` can start.
    ///
    /// # Errors
    /// There are too many codes, or the opening is illegal.
    pub fn check(&self, strategy: Strategy) -> Result<()> {
        let limit = match self.rules.scoring() {
            Scoring::Counts => strategy.limit(),
            Scoring::Blacks | Scoring::Places => strategy.limit().min(plain::LIMIT),
        };
        let codes = self.rules.codes().count();
        if codes > limit {
            return Err(SolveError::TooManyCodes { codes, limit });
        }
        Ok(self.first.map_or(Ok(()), |first| self.rules.check(first))?)
    }

    /// Plays `strategy` against every secret.
    ///
    /// # Errors
    /// Those of [`Solver::check`]; the cap cannot be met; the watcher stopped the work.
    pub fn solve(&self, strategy: Strategy) -> Result<Tree> {
        self.check(strategy)?;
        memory::check(self.rules.codes().count())?;
        let layout = Layout::new(self.rules, self.vectors);
        self.with_chooser(strategy, &layout, |chooser| self.grow(&layout, chooser))
    }

    /// Plays the guesses that `rating` likes best against every secret. A guess that can neither
    /// win nor tell any candidates apart is never played.
    ///
    /// # Errors
    /// As for [`Solver::solve`].
    pub fn solve_with(&self, rating: &dyn Rating) -> Result<Tree> {
        self.check(Strategy::default())?;
        memory::check(self.rules.codes().count())?;
        let layout = Layout::new(self.rules, self.vectors);
        self.with_judge(Judge::Custom(rating), &layout, |chooser| {
            self.grow(&layout, chooser)
        })
    }

    /// What `strategy` plays after `rows`.
    ///
    /// # Errors
    /// As for [`Solver::solve`]; a row's guess is illegal; no code fits the rows.
    pub fn next_guess(&self, strategy: Strategy, rows: &[Row]) -> Result<Code> {
        self.check(strategy)?;
        let layout = Layout::new(self.rules, self.vectors);
        let (history, candidates) = layout.after(rows)?;
        let turn = Turn {
            history: &history,
            candidates: &candidates,
            budget: &self.budget(),
        };
        let choose =
            |chooser: &dyn Chooser| chooser.choose(turn, &mut Progress::whole(self.watcher));
        let guess = self.with_chooser(strategy, &layout, choose)?;
        Ok(guess.code(self.rules))
    }

    fn budget(&self) -> Budget<'a> {
        Budget::unlimited().watcher(self.watcher)
    }

    fn with_judge<T>(
        &self,
        judge: Judge<'_>,
        layout: &Layout,
        work: impl FnOnce(&dyn Chooser) -> T,
    ) -> T {
        match layout {
            Layout::Vector(families) => work(&Greedy::new(families, judge, self.vectors)),
            Layout::Plain(plain) => work(&Rated(plain, judge)),
        }
    }

    fn with_chooser<T>(
        &self,
        strategy: Strategy,
        layout: &Layout,
        work: impl FnOnce(&dyn Chooser) -> T,
    ) -> T {
        match (strategy, strategy.measure(), layout) {
            (_, Some(&measure), _) => self.with_judge(Judge::BuiltIn(measure), layout, work),
            (Strategy::Optimal, _, Layout::Vector(families)) => {
                let table = Table::new(families.clone(), self.vectors, memory::cache(ROW_BYTES));
                work(&Optimal::new(&table, self.max_guesses))
            }
            (Strategy::Optimal, _, Layout::Plain(plain)) => {
                work(&Optimal::new(Guesses::all(*plain), self.max_guesses))
            }
            (Strategy::Lookahead, _, Layout::Vector(families)) => {
                let shortlist = |selection| Shortlist::new(families, selection, self.vectors);
                work(&Lookahead::new(self.effort, shortlist))
            }
            (Strategy::Lookahead, _, Layout::Plain(plain)) => {
                let shortlist = |selection| Guesses::selected(*plain, selection);
                work(&Lookahead::new(self.effort, shortlist))
            }
            (_, None, _) => work(&FirstCandidate),
        }
    }

    /// A browser's worker has one thread, and can start no pool.
    fn on_threads<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<T> {
        if cfg!(target_family = "wasm") {
            return Ok(work());
        }
        let threads = (self.threads).map_or(0, |threads| threads.get().min(MAX_THREADS));
        let pool = rayon_core::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build();
        Ok((pool.map_err(|error| SolveError::Threads(error.to_string()))?).install(work))
    }

    fn grow(&self, layout: &Layout, chooser: &dyn Chooser) -> Result<Tree> {
        match layout {
            Layout::Vector(families) => self.grow_over(&**families, chooser),
            Layout::Plain(plain) => self.grow_over(plain, chooser),
        }
    }

    fn grow_over(&self, code_space: &impl CodeSpace, chooser: &dyn Chooser) -> Result<Tree> {
        let builder = TreeBuilder {
            code_space,
            chooser,
            first: self.first.map(|first| code_space.find(first)),
            budget: self.budget(),
        };
        let tree = Tree::new(self.on_threads(|| builder.grow(Progress::whole(self.watcher)))??);
        match self.max_guesses {
            Some(cap) if tree.worst() > cap => Err(SolveError::NotWithin(cap)),
            _ => Ok(tree),
        }
    }
}
