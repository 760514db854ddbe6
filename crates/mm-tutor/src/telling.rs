//! From the deductions of a proof to short lines.

use mm_words::{Place, Text, say};

use crate::claim::Claim;
use crate::deduction::{Argument, Deduction};
use crate::knowledge::Knowledge;
use crate::proof::Proof;
use crate::techniques::Case;
use crate::words::Words;
use crate::{Counted, Findings, Line, Technique};

pub(crate) fn word_count(text: &Text) -> usize {
    text.to_string().split_whitespace().count()
}

/// `sentences` in as few texts as keep to the limit of a line.
fn packed(sentences: impl IntoIterator<Item = Text>) -> Vec<Text> {
    let mut texts: Vec<(Text, usize)> = Vec::new();
    for sentence in sentences {
        let words = word_count(&sentence);
        match texts.last_mut() {
            Some((text, count)) if *count + words <= Line::MOST_WORDS => {
                (*text, *count) = (text.clone().then(sentence), *count + words)
            }
            _ => texts.push((sentence, words)),
        }
    }
    texts.into_iter().map(|(text, _)| text).collect()
}

impl Line {
    /// A proven line that cites no row.
    pub(crate) fn plain(text: Text, known: &Knowledge) -> Self {
        Self {
            text,
            rows: Vec::new(),
            counted: Counted::All,
            is_supposed: false,
            findings: Findings(*known),
            premises: Vec::new(),
            conclusions: Vec::new(),
        }
    }
}

/// Puts one proof into lines.
#[derive(Clone, Copy)]
pub(crate) struct Teller<'a> {
    pub(crate) words: Words<'a>,
    pub(crate) proof: &'a Proof,
}

impl Teller<'_> {
    /// The lines of every deduction, to be read in one go after `just_said`.
    pub(crate) fn all(self, just_said: &[Claim]) -> Vec<Line> {
        let deductions = self.proof.deductions();
        let before = |index: usize| {
            index
                .checked_sub(1)
                .map_or(just_said, |it| &deductions[it].conclusions)
        };
        (0..deductions.len())
            .flat_map(|index| self.lines(index, before(index)))
            .collect()
    }

    /// The lines of the deduction at `index`.
    pub(crate) fn lines(self, index: usize, just_said: &[Claim]) -> Vec<Line> {
        let deduction = &self.proof.deductions()[index];
        let before = self.proof.before(index);
        let mut lines = match &deduction.argument {
            Argument::Direct(reason) => {
                self.direct(index, &reason(self.words, deduction), just_said)
            }
            Argument::Supposing(proof) => {
                let supposed = deduction.conclusions[0].opposite();
                let inner = Teller { proof, ..self };
                let opening = inner.newly_settled(&before.with_only(supposed), 0, 0);
                self.supposing(index, [opening, inner.all(&[supposed])].concat())
            }
            Argument::Cases(cases) => {
                let supposed = before.with(&[deduction.conclusions[0].opposite()]);
                self.supposing(index, Case::lines(self.words, cases, &supposed))
            }
        };
        lines.extend(self.newly_settled(before, index + 1, index));
        lines
    }

    /// Its premises are said again if there is room for them, or if they have not just been said.
    fn direct(self, index: usize, reason: &[Text], just_said: &[Claim]) -> Vec<Line> {
        let deduction = &self.proof.deductions()[index];
        let texts = |premises: &[Claim]| {
            let premises = self
                .words
                .clauses(premises)
                .into_iter()
                .map(Text::into_sentence);
            packed(
                premises
                    .chain(reason.iter().cloned())
                    .chain(self.conclusions(deduction)),
            )
        };
        // The reason of that one technique is its premises in short.
        let mut premises = deduction.premises.clone();
        premises.retain(|_| deduction.technique != Technique::OnlyColour);
        let in_full = texts(&premises);
        premises.retain(|claim| !just_said.contains(claim));
        let texts = match in_full.len() {
            1 => in_full,
            _ => [texts(&premises), in_full]
                .into_iter()
                .min_by_key(Vec::len)
                .unwrap_or_default(),
        };
        let last = texts.len().saturating_sub(1);
        let line = |(place, text): (usize, Text)| {
            let shown = if place == last {
                &deduction.conclusions[..]
            } else {
                &[]
            };
            Line {
                rows: deduction.rows.iter().collect(),
                counted: deduction.counted,
                premises: deduction.premises.clone(),
                conclusions: shown.to_vec(),
                ..Line::plain(text, &self.proof.before(index).with(shown))
            }
        };
        texts.into_iter().enumerate().map(line).collect()
    }

    fn conclusions(self, deduction: &Deduction) -> Vec<Text> {
        let mut clauses = self.words.clauses(&deduction.conclusions).into_iter();
        let first = clauses.next().map(|clause| say!("so", clause));
        first
            .into_iter()
            .chain(clauses.map(Text::into_sentence))
            .collect()
    }

    /// The supposition, the `consequences` that end in a clash, and the conclusion.
    fn supposing(self, index: usize, consequences: Vec<Line>) -> Vec<Line> {
        let (claim, before) = (
            self.proof.deductions()[index].conclusions[0],
            self.proof.before(index),
        );
        let opening = Line::plain(
            say!("suppose", clause = self.words.clause(&[claim.opposite()])),
            &before.with(&[claim.opposite()]),
        );
        let supposed = [opening].into_iter().chain(consequences).map(|line| Line {
            is_supposed: true,
            ..line
        });
        let closing = Line::plain(
            say!("that-cannot-be", clause = self.words.clause(&[claim])),
            self.proof.before(index + 1),
        );
        supposed.chain([closing]).collect()
    }

    /// A line for each hole that is open in `before` and has one colour left before the deduction at
    /// `now`, unless one from `since` on says so.
    fn newly_settled(self, before: &Knowledge, now: usize, since: usize) -> Vec<Line> {
        let (after, later) = (self.proof.before(now), &self.proof.deductions()[since..]);
        let is_stated = |claim: Claim| later.iter().any(|it| it.conclusions.contains(&claim));
        (after.newly_settled(before))
            .filter(|&(hole, colour)| !is_stated(Claim::Is(hole, colour)))
            .map(|(hole, colour)| {
                say!(
                    "that-leaves-only",
                    colour = self.words.colour(colour),
                    place = Place(hole)
                )
            })
            .map(|text| Line::plain(text, after))
            .collect()
    }
}
