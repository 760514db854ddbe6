//! The path for any kind of scoring and any size of board. It keeps no table, and works from the
//! candidates alone. It assumes only that the rules treat all colours alike, and that an opening
//! tells as much in any order of its pegs.

mod guesses;
mod probes;
mod splitter;
mod splitting;

use mm_core::{Code, Feedback, Rules};

pub(crate) use self::guesses::Guesses;
use self::probes::Probes;
pub(crate) use self::splitting::Rated;
use crate::VectorLevel;
use crate::code_space::CodeSpace;
use crate::member::Member;

/// Up to this many codes, every guess is rated, however long that takes.
pub(crate) const LIMIT: u64 = 1 << 19;

/// On a larger board every guess is rated only if that takes at most about this many steps.
const STEPS_FOR_EVERY_GUESS: u64 = 100_000_000;

#[derive(Clone, Copy)]
pub(crate) struct Plain {
    rules: Rules,
    vectors: VectorLevel,
    /// How many kinds of feedback there can be.
    feedbacks: usize,
}

impl Plain {
    pub(crate) fn new(rules: Rules, vectors: VectorLevel) -> Self {
        Self {
            rules,
            vectors,
            feedbacks: rules.feedbacks().count(),
        }
    }

    /// At most how many guesses are rated for `set`.
    pub(crate) fn guesses_for(&self, set: &[Member]) -> u64 {
        let probes = Probes::new(self.rules, set);
        let rated = match self.can_rate_all(&probes, set) {
            true => probes.most(),
            false => probes.most_climbed(),
        };
        set.len() as u64 + rated
    }

    /// Whether every guess is rated for `set`, and so for each of its subsets.
    pub(crate) fn rates_every_guess(&self, set: &[Member]) -> bool {
        self.can_rate_all(&Probes::new(self.rules, set), set)
    }

    /// The steps that it takes to rate one guess for a set of `size`.
    fn steps_per_guess(&self, size: usize) -> usize {
        15 * self.rules.pegs() + 2 * size
    }

    fn can_rate_all(&self, probes: &Probes, set: &[Member]) -> bool {
        let guesses = set.len() as u64 + probes.most();
        self.rules.codes().count() <= LIMIT
            || probes.most() == 0
            || guesses <= STEPS_FOR_EVERY_GUESS / self.steps_per_guess(set.len()) as u64
    }
}

impl CodeSpace for Plain {
    fn rules(&self) -> Rules {
        self.rules
    }

    fn members(&self) -> impl Iterator<Item = Member> {
        self.rules.codes().iter().map(Member::plain)
    }

    fn find(&self, code: Code) -> Member {
        Member::plain(code)
    }

    fn score(&self, secret: &Member, guess: &Member) -> Feedback {
        (self.rules).score(secret.code(self.rules), guess.code(self.rules))
    }

    fn partition<'c>(
        &self,
        guess: &Member,
        mut candidates: &'c mut [Member],
    ) -> Vec<(Feedback, &'c mut [Member])> {
        let sizes = self.sort_into_parts(guess, candidates);
        let parts = (sizes.into_iter()).filter_map(|size| candidates.split_off_mut(..size));
        let mut parts = Vec::from_iter(parts.map(|part| (self.score(&part[0], guess), part)));
        parts.sort_unstable_by_key(|part| part.0);
        parts
    }
}
