//! Colours that can stand in for each other.

use mm_core::{LeadingZero, Repeats, Rules};

use crate::member::{ColourSet, Member};

/// Two classes of colours within which any renaming leaves a guess as good as it was: those
/// that no candidate has, and the rest that no guess has played.
#[derive(Clone, Copy)]
pub(crate) struct Interchange {
    absent: ColourSet,
    unplayed: ColourSet,
    repeats: Repeats,
}

impl Interchange {
    /// `present` holds the colours of all candidates.
    pub(crate) fn new(rules: Rules, played: ColourSet, present: ColourSet) -> Self {
        // A zero that cannot lead is unlike any other digit.
        let zero = ColourSet::from(rules.leading_zero() == LeadingZero::Forbidden);
        let alike = ((1 << rules.colours()) - 1) & !zero;
        Self {
            absent: alike & !present,
            unplayed: alike & present & !played,
            repeats: rules.repeats(),
        }
    }

    /// Whether a guess of these colours can be the first of its equals in code order.
    #[inline(always)]
    pub(crate) fn keeps(self, colours: ColourSet) -> bool {
        let takes_lowest = |class: ColourSet| {
            let spare = class & !colours;
            spare == 0 || class & colours < spare & spare.wrapping_neg()
        };
        let absent = self.absent & colours;
        takes_lowest(self.unplayed)
            && takes_lowest(self.absent)
            && (self.repeats == Repeats::Forbidden || absent & absent.wrapping_sub(1) == 0)
    }
}

/// The colours of `history`.
pub(crate) fn played(rules: Rules, history: &[Member]) -> ColourSet {
    let pegs = history.iter().flat_map(|guess| &guess.pegs[..rules.pegs()]);
    pegs.fold(0, |set, colour| set | 1 << colour)
}
