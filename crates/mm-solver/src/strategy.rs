use strum::{Display, IntoStaticStr, VariantArray};

use crate::Rating;
use crate::rating::Measure;

/// A way to choose the next guess. Ties go to a candidate, then to the first in code order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    /// The first candidate in code order.
    Simple,
    /// The smallest largest part.
    #[default]
    Knuth,
    /// The most parts.
    MostParts,
    /// The least sum of n² over the parts.
    ExpectedSize,
    /// The least sum of n·log n over the parts.
    Entropy,
    /// The least total of guesses over all secrets, proven.
    Optimal,
    /// The least total over the most promising guesses only, and never more than that of
    /// [`Strategy::ExpectedSize`]. An [`Effort`](crate::Effort) widens it.
    Lookahead,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Whether it plays whole games out before it chooses, which takes far longer than to look
    /// one guess ahead.
    pub fn searches(self) -> bool {
        matches!(self, Self::Optimal | Self::Lookahead)
    }

    /// Its keyword on the command line and in records, such as `most-parts`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The most legal codes that it can be solved for, with two counts as feedback. Under any other
    /// scoring it is at most 524,288.
    pub fn limit(self) -> u64 {
        match self {
            Self::Optimal => 1 << 16,
            _ => 1 << 24,
        }
    }

    /// How it rates a guess; `None` for the strategies that use no rating.
    pub fn rating(self) -> Option<&'static dyn Rating> {
        Some(self.measure()?)
    }

    pub(crate) fn measure(self) -> Option<&'static Measure> {
        match self {
            Self::Simple | Self::Optimal | Self::Lookahead => None,
            Self::Knuth => Some(&Measure::Largest),
            Self::MostParts => Some(&Measure::Crowding),
            Self::ExpectedSize => Some(&Measure::Squares),
            Self::Entropy => Some(&Measure::Entropy),
        }
    }
}
