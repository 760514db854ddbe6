//! The solver's tables for one set of rules. On a mid-sized board they are cached from one question
//! to the next, with all that has been proven.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use mm_core::{Rules, Scoring};
use mm_solver::Analysis;
use parking_lot::Mutex;

use crate::Survey;

pub(crate) struct Study {
    rules: Rules,
    pub(crate) analysis: Analysis,
    is_warm: AtomicBool,
}

/// Holds the study of the last mid-sized board. It saves time, and changes no proven figure.
#[derive(Default)]
pub(crate) struct StudyCache(Mutex<Option<Arc<Study>>>);

/// Whether the whole game can be proven in about a second, but not at once.
pub(crate) fn is_mid_sized(rules: Rules) -> bool {
    (rules.scoring(), rules.pegs()) == (Scoring::Counts, 4)
        && (1700..=5040).contains(&rules.codes().count())
}

impl StudyCache {
    /// The study of `rules`, or `None` if the board is too large to list.
    pub(crate) fn get(&self, rules: Rules) -> Option<Arc<Study>> {
        if rules.codes().count() > Survey::LISTABLE {
            return None;
        }
        let rules = rules
            .to_builder()
            .guesses(Rules::MAX_GUESSES)
            .build()
            .ok()?;
        let study = |analysis: Analysis| {
            Arc::new(Study {
                rules,
                analysis,
                is_warm: AtomicBool::new(false),
            })
        };
        if !is_mid_sized(rules) {
            return Some(study(Analysis::new(rules).ok()?));
        }
        let mut cached = self.0.lock();
        if cached.as_ref().is_none_or(|study| study.rules != rules) {
            *cached = Some(study(Analysis::new(rules).ok()?.sharing()));
        }
        cached.clone()
    }
}

impl Study {
    /// Whether the opening is proven, and with it most of what any later position needs.
    pub(crate) fn is_warm(&self) -> bool {
        self.is_warm.load(Relaxed)
    }

    pub(crate) fn set_warm(&self) {
        self.is_warm.store(true, Relaxed);
    }
}
