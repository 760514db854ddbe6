//! Where the reader has seen each premise.

use std::collections::BTreeSet;

use mm_words::{Text, say};

use super::{Narrator, length};
use crate::Findings;
use crate::claim::Claim;

/// What is numbered on the screen, and so can be referred to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Numbering {
    Steps,
    Lines,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    EarlierHint,
    /// A step or a line, counted from 1.
    Numbered(usize),
    Supposed,
    /// An earlier line of the same step.
    Above,
}

impl Narrator<'_> {
    /// `clause` as a sentence, with where `claims` were shown before the deduction at `end`.
    pub(super) fn resting_on(&self, clause: Text, claims: &[Claim], end: usize) -> Text {
        let sources: BTreeSet<Source> = claims
            .iter()
            .flat_map(|&claim| self.sources(claim, end))
            .collect();
        let (mut numbers, mut names) = (Vec::new(), Vec::new());
        for source in sources {
            match source {
                Source::Numbered(number) => numbers.push(number),
                Source::EarlierHint => names.push(say!("from-an-earlier-hint")),
                Source::Supposed => names.push(say!("from-the-supposition")),
                Source::Above => names.push(say!("from-above")),
            }
        }
        if let count @ 1.. = numbers.len() {
            let (are_steps, numbers) = (self.numbering == Numbering::Steps, Text::all_of(numbers));
            names.insert(0, say!("from-numbered", are_steps, count, numbers));
        }
        match names.is_empty() {
            true => clause.into_sentence(),
            false => say!("resting-on", clause, sources = Text::join(names, ", ")).into_sentence(),
        }
    }

    fn sources(&self, claim: Claim, end: usize) -> Vec<Source> {
        let Some(first) = self.proof.source(claim) else {
            return self.given(claim);
        };
        let stating = self.proof.stating(claim, first..end);
        if let (Claim::AtLeast(colour, count), None) = (claim, stating)
            && let placings = self.proof.before(first + 1).placings(colour)
            && placings.len() >= count.into()
        {
            return Vec::from_iter(placings.into_iter().flat_map(|it| self.sources(it, end)));
        }
        vec![self.after(stating.unwrap_or(first) + 1)]
    }

    /// The sources of a claim that is known from the start of the proof.
    fn given(&self, claim: Claim) -> Vec<Source> {
        let (Some((outer, index)), Some((supposition, known))) = (self.outer, self.supposition())
        else {
            let is_a_rule = Findings::new(self.proof.findings().rules).knows(claim);
            return Vec::from_iter((!is_a_rule).then_some(Source::EarlierHint));
        };
        match claim {
            _ if known.knows(claim) => outer.sources(claim, index),
            _ if claim == supposition => vec![Source::Supposed],
            Claim::Is(..) => vec![self.after(0)],
            _ => (known.known_part(claim).into_iter())
                .flat_map(|part| outer.sources(part, index))
                .chain([Source::Supposed])
                .collect(),
        }
    }

    /// The step or line that ends the first `count` deductions.
    fn after(&self, count: usize) -> Source {
        let own = length(&self.proof.deductions()[..count]);
        match (self.numbering, self.outer) {
            (Numbering::Steps, None) => Source::Numbered(count),
            (Numbering::Steps, Some(_)) => Source::Above,
            (Numbering::Lines, None) => Source::Numbered(own),
            (Numbering::Lines, Some((outer, index))) => {
                Source::Numbered(length(&outer.proof.deductions()[..index]) + 1 + own)
            }
        }
    }
}
