use std::sync::LazyLock;

/// Judges a guess by the parts into which it splits the candidates.
pub trait Rating: Sync {
    /// Lower is better. `parts` holds the size of each part that is not empty, the winning
    /// one included, largest first.
    fn cost(&self, parts: &[u32]) -> u64;
}

/// The built-in ratings. Each is convex, so an even split is the best that it can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Largest,
    /// The number of candidates minus the number of parts, so that more parts cost less.
    Crowding,
    Squares,
    Entropy,
    /// About how many guesses the parts will take beyond one for each secret, in units of
    /// [`Measure::GUESS`].
    Guesses,
}

impl Measure {
    /// One guess, by [`Measure::Guesses`].
    pub(crate) const GUESS: u64 = 16;
    /// The pieces of [`Measure::Guesses`] as `(knot, slope)`: each secret of a part beyond the first
    /// `knot` adds `slope`. They fit the optimal totals of small sets. The last repeats whenever its
    /// knot doubles.
    pub(crate) const SLOPES: [(u8, u16); 3] = [(1, 16), (3, 3), (8, 5)];

    /// The cost of one part.
    #[inline(always)]
    pub(crate) fn of(self, size: u32) -> u64 {
        let wide = u64::from(size);
        match self {
            Self::Largest => wide,
            Self::Crowding => wide.saturating_sub(1),
            Self::Squares => wide * wide,
            Self::Entropy => wide * log(size),
            Self::Guesses => Self::guesses(size),
        }
    }

    /// This function is kept out of [`Measure::of`], which must stay small enough for the kernels' loops.
    #[inline(never)]
    fn guesses(size: u32) -> u64 {
        let wide = u64::from(size);
        let [first, second, (knot, slope)] = Self::SLOPES;
        let past = |(knot, slope): (u8, u16)| wide.saturating_sub(knot.into()) * u64::from(slope);
        let doublings = u64::from(u32::BITS - (size / u32::from(knot)).leading_zeros());
        let knots = u64::from(knot) * ((1 << doublings) - 1);
        past(first) + past(second) + (doublings * wide - knots) * u64::from(slope)
    }

    /// The cost of several groups of parts together.
    #[inline(always)]
    pub(crate) fn join(self, costs: impl Iterator<Item = u64>) -> u64 {
        if self == Self::Largest {
            costs.fold(0, u64::max)
        } else {
            costs.sum()
        }
    }

    /// The cost of parts of these sizes.
    #[inline]
    pub(crate) fn total(self, sizes: impl Iterator<Item = u32>) -> u64 {
        self.join(sizes.map(|size| self.of(size)))
    }

    /// No split of `size` codes into at most `ways` parts costs less than this.
    pub(crate) fn least(self, size: u32, ways: u32) -> u64 {
        let (small, larger) = (size / ways, size % ways);
        let even =
            u64::from(ways - larger) * self.of(small) + u64::from(larger) * self.of(small + 1);
        match self {
            Self::Largest => u64::from(size.div_ceil(ways)),
            // A log has at most 24 factors, each rounded by half a unit, which bends convexity.
            Self::Entropy => even.saturating_sub(24 * u64::from(size)),
            Self::Crowding | Self::Squares | Self::Guesses => even,
        }
    }
}

/// A guess that cannot win costs one more guess than its parts do.
#[inline(always)]
pub(crate) fn with_miss(cost: u64, is_candidate: bool) -> u64 {
    cost + Measure::GUESS * u64::from(!is_candidate)
}

impl Rating for Measure {
    fn cost(&self, parts: &[u32]) -> u64 {
        self.total(parts.iter().copied())
    }
}

/// log₂ `n` in units of 2⁻³², as a sum over prime factors so that true ties compare equal.
#[inline]
fn log(n: u32) -> u64 {
    static SMALL: LazyLock<Vec<u64>> = LazyLock::new(|| (0..4096).map(log_by_factors).collect());
    SMALL
        .get(n as usize)
        .copied()
        .unwrap_or_else(|| log_by_factors(n))
}

fn log_by_factors(mut n: u32) -> u64 {
    let rounded = |prime: u32| (f64::from(prime).log2() * 2f64.powi(32)).round() as u64;
    let (mut sum, mut factor) = (0, 2);
    while factor <= n / factor {
        if n.is_multiple_of(factor) {
            sum += rounded(factor);
            n /= factor;
        } else {
            factor += 1;
        }
    }
    if n > 1 { sum + rounded(n) } else { sum }
}
