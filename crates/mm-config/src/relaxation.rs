use mm_core::{LeadingZero, Repeats};
use mm_words::{Text, ToText, say};

use crate::{Blanks, BuiltIn, Changes, Variant};

/// A rule that someone's own game may have looser than the one that they chose here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Relaxation {
    /// A code may start with 0.
    LeadingZero,
    /// A colour may be in a code twice.
    Repeats,
    /// An empty hole counts as a colour.
    Blanks,
}

impl Relaxation {
    /// The option that allows it.
    pub fn option(self) -> &'static str {
        match self {
            Self::LeadingZero => "--leading-zero",
            Self::Repeats => "--repeats",
            Self::Blanks => "--blanks",
        }
    }
}

/// What it allows: `a leading zero`.
impl ToText for Relaxation {
    fn to_text(&self) -> Text {
        match self {
            Self::LeadingZero => say!("allows-leading-zero"),
            Self::Repeats => say!("allows-repeats"),
            Self::Blanks => say!("allows-blanks"),
        }
    }
}

impl Variant {
    /// Each rule that could be looser, with the game that would come of it. Every code of this
    /// game is the same code in that one.
    pub fn relaxations(&self) -> Vec<(Relaxation, Self)> {
        let all = [
            (
                Relaxation::LeadingZero,
                Changes::new().leading_zero(LeadingZero::Allowed),
            ),
            (
                Relaxation::Repeats,
                Changes::new().repeats(Repeats::Allowed),
            ),
            (Relaxation::Blanks, Changes::new().blanks(Blanks::Allowed)),
        ];
        (all.into_iter())
            .filter_map(|(rule, changes)| Some((rule, changes.apply(self, &BuiltIn).ok()?)))
            .filter(|(_, looser)| looser != self)
            .collect()
    }
}
