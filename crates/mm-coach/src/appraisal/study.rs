//! The solver's tables for one set of rules. On a middling board they are kept from one question to
//! the next, with all that has been proven.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use mm_core::{Rules, Scoring};
use mm_solver::Analysis;

use crate::Survey;

/// The last study of a middling board. It is only a cache: what is proven is the same without it.
static KEPT: Mutex<Option<Arc<Study>>> = Mutex::new(None);

pub(crate) struct Study {
    rules: Rules,
    pub(crate) analysis: Analysis,
    has_proven_the_opening: AtomicBool,
}

/// Whether the whole game can be proven in about a second, but not at once.
pub(crate) fn is_middling(rules: Rules) -> bool {
    (rules.scoring(), rules.pegs()) == (Scoring::Counts, 4)
        && (1700..=5040).contains(&rules.codes().count())
}

impl Study {
    /// `None` if the board is too large to list.
    pub(crate) fn of(rules: Rules) -> Option<Arc<Self>> {
        (rules.codes().count() <= Survey::LISTABLE).then_some(())?;
        let rules = rules
            .to_builder()
            .guesses(Rules::MAX_GUESSES)
            .build()
            .ok()?;
        let study = |analysis: Analysis| {
            Arc::new(Self {
                rules,
                analysis,
                has_proven_the_opening: AtomicBool::new(false),
            })
        };
        if !is_middling(rules) {
            return Some(study(Analysis::new(rules).ok()?));
        }
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        if kept.as_ref().is_none_or(|study| study.rules != rules) {
            *kept = Some(study(Analysis::new(rules).ok()?.sharing()));
        }
        kept.clone()
    }

    /// Once the opening is proven, so is most of what any later position needs.
    pub(crate) fn is_warm(&self) -> bool {
        self.has_proven_the_opening.load(Relaxed)
    }

    pub(crate) fn note_the_opening_proven(&self) {
        self.has_proven_the_opening.store(true, Relaxed);
    }
}
