//! What a search needs to know about guesses.

use std::borrow::Cow;
use std::hash::Hash;

use mm_core::Rules;

use super::cost::Cost;
use crate::Budget;
use crate::error::Result;
use crate::families::classes;
use crate::member::Member;
use crate::symmetry::Symmetry;

/// The number of (black, white) pairs for 10 pegs. A guess set whose classes may be numbered
/// higher has its own [`GuessSet::count_parts`] and [`GuessSet::parts`], and does not use [`GuessSet::sizes`].
const MAX_CLASSES: usize = 65;

/// A guess that is worth a try, and a lower bound on the total that it leads to.
#[derive(Clone, Copy)]
pub(crate) struct Attempt<Code> {
    pub(crate) floor: Cost,
    pub(crate) guess: Code,
}

/// The guesses that a search tries: all of them, or the most promising.
///
/// Every answer depends on the set alone, so that it can be cached for that set. A symmetry
/// only saves work.
pub(crate) trait GuessSet: Clone + Sync {
    /// Its representation of a code.
    type Code: Copy + Eq + Hash + Send + Sync;

    /// Whether no guess is left out, so that the best one found is the best there is.
    fn is_complete(&self) -> bool;

    fn rules(&self) -> Rules;

    fn member(&self, code: Self::Code) -> Member;

    fn code(&self, member: &Member) -> Self::Code;

    /// `candidates`, in the order that sets are kept in.
    fn set(&self, candidates: &[Member]) -> Vec<Self::Code>;

    /// The class of each secret of `set` under `guess`.
    fn classes_of(&self, set: &[Self::Code], guess: Self::Code) -> impl Iterator<Item = usize>;

    /// The guesses to try on `set`, the most promising first. Those that cannot cost less than
    /// `limit` may be left out.
    fn attempts(
        &self,
        symmetry: &Symmetry,
        set: &[Self::Code],
        limit: Cost,
        budget: &Budget<'_>,
    ) -> Result<Vec<Attempt<Self::Code>>>;

    /// How far above the ideal cost `set` must be, if one scan of every guess shows that.
    /// It is known that no guess wastes less than `at_least`.
    fn least_waste(
        &self,
        set: &[Self::Code],
        at_least: Cost,
        budget: &Budget<'_>,
    ) -> Result<Option<Cost>>;

    /// The most parts, the winning one included, that any legal guess makes of `set`.
    fn most_parts(
        &self,
        symmetry: &Symmetry,
        set: &[Self::Code],
        budget: &Budget<'_>,
    ) -> Result<Cost>;

    /// The best guesses for a player with one guess left, and with two, unless they are sure to
    /// be among the attempts.
    fn endgame_guesses(
        &self,
        symmetry: &Symmetry,
        set: &[Self::Code],
        budget: &Budget<'_>,
    ) -> Result<Vec<Self::Code>>;

    /// Whether [`GuessSet::most_parts`] is exact for `set` and its subsets.
    fn rates_every_guess(&self, _set: &[Self::Code]) -> bool {
        true
    }

    /// The cache key of `set`: a set with the same total.
    fn cache_key<'s>(&self, set: &'s [Self::Code]) -> Cow<'s, [Self::Code]> {
        Cow::Borrowed(set)
    }

    #[inline(always)]
    fn classes(&self) -> usize {
        classes(self.rules())
    }

    /// The parts that `guess` makes of `set`, the winning one included.
    #[inline]
    fn count_parts(&self, set: &[Self::Code], guess: Self::Code) -> Cost {
        self.classes_of(set, guess)
            .fold(0u128, |seen, class| seen | 1 << class)
            .count_ones()
    }

    /// The fewest secrets that share a part with an earlier one, over the candidates as guesses.
    fn least_repeats(&self, set: &[Self::Code]) -> Cost {
        let unavoidable = set.len().saturating_sub(self.classes()) as Cost;
        let mut least = Cost::MAX;
        for &guess in set {
            least = least.min(set.len() as Cost - self.count_parts(set, guess));
            if least == unavoidable {
                break;
            }
        }
        least
    }

    /// The size of each class in `set` under `guess`.
    #[inline]
    fn sizes(&self, set: &[Self::Code], guess: Self::Code) -> [u32; MAX_CLASSES] {
        let mut sizes = [0; MAX_CLASSES];
        for class in self.classes_of(set, guess) {
            sizes[class] += 1;
        }
        sizes
    }

    /// The parts that `guess` makes of `set`, except the winning one, stored in `buffer`.
    fn parts<'r>(
        &self,
        set: &[Self::Code],
        guess: Self::Code,
        buffer: &'r mut Vec<Self::Code>,
    ) -> impl Iterator<Item = &'r [Self::Code]> {
        let sizes = self.sizes(set, guess);
        let mut next = [0; MAX_CLASSES];
        for class in 1..self.classes() {
            next[class] = next[class - 1] + sizes[class - 1];
        }
        buffer.resize(set.len(), guess);
        for (class, &secret) in self.classes_of(set, guess).zip(set) {
            let slot = &mut next[class];
            buffer[*slot as usize] = secret;
            *slot += 1;
        }
        let mut rest = &buffer[..];
        sizes
            .into_iter()
            .take(self.classes() - 1)
            .filter(|&size| size > 0)
            .filter_map(move |size| rest.split_off(..size as usize))
    }
}
