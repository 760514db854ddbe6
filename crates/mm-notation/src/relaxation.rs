use mm_core::{LeadingZero, Repeats};
use mm_words::{Text, ToText, say};
use strum::{EnumIter, IntoEnumIterator};

use crate::{Blanks, Variant};

/// A way to loosen the rules, offered when typed rows make sense only under looser ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Relaxation {
    /// A code may start with 0.
    LeadingZero,
    /// A colour may be in a code twice.
    Repeats,
    /// A place may be empty.
    Blanks,
}

impl Relaxation {
    /// The command-line option that turns it on.
    pub fn option(self) -> &'static str {
        match self {
            Self::LeadingZero => "--leading-zero",
            Self::Repeats => "--repeats",
            Self::Blanks => "--blanks",
        }
    }
}

/// Names the thing allowed: `a leading zero`.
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
    /// Each relaxation that changes this game, with the looser game. Codes keep their meaning in it.
    pub fn relaxations(&self) -> Vec<(Relaxation, Self)> {
        let relax = |relaxation: Relaxation| {
            let (mut rules, mut palette) = (self.rules().to_builder(), self.palette().clone());
            match relaxation {
                Relaxation::LeadingZero => rules = rules.leading_zero(LeadingZero::Allowed),
                Relaxation::Repeats => rules = rules.repeats(Repeats::Allowed),
                Relaxation::Blanks => palette = palette.with_blanks(Blanks::Allowed).ok()?,
            }
            let looser = Self::new(rules, palette, self.terms()).ok()?;
            (looser != *self).then_some((relaxation, looser))
        };
        Relaxation::iter().filter_map(relax).collect()
    }
}
