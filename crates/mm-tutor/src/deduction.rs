use std::rc::Rc;

use mm_core::{Peg, RowNumber};
use mm_words::Text;

use crate::claim::Claim;
use crate::proof::Proof;
use crate::rows::{CitedRow, RowSet};
use crate::words::Words;
use crate::{Counted, Technique};

/// Writes the sentences between a deduction's premises and its conclusions. Most deductions are
/// tried and dropped, so this is called only for those that are shown.
type Reason = dyn Fn(Words<'_>, &Deduction) -> Vec<Text>;

/// How a deduction gets to its conclusions.
#[derive(Clone)]
pub(crate) enum Argument {
    /// Its reason is `None` only while it is being built.
    Direct(Option<Rc<Reason>>),
    /// This proof goes from the opposite of the conclusion to a clash.
    Supposing(Rc<Proof>),
    /// The opposite of the conclusion leaves these cases, each of which breaks a row.
    Cases(Rc<[Case]>),
}

/// Some settled places, which break a row whatever the others hold.
pub(crate) struct Case {
    pub(crate) pegs: Vec<Option<Peg>>,
    pub(crate) breaks: RowNumber,
}

/// One use of a technique.
#[derive(Clone)]
pub(crate) struct Deduction {
    pub(crate) technique: Technique,
    pub(crate) rows: RowSet,
    pub(crate) counted: Counted,
    /// The claims that it takes as known.
    pub(crate) premises: Vec<Claim>,
    /// The claims that it proves. A clash has none.
    pub(crate) conclusions: Vec<Claim>,
    pub(crate) argument: Argument,
    /// How many things it asks a reader to hold in mind, beyond its premises and the plainest use of its technique.
    pub(crate) load: u8,
}

impl Deduction {
    /// A deduction from `rows`, or `None` if there are no `conclusions`.
    pub(crate) fn new(
        technique: Technique,
        rows: &[CitedRow],
        conclusions: Vec<Claim>,
    ) -> Option<Self> {
        (!conclusions.is_empty()).then(|| Self {
            technique,
            conclusions,
            ..Self::clash(rows)
        })
    }

    /// The deduction that `rows` and its premises cannot all be true.
    pub(crate) fn clash(rows: &[CitedRow]) -> Self {
        Self {
            technique: Technique::Clash,
            rows: rows.iter().map(|cited| cited.number).collect(),
            counted: Counted::All,
            premises: Vec::new(),
            conclusions: Vec::new(),
            argument: Argument::Direct(None),
            load: 0,
        }
    }

    pub(crate) fn given(self, mut premises: Vec<Claim>) -> Self {
        premises.sort_unstable();
        premises.dedup();
        Self { premises, ..self }
    }

    /// Sets a reason of one sentence.
    pub(crate) fn because(self, reason: impl Fn(Words<'_>) -> Text + 'static) -> Self {
        self.explained(move |words, _| vec![reason(words)])
    }

    /// Sets a reason of any number of sentences.
    pub(crate) fn explained(
        self,
        reason: impl Fn(Words<'_>, &Self) -> Vec<Text> + 'static,
    ) -> Self {
        self.arguing(Argument::Direct(Some(Rc::new(reason))))
    }

    pub(crate) fn arguing(self, argument: Argument) -> Self {
        Self { argument, ..self }
    }

    pub(crate) fn counting(self, counted: Counted) -> Self {
        Self { counted, ..self }
    }

    pub(crate) fn with_load(self, load: u8) -> Self {
        Self { load, ..self }
    }

    /// The sentences of a direct argument; none for any other.
    pub(crate) fn reason(&self, words: Words<'_>) -> Vec<Text> {
        match &self.argument {
            Argument::Direct(Some(reason)) => reason(words, self),
            _ => Vec::new(),
        }
    }

    /// The colour of each conclusion.
    pub(crate) fn colours(&self) -> impl Iterator<Item = Peg> {
        self.conclusions.iter().map(|claim| claim.colour())
    }

    pub(crate) fn is_clash(&self) -> bool {
        self.conclusions.is_empty()
    }

    pub(crate) fn worth(&self) -> u32 {
        self.conclusions.iter().map(|claim| claim.worth()).sum()
    }

    /// About how hard it is to follow, where a row that earned nothing is 1.
    pub(crate) fn effort(&self) -> f64 {
        match &self.argument {
            Argument::Direct(_) => {
                let level = f64::from(self.technique.level().get() - 1);
                1.0 + 0.3 * level + 0.25 * self.premises.len() as f64 + 0.8 * f64::from(self.load)
            }
            Argument::Supposing(proof) => 2.5 + proof.effort(),
            Argument::Cases(cases) => 6.0 + cases.len() as f64,
        }
    }
}
