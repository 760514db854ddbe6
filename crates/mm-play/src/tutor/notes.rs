use mm_config::Variant;
use mm_core::{Code, Rules};
use mm_tutor::Findings;

use crate::Draft;

/// What the player has in hand when they ask for help, so that the help can start from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notes {
    /// The colours that are crossed off, and the pegs that are held.
    pub(super) findings: Findings,
    /// The row being built, if it is a whole code.
    pub(super) row: Option<Code>,
}

impl Notes {
    pub(crate) fn none(rules: Rules) -> Self {
        Self {
            findings: Findings::new(rules),
            row: None,
        }
    }

    /// The notes that `draft` holds.
    pub(crate) fn of(draft: &Draft, variant: &Variant) -> Self {
        let crossed = variant
            .rules()
            .palette()
            .filter(|&peg| draft.is_crossed(peg));
        let mut findings = crossed.fold(Findings::new(variant.rules()), Findings::without);
        for (place, hole) in draft.holes().iter().enumerate() {
            if let (Some(peg), true) = (hole.peg, hole.held) {
                findings = findings.placing(place, peg);
            }
        }
        Self {
            findings,
            row: draft.code(variant).ok(),
        }
    }
}
