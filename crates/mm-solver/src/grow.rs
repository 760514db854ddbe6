//! Plays a way of choosing guesses against every secret.

use mm_core::Feedback;
use rayon::prelude::*;

use crate::families::Member;
use crate::roster::Roster;
use crate::tree::Entry;
use crate::watcher::Share;
use crate::{Budget, SolveError};

/// Sets this large are worth handing to other threads.
const PARALLEL_FROM: usize = 64;

/// A strategy, as the engine sees it.
pub(crate) trait Chooser: Sync {
    /// The guess to play after `history`, for `candidates`, of which there is at least one.
    fn choose(
        &self,
        history: &[Member],
        candidates: &[Member],
        budget: &Budget<'_>,
        share: &mut Share<'_>,
    ) -> Result<Member, SolveError>;
}

/// Plays the first candidate in code order.
pub(crate) struct FirstCandidate;

impl Chooser for FirstCandidate {
    fn choose(
        &self,
        _: &[Member],
        candidates: &[Member],
        _: &Budget<'_>,
        _: &mut Share<'_>,
    ) -> Result<Member, SolveError> {
        candidates
            .iter()
            .copied()
            .min()
            .ok_or(SolveError::NoCandidate)
    }
}

pub(crate) struct Grower<'a, R> {
    pub(crate) roster: &'a R,
    pub(crate) chooser: &'a dyn Chooser,
    pub(crate) first: Option<Member>,
    pub(crate) budget: Budget<'a>,
}

impl<R: Roster> Grower<'_, R> {
    pub(crate) fn grow(&self, share: Share<'_>) -> Result<Vec<Entry>, SolveError> {
        let mut candidates = Vec::with_capacity(self.roster.rules().codes().count() as usize);
        self.roster
            .members()
            .for_each(|member| candidates.push(member));
        let mut tree = Vec::new();
        self.branch(
            &mut Vec::new(),
            Feedback::NOTHING,
            &mut candidates,
            share,
            &mut tree,
        )?;
        Ok(tree)
    }

    /// Appends the subtree for `candidates` to `tree`.
    fn branch(
        &self,
        history: &mut Vec<Member>,
        after: Feedback,
        candidates: &mut [Member],
        mut share: Share<'_>,
        tree: &mut Vec<Entry>,
    ) -> Result<(), SolveError> {
        let guess = match (self.first, &*candidates) {
            (Some(first), _) if history.is_empty() => first,
            (_, &[only]) => only,
            _ => self
                .chooser
                .choose(history, candidates, &self.budget, &mut share)?,
        };
        let (at, mut left) = (tree.len(), candidates.len());
        tree.push(Entry {
            guess: guess.code(self.roster.rules()),
            after,
            can_win: true,
            size: 1,
        });
        if candidates == [guess] {
            return Ok(());
        }
        let parallel = left >= PARALLEL_FROM;
        let mut parts = self.roster.partition(&guess, candidates);
        tree[at].can_win = parts
            .pop_if(|part| part.0 == self.roster.rules().winning_feedback())
            .is_some();
        let parts = parts.into_iter().map(|(feedback, part)| {
            let share = share.take(part.len(), left);
            left -= part.len();
            (feedback, part, share)
        });
        history.push(guess);
        if parallel {
            let branches = parts
                .collect::<Vec<_>>()
                .into_par_iter()
                .with_max_len(1)
                .map(|(feedback, part, share)| {
                    let mut branch = Vec::with_capacity(part.len() + part.len() / 8);
                    self.branch(&mut history.clone(), feedback, part, share, &mut branch)
                        .map(|()| branch)
                });
            let branches = branches.collect::<Result<Vec<_>, _>>()?;
            tree.reserve(branches.iter().map(Vec::len).sum());
            branches.into_iter().for_each(|branch| tree.extend(branch));
        } else {
            for (feedback, part, share) in parts {
                self.branch(history, feedback, part, share, tree)?;
            }
        }
        history.pop();
        tree[at].size = (tree.len() - at) as u32;
        Ok(())
    }
}
