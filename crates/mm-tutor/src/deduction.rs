use std::rc::Rc;

use crate::Technique;
use crate::claim::Claim;
use crate::rows::{Cited, RowSet};
use crate::words::Words;

/// Puts an argument into words, given its premises and its conclusions. Most arguments are tried
/// and dropped, so the words are not made until they are wanted.
type Wording = dyn Fn(&Words<'_>, &Deduction) -> String;

/// One use of a technique.
#[derive(Clone)]
pub(crate) struct Deduction {
    pub(crate) technique: Technique,
    pub(crate) rows: RowSet,
    /// What it takes as known.
    pub(crate) premises: Vec<Claim>,
    /// What it shows; nothing if it shows that there is no secret at all.
    pub(crate) conclusions: Vec<Claim>,
    wording: Rc<Wording>,
}

impl Deduction {
    /// A deduction, unless there are no `conclusions`.
    pub(crate) fn new(
        technique: Technique,
        rows: &[Cited],
        conclusions: Vec<Claim>,
        premises: impl FnOnce() -> Vec<Claim>,
        wording: impl Fn(&Words<'_>, &Self) -> String + 'static,
    ) -> Option<Self> {
        (!conclusions.is_empty()).then(|| Self {
            technique,
            conclusions,
            ..Self::clash(rows, premises(), wording)
        })
    }

    /// The finding that `premises` and `rows` cannot all be true.
    pub(crate) fn clash(
        rows: &[Cited],
        mut premises: Vec<Claim>,
        wording: impl Fn(&Words<'_>, &Self) -> String + 'static,
    ) -> Self {
        premises.sort_unstable();
        premises.dedup();
        Self {
            technique: Technique::Clash,
            rows: rows.iter().map(|cited| cited.number).collect(),
            premises,
            conclusions: Vec::new(),
            wording: Rc::new(wording),
        }
    }

    pub(crate) fn is_clash(&self) -> bool {
        self.conclusions.is_empty()
    }

    pub(crate) fn worth(&self) -> u32 {
        self.conclusions.iter().map(|claim| claim.worth()).sum()
    }

    pub(crate) fn text(&self, words: &Words<'_>) -> String {
        (self.wording)(words, self)
    }
}
