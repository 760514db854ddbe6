use std::fmt;

use mm_core::{Peg, RowNumber};
use mm_words::{Text, say};

use crate::claim::Claim;
use crate::narration::{Narrator, Numbering};
use crate::proof::Proof;
use crate::words::Words;
use crate::{Findings, Line, Technique};

/// The position of a step in an explanation. It is displayed counted from 1.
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

/// All that is known of one colour or of one place.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// What a place can still hold. A clash leaves one with nothing.
    Hole {
        /// The place, counted from 0.
        hole: usize,
        /// Its colours, in palette order.
        colours: Vec<Peg>,
    },
}

/// One deduction. Its facts follow from the rules, its rows and the facts of the steps that it
/// uses, and it cites no row that it could do without.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The technique that it uses.
    pub technique: Technique,
    /// The rows that it cites.
    pub rows: Vec<RowNumber>,
    /// The earlier steps that its facts rest on.
    pub uses: Vec<StepNumber>,
    /// A fact for each colour and place about which it shows something new.
    pub facts: Vec<Fact>,
    /// The argument, one inference a line.
    pub lines: Vec<Line>,
}

/// One fact for each colour, and then one for each place.
fn facts(known: &Findings) -> Vec<Fact> {
    let count = |colour: Peg| Fact::Count {
        colour,
        min: known.least(colour),
        max: known.most(colour),
    };
    let place = |place: usize| Fact::Hole {
        hole: place,
        colours: known.colours_of(place).collect(),
    };
    let counts = known.rules.palette().map(count);
    counts.chain(known.places().map(place)).collect()
}

impl Step {
    /// The whole argument as one paragraph.
    pub fn text(&self) -> Text {
        Text::join(self.lines.iter().map(|line| &line.text), " ")
    }

    pub(crate) fn all(proof: &Proof, words: Words<'_>) -> Vec<Self> {
        let mut stated = facts(proof.before(0));
        // A fact holds all that is known of its subject, so it rests on the last one about that.
        let mut last_stated_by = vec![None; stated.len()];
        let colours = proof.before(0).rules.colours();
        let step = |index: usize| {
            let (deduction, after) = (&proof.deductions()[index], proof.before(index + 1));
            let answer =
                (after.code()).filter(|_| index + 1 == proof.len() && !proof.has_clashed());
            let mut now = facts(&answer.map_or(*after, |_| after.counted()));
            if deduction.is_clash()
                && let Some(Fact::Hole { colours, .. }) = (now.iter_mut())
                    .find(|fact| matches!(fact, Fact::Hole { colours, .. } if !colours.is_empty()))
            {
                colours.clear();
            }
            let mut uses = proof.grounds(index);
            // A colour's count rests on the places that are known to hold it.
            let is_placed = |colour: Peg| {
                let mut conclusions = deduction.conclusions.iter();
                answer.is_some()
                    || conclusions.any(|it| matches!(*it, Claim::Is(_, own) if own == colour))
            };
            let counted =
                (after.places()).filter(|&place| after.settled(place).is_some_and(is_placed));
            uses.extend(counted.filter_map(|place| last_stated_by[colours + place]));
            let mut new_facts = Vec::new();
            for subject in (0..now.len()).filter(|&subject| now[subject] != stated[subject]) {
                uses.extend(last_stated_by[subject].replace(index));
                new_facts.push(now[subject].clone());
            }
            stated = now;
            let answer = answer.map(|code| say!("the-code-is", code = words.0.code_text(code)));
            let clash = deduction.is_clash().then_some(say!("so-no-code-fits"));
            let mut lines = Narrator::new(words, proof, Numbering::Steps).lines(index);
            lines.extend(answer.or(clash).map(|text| Line::plain(text, after)));
            Self {
                technique: deduction.technique,
                rows: deduction.rows.iter().collect(),
                uses: uses.into_iter().map(StepNumber).collect(),
                facts: new_facts,
                lines,
            }
        };
        (0..proof.len()).map(step).collect()
    }
}
