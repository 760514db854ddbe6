use std::iter;

use mm_core::{Code, Feedback};

/// One guess of a tree that is laid out flat, each node before its branches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) guess: Code,
    /// The feedback that leads here. The root's means nothing.
    pub(crate) after: Feedback,
    /// Whether the guess is one of the candidates.
    pub(crate) can_win: bool,
    /// The entries of this subtree, itself included.
    pub(crate) size: u32,
}

/// A whole strategy: what to guess after any feedback.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    entries: Vec<Entry>,
    histogram: Vec<u64>,
}

/// One guess of a [`Tree`], with all that can follow it.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a>(&'a [Entry]);

impl Tree {
    pub(crate) fn new(entries: Vec<Entry>) -> Self {
        let mut histogram = Vec::new();
        Node(&entries).count_wins(0, &mut histogram);
        Self { entries, histogram }
    }

    /// The opening.
    pub fn root(&self) -> Node<'_> {
        Node(&self.entries)
    }

    /// How many secrets take one guess, two guesses, and so on.
    pub fn histogram(&self) -> &[u64] {
        &self.histogram
    }

    /// The guesses summed over every secret.
    pub fn total(&self) -> u64 {
        let counts = self.histogram.iter().zip(1..);
        counts.map(|(secrets, guesses)| secrets * guesses).sum()
    }

    /// The mean number of guesses.
    pub fn average(&self) -> f64 {
        self.total() as f64 / self.histogram.iter().sum::<u64>() as f64
    }

    /// The most guesses that any secret takes.
    pub fn worst(&self) -> usize {
        self.histogram.len()
    }
}

impl<'a> Node<'a> {
    /// What to play here.
    pub fn guess(self) -> Code {
        self.0[0].guess
    }

    /// Whether the guess can be the secret.
    pub fn can_win(self) -> bool {
        self.0[0].can_win
    }

    /// Where each feedback but the winning one leads, in order of feedback.
    pub fn branches(self) -> impl Iterator<Item = (Feedback, Node<'a>)> {
        let mut rest = &self.0[1..];
        iter::from_fn(move || {
            let first = rest.first()?;
            let branch = rest.split_off(..first.size as usize)?;
            Some((first.after, Node(branch)))
        })
    }

    /// Where `feedback` leads; `None` if it wins or cannot occur.
    pub fn after(self, feedback: Feedback) -> Option<Self> {
        self.branches()
            .find(|branch| branch.0 == feedback)
            .map(|branch| branch.1)
    }

    fn count_wins(self, depth: usize, histogram: &mut Vec<u64>) {
        histogram.resize(histogram.len().max(depth + 1), 0);
        histogram[depth] += u64::from(self.can_win());
        for (_, branch) in self.branches() {
            branch.count_wins(depth + 1, histogram);
        }
    }
}
