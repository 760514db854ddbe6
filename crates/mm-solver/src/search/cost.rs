//! Totals of guesses, and what the size of a set alone says about them.

/// A count summed over the secrets of a set: their guesses, or those of them that are missed.
pub(crate) type Cost = u32;

/// The cost of a set that cannot be solved within the cap. Sums saturate at it.
pub(crate) const IMPOSSIBLE: Cost = Cost::MAX;

/// The least that any set of `size` can cost: one secret at once, each other at the second guess.
pub(crate) fn ideal(size: usize) -> Cost {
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

impl Floor {
    /// What a search for a cost below `limit` has shown by ending with `cost`.
    pub(super) fn searched(cost: Cost, limit: Cost) -> Self {
        let known = if cost < limit {
            Known::Exactly
        } else {
            Known::Scanned
        };
        Self { cost, known }
    }
}

/// Lower bounds from the size of a set: a tree holds at most one secret per node, and a node has
/// a limited number of branches.
#[derive(Clone)]
pub(crate) struct SizeBounds {
    branches: usize,
    /// For each small size, the cost and the depth of the fullest tree.
    small: Vec<(Cost, usize)>,
}

impl SizeBounds {
    const SMALL: usize = 256;

    pub(crate) fn new(classes: usize) -> Self {
        let branches = classes - 1;
        let small = (0..Self::SMALL).map(|size| fullest(size, branches));
        Self {
            branches,
            small: small.collect(),
        }
    }

    /// The least total for a set of `size`, with `left` guesses for each secret.
    #[inline]
    pub(crate) fn floor(&self, size: usize, left: Option<usize>) -> Cost {
        let (cost, depth) =
            (self.small.get(size).copied()).unwrap_or_else(|| fullest(size, self.branches));
        if left.is_some_and(|left| left < depth) {
            IMPOSSIBLE
        } else {
            cost
        }
    }

    /// The least total after a guess that makes parts of `sizes`, of which the last is the win.
    pub(crate) fn floor_after(&self, sizes: &[u32]) -> Cost {
        let later = sizes[..self.branches].iter();
        let later: Cost = later.map(|&size| self.floor(size as usize, None)).sum();
        later + sizes.iter().sum::<Cost>()
    }

    #[inline]
    pub(super) fn first_floor(&self, size: usize, left: Option<usize>) -> Floor {
        let cost = self.floor(size, left);
        let is_exact = size <= 2 || cost == IMPOSSIBLE;
        let known = if is_exact {
            Known::Exactly
        } else {
            Known::BySize
        };
        Floor { cost, known }
    }

    /// The fewest secrets of a set of `size` that `left` guesses must miss.
    pub(super) fn least_missed(&self, size: usize, left: usize) -> Cost {
        let room = (0..left).fold(0usize, |below, _| {
            below.saturating_mul(self.branches).saturating_add(1)
        });
        size.saturating_sub(room) as Cost
    }
}

/// The cost and the depth of the fullest tree that holds `size` secrets.
fn fullest(mut size: usize, branches: usize) -> (Cost, usize) {
    let (mut cost, mut depth, mut width) = (0, 0, 1);
    while size > 0 {
        let here = size.min(width);
        depth += 1;
        cost += (here * depth) as Cost;
        size -= here;
        width = width.saturating_mul(branches);
    }
    (cost, depth)
}
