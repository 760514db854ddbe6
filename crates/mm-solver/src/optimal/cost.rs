//! Totals of guesses, and what the size of a set alone says about them.

/// The guesses summed over the secrets of a set.
pub(super) type Cost = u32;

/// The cost of a set that cannot be solved within the cap. Sums saturate at it.
pub(super) const IMPOSSIBLE: Cost = Cost::MAX;

/// The least that any set of `size` can cost: one secret at once, each other at the second guess.
pub(super) fn ideal(size: usize) -> Cost {
    (2 * size).saturating_sub(1) as Cost
}

/// A lower bound on the cost of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Floor {
    pub(super) cost: Cost,
    pub(super) known: Known,
}

/// How much work has gone into a [`Floor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Known {
    BySize,
    Scanned,
    Exactly,
}

/// A tree holds at most one secret per node, and a node has at most so many branches.
pub(super) struct SizeBounds {
    /// For each size, the cost and the depth of the fullest tree.
    fullest: Vec<(Cost, usize)>,
}

impl SizeBounds {
    pub(super) fn new(branches: usize, largest: usize) -> Self {
        let mut fullest = vec![(0, 0)];
        let (mut cost, mut depth, mut width) = (0, 1, 1usize);
        while fullest.len() <= largest {
            for _ in 0..width.min(largest) {
                cost += depth as Cost;
                fullest.push((cost, depth));
            }
            depth += 1;
            width = width.saturating_mul(branches);
        }
        Self { fullest }
    }

    #[inline]
    pub(super) fn floor(&self, size: usize, left: Option<usize>) -> Cost {
        let (cost, depth) = self.fullest[size];
        if left.is_some_and(|left| left < depth) {
            IMPOSSIBLE
        } else {
            cost
        }
    }

    #[inline]
    pub(super) fn first_floor(&self, size: usize, left: Option<usize>) -> Floor {
        let cost = self.floor(size, left);
        Floor {
            cost,
            known: if size <= 2 || cost == IMPOSSIBLE {
                Known::Exactly
            } else {
                Known::BySize
            },
        }
    }
}
