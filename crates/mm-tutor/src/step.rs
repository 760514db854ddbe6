use std::collections::BTreeSet;
use std::fmt;

use mm_core::{Peg, RowNumber};
use mm_words::{Text, say};

use crate::claim::Claim;
use crate::knowledge::Knowledge;
use crate::proof::Proof;
use crate::telling::Teller;
use crate::words::Words;
use crate::{Line, Technique};

/// The place of a step in an explanation. It is displayed counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StepNumber(pub(crate) usize);

impl StepNumber {
    /// Its position in the list of steps, counted from 0.
    pub fn index(self) -> usize {
        self.0
    }
}

impl fmt::Display for StepNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// All that is known of one colour or of one hole.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// How often a colour occurs.
    Count {
        /// The colour.
        colour: Peg,
        /// At least so often.
        min: u8,
        /// At most so often.
        max: u8,
    },
    /// What a hole can still hold. A clash leaves one with nothing.
    Hole {
        /// The hole, counted from 0.
        hole: usize,
        /// Its colours, in palette order.
        colours: Vec<Peg>,
    },
}

/// One deduction. Its facts follow from the rules, its rows and the facts of the steps that it
/// uses, and it cites no row that it could do without.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it argues.
    pub technique: Technique,
    /// The rows that it cites.
    pub rows: Vec<RowNumber>,
    /// The earlier steps that its facts rest on.
    pub uses: Vec<StepNumber>,
    /// Each colour and hole of which it has shown more.
    pub facts: Vec<Fact>,
    /// The argument, one inference a line.
    pub lines: Vec<Line>,
    /// The whole argument in English.
    pub text: String,
    /// This step and the earlier steps that its text argues from, directly or not.
    pub(crate) chain: Vec<StepNumber>,
    pub(crate) worth: u32,
}

/// One fact for each colour, and then one for each hole.
fn facts(known: &Knowledge) -> Vec<Fact> {
    let count = |colour: Peg| Fact::Count {
        colour,
        min: known.least(colour),
        max: known.most(colour),
    };
    let hole = |hole: usize| Fact::Hole {
        hole,
        colours: known.colours_of(hole).collect(),
    };
    known
        .rules
        .palette()
        .map(count)
        .chain(known.holes().map(hole))
        .collect()
}

impl Step {
    pub(crate) fn all(proof: &Proof, words: Words<'_>) -> Vec<Self> {
        let mut stated = facts(proof.before(0));
        // A fact holds all that is known of its subject, so it rests on the last one about that.
        let mut last_stated_by = vec![None; stated.len()];
        let colours = proof.before(0).rules.colours();
        let step = |index: usize| {
            let (deduction, after) = (&proof.deductions()[index], proof.before(index + 1));
            let answer = after
                .code()
                .filter(|_| index + 1 == proof.len() && !proof.has_clashed());
            let mut now = facts(&answer.map_or(*after, |_| after.counted()));
            if deduction.is_clash()
                && let Some(Fact::Hole { colours, .. }) = (now.iter_mut())
                    .find(|fact| matches!(fact, Fact::Hole { colours, .. } if !colours.is_empty()))
            {
                colours.clear();
            }
            let changed: Vec<usize> = (0..now.len())
                .filter(|&subject| now[subject] != stated[subject])
                .collect();
            let places = |colour: Peg| {
                deduction
                    .conclusions
                    .iter()
                    .any(|claim| matches!(*claim, Claim::Is(_, placed) if placed == colour))
            };
            let counted_holes = (after.holes())
                .filter(|&hole| {
                    after
                        .settled(hole)
                        .is_some_and(|colour| answer.is_some() || places(colour))
                })
                .map(|hole| colours + hole);
            let mut uses = proof.grounds(index);
            uses.extend(
                changed
                    .iter()
                    .copied()
                    .chain(counted_holes)
                    .filter_map(|subject| last_stated_by[subject]),
            );
            changed
                .iter()
                .for_each(|&subject| last_stated_by[subject] = Some(index));
            stated = now;
            let answer = answer.map(|code| say!("the-code-is", code = words.0.code_text(code)));
            let clash = deduction.is_clash().then_some(say!("so-no-code-fits"));
            let mut lines = Teller { words, proof }.lines(index, &[]);
            lines.extend(answer.or(clash).map(|text| Line::plain(text, after)));
            let numbers = |indices: BTreeSet<usize>| indices.into_iter().map(StepNumber).collect();
            Self {
                technique: deduction.technique,
                rows: deduction.rows.iter().collect(),
                uses: numbers(uses),
                facts: changed
                    .iter()
                    .map(|&subject| stated[subject].clone())
                    .collect(),
                text: Text::join(lines.iter().map(|line| &line.text), " ").to_string(),
                lines,
                chain: numbers(proof.closure(BTreeSet::from([index]))),
                worth: deduction.worth(),
            }
        };
        (0..proof.len()).map(step).collect()
    }
}
