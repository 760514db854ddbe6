//! Builds a strategy's tree by playing it against every secret.

use mm_core::Feedback;

use crate::code_space::CodeSpace;
use crate::error::Result;
use crate::member::Member;
use crate::threads::side_by_side;
use crate::tree::Entry;
use crate::watcher::Progress;
use crate::{Budget, SolveError};

/// Sets this large are worth handing to other threads.
const PARALLEL_FROM: usize = 64;

/// A point in a game at which a guess must be chosen.
#[derive(Clone, Copy)]
pub(crate) struct Turn<'a> {
    /// The guesses so far.
    pub(crate) history: &'a [Member],
    /// Never empty.
    pub(crate) candidates: &'a [Member],
    pub(crate) budget: &'a Budget<'a>,
}

/// Chooses the guesses of one strategy.
pub(crate) trait Chooser: Sync {
    fn choose(&self, turn: Turn<'_>, progress: &mut Progress<'_>) -> Result<Member>;
}

/// Plays the first candidate in code order.
pub(crate) struct FirstCandidate;

impl Chooser for FirstCandidate {
    fn choose(&self, turn: Turn<'_>, _: &mut Progress<'_>) -> Result<Member> {
        let first = turn.candidates.iter().min();
        first.copied().ok_or(SolveError::NoCandidate)
    }
}

pub(crate) struct TreeBuilder<'a, R> {
    pub(crate) code_space: &'a R,
    pub(crate) chooser: &'a dyn Chooser,
    pub(crate) first: Option<Member>,
    pub(crate) budget: Budget<'a>,
}

impl<R: CodeSpace> TreeBuilder<'_, R> {
    pub(crate) fn grow(&self, progress: Progress<'_>) -> Result<Vec<Entry>> {
        let mut candidates = Vec::with_capacity(self.code_space.rules().codes().count() as usize);
        // `for_each` walks the nested iterator faster than `extend` does.
        let members = self.code_space.members();
        members.for_each(|member| candidates.push(member));
        let (mut history, mut tree, none) = (Vec::new(), Vec::new(), Feedback::NOTHING);
        self.branch(&mut history, none, &mut candidates, progress, &mut tree)?;
        Ok(tree)
    }

    /// Appends the subtree for `candidates` to `tree`.
    fn branch(
        &self,
        history: &mut Vec<Member>,
        after: Feedback,
        candidates: &mut [Member],
        mut progress: Progress<'_>,
        tree: &mut Vec<Entry>,
    ) -> Result<()> {
        let turn = Turn {
            history,
            candidates,
            budget: &self.budget,
        };
        let guess = match (self.first, turn.candidates) {
            (Some(first), _) if history.is_empty() => first,
            (_, &[only]) => only,
            _ => self.chooser.choose(turn, &mut progress)?,
        };
        let (at, mut left) = (tree.len(), candidates.len());
        tree.push(Entry {
            guess: guess.code(self.code_space.rules()),
            after,
            can_win: true,
            size: 1,
        });
        if candidates == [guess] {
            return Ok(());
        }
        let parallel = left >= PARALLEL_FROM;
        let mut parts = self.code_space.partition(&guess, candidates);
        let win = self.code_space.rules().winning_feedback();
        tree[at].can_win = parts.pop_if(|part| part.0 == win).is_some();
        let parts = parts.into_iter().map(|(feedback, part)| {
            let progress = progress.take(part.len(), left);
            left -= part.len();
            (feedback, part, progress)
        });
        history.push(guess);
        if parallel {
            let branches = side_by_side(parts, |(feedback, part, progress)| {
                let mut branch = Vec::with_capacity(part.len() + part.len() / 8);
                self.branch(&mut history.clone(), feedback, part, progress, &mut branch)?;
                Ok(branch)
            })?;
            tree.reserve(branches.iter().map(Vec::len).sum());
            branches.into_iter().for_each(|branch| tree.extend(branch));
        } else {
            for (feedback, part, progress) in parts {
                self.branch(history, feedback, part, progress, tree)?;
            }
        }
        history.pop();
        tree[at].size = (tree.len() - at) as u32;
        Ok(())
    }
}
