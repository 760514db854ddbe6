use std::rc::Rc;

use mm_words::Text;

use crate::claim::Claim;
use crate::proof::Proof;
use crate::rows::{Cited, RowSet};
use crate::techniques::Case;
use crate::words::Words;
use crate::{Counted, Technique};

/// Gives the sentences between the premises of a deduction and its conclusions. Most deductions are
/// tried and dropped, so the words are not made until they are wanted.
type Reason = dyn Fn(Words<'_>, &Deduction) -> Vec<Text>;

/// How a deduction gets to its conclusions.
#[derive(Clone)]
pub(crate) enum Argument {
    Direct(Rc<Reason>),
    /// This proof goes from the opposite of the conclusion to a clash.
    Supposing(Rc<Proof>),
    /// The opposite of the conclusion leaves these cases, each of which breaks a row.
    Cases(Rc<[Case]>),
}

impl Argument {
    /// A direct argument whose reason is one sentence.
    pub(crate) fn saying(reason: impl Fn(Words<'_>) -> Text + 'static) -> Self {
        Self::direct(move |words, _| vec![reason(words)])
    }

    pub(crate) fn direct(reason: impl Fn(Words<'_>, &Deduction) -> Vec<Text> + 'static) -> Self {
        Self::Direct(Rc::new(reason))
    }
}

/// One use of a technique.
#[derive(Clone)]
pub(crate) struct Deduction {
    pub(crate) technique: Technique,
    pub(crate) rows: RowSet,
    pub(crate) counted: Counted,
    /// What it takes as known.
    pub(crate) premises: Vec<Claim>,
    /// What it shows; nothing if it shows that there is no secret at all.
    pub(crate) conclusions: Vec<Claim>,
    pub(crate) argument: Argument,
    /// How many things it asks a reader to hold in mind, beyond its premises and the plainest use of its technique.
    pub(crate) strain: u8,
}

impl Deduction {
    /// A deduction, unless there are no `conclusions`.
    pub(crate) fn new(
        technique: Technique,
        rows: &[Cited],
        conclusions: Vec<Claim>,
        premises: impl FnOnce() -> Vec<Claim>,
        argument: impl FnOnce() -> Argument,
    ) -> Option<Self> {
        (!conclusions.is_empty()).then(|| Self {
            technique,
            conclusions,
            ..Self::clash(rows, premises(), argument())
        })
    }

    /// The finding that `premises` and `rows` cannot all be true.
    pub(crate) fn clash(rows: &[Cited], mut premises: Vec<Claim>, argument: Argument) -> Self {
        premises.sort_unstable();
        premises.dedup();
        Self {
            technique: Technique::Clash,
            rows: rows.iter().map(|cited| cited.number).collect(),
            counted: Counted::All,
            premises,
            conclusions: Vec::new(),
            argument,
            strain: 0,
        }
    }

    pub(crate) fn counting(self, counted: Counted) -> Self {
        Self { counted, ..self }
    }

    pub(crate) fn straining(self, strain: u8) -> Self {
        Self { strain, ..self }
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
                1.0 + 0.3 * level + 0.25 * self.premises.len() as f64 + 0.8 * f64::from(self.strain)
            }
            Argument::Supposing(proof) => 2.5 + proof.effort(),
            Argument::Cases(cases) => 6.0 + cases.len() as f64,
        }
    }
}
