//! From the deductions of a proof to short lines.

use std::cmp;
use std::collections::BTreeSet;

use mm_core::Peg;
use mm_words::{Place, Subject, Swatch, Text, say};

use crate::claim::Claim;
use crate::deduction::{Argument, Case};
use crate::proof::Proof;
use crate::words::Words;
use crate::{Counted, Findings, Line, Technique};

/// The most cases that are written out for one row.
const LISTED: usize = 60;
const CASES_A_LINE: usize = 12;

/// Joins `sentences` into as few texts as [`Line::MOST_WORDS`] allows.
fn packed(sentences: impl IntoIterator<Item = Text>) -> Vec<Text> {
    let mut texts: Vec<(Text, usize)> = Vec::new();
    for sentence in sentences {
        let words = sentence.to_string().split_whitespace().count();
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
    pub(crate) fn plain(text: Text, known: &Findings) -> Self {
        Self {
            text,
            rows: Vec::new(),
            counted: Counted::All,
            is_supposed: false,
            findings: *known,
            premises: Vec::new(),
            conclusions: Vec::new(),
        }
    }
}

/// Puts one proof into lines.
#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub(crate) words: Words<'a>,
    pub(crate) proof: &'a Proof,
}

impl Narrator<'_> {
    /// The lines of every deduction, to be read in one go after `just_said`.
    pub(crate) fn all(self, just_said: &[Claim]) -> Vec<Line> {
        let deductions = self.proof.deductions();
        let (mut lines, mut just_said) = (Vec::new(), just_said);
        for (index, deduction) in deductions.iter().enumerate() {
            lines.extend(self.lines(index, just_said));
            just_said = &deduction.conclusions;
        }
        lines
    }

    /// The lines of the deduction at `index`.
    pub(crate) fn lines(self, index: usize, just_said: &[Claim]) -> Vec<Line> {
        let deduction = &self.proof.deductions()[index];
        let before = self.proof.before(index);
        let mut lines = match &deduction.argument {
            Argument::Direct(_) => self.direct(index, just_said),
            Argument::Supposing(proof) => {
                let supposed = deduction.conclusions[0].opposite();
                let inner = Narrator { proof, ..self };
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

    /// The lines of a direct argument. Its premises are repeated if there is room, or if they have
    /// not just been said.
    fn direct(self, index: usize, just_said: &[Claim]) -> Vec<Line> {
        let deduction = &self.proof.deductions()[index];
        let mut argument = deduction.reason(self.words);
        let mut conclusions = self.words.clauses(&deduction.conclusions).into_iter();
        argument.extend(conclusions.next().map(|clause| say!("so", clause)));
        argument.extend(conclusions.map(Text::into_sentence));
        let texts = |premises: &[Claim]| {
            let clauses = self.words.clauses(premises).into_iter();
            packed(clauses.map(Text::into_sentence).chain(argument.clone()))
        };
        // The reason of `OnlyColour` already sums up its premises.
        let mut premises = deduction.premises.clone();
        premises.retain(|_| deduction.technique != Technique::OnlyColour);
        let in_full = texts(&premises);
        premises.retain(|claim| !just_said.contains(claim));
        let texts = match in_full.len() {
            1 => in_full,
            _ => cmp::min_by_key(texts(&premises), in_full, Vec::len),
        };
        let line = |text: Text| Line {
            rows: deduction.rows.iter().collect(),
            counted: deduction.counted,
            premises: deduction.premises.clone(),
            ..Line::plain(text, self.proof.before(index))
        };
        let mut lines: Vec<Line> = texts.into_iter().map(line).collect();
        if let Some(last) = lines.last_mut() {
            last.conclusions = deduction.conclusions.clone();
            last.findings = *self.proof.before(index + 1);
        }
        lines
    }

    /// The supposition, the `consequences` that end in a clash, and the conclusion.
    fn supposing(self, index: usize, consequences: Vec<Line>) -> Vec<Line> {
        let claim = self.proof.deductions()[index].conclusions[0];
        let supposed = self.proof.before(index).with(&[claim.opposite()]);
        let opening = say!("suppose", clause = self.words.clause(&[claim.opposite()]));
        let mut lines = [vec![Line::plain(opening, &supposed)], consequences].concat();
        lines.iter_mut().for_each(|line| line.is_supposed = true);
        let closing = say!("that-cannot-be", clause = self.words.clause(&[claim]));
        lines.push(Line::plain(closing, self.proof.before(index + 1)));
        lines
    }

    /// A line for each place that is open in `before` and has one colour left before the deduction at
    /// `now`, unless one from `since` on says so.
    fn newly_settled(self, before: &Findings, now: usize, since: usize) -> Vec<Line> {
        let (after, later) = (self.proof.before(now), &self.proof.deductions()[since..]);
        let is_stated = |claim: Claim| later.iter().any(|it| it.conclusions.contains(&claim));
        (after.newly_settled(before))
            .filter(|&(place, colour)| !is_stated(Claim::Is(place, colour)))
            .map(|(place, colour)| {
                let (colour, place) = (self.words.colour(colour), Place(place));
                Line::plain(say!("that-leaves-only", colour, place), after)
            })
            .collect()
    }
}

impl Case {
    fn text(&self, words: Words<'_>) -> Text {
        let gap = || Swatch::new('?', None, Text::verbatim('?'));
        let swatch =
            |peg: &Option<Peg>| peg.map_or_else(gap, |peg| words.0.palette().colour(peg).swatch());
        let swatches: Vec<Swatch> = self.pegs.iter().map(swatch).collect();
        Text::verbatim(String::from_iter(swatches.iter().map(|it| it.symbol)))
            .about(Subject::Code(swatches))
    }

    /// The lines that go through `cases`, which are all that `supposed` leaves.
    fn lines(words: Words<'_>, cases: &[Self], supposed: &Findings) -> Vec<Line> {
        let has_gaps = cases.iter().any(|case| case.pegs.contains(&None));
        let opening = match cases.len() {
            0 => say!("no-case-is-left"),
            count => say!("cases-left", count, has_gaps, kind = words.kind()),
        };
        let mut lines = vec![Line::plain(opening, supposed)];
        for row in BTreeSet::from_iter(cases.iter().map(|case| case.breaks)) {
            let own: Vec<&Self> = cases.iter().filter(|case| case.breaks == row).collect();
            let mut texts = Vec::from_iter(own.iter().take(LISTED).map(|case| case.text(words)));
            if own.len() > LISTED {
                texts.push(say!("other-cases", count = own.len() - LISTED));
            }
            for some in texts.chunks(CASES_A_LINE) {
                let (cases, count) = (Text::all_of(some), some.len());
                let mut line = Line::plain(say!("cases-break", cases, count, row), supposed);
                line.rows.push(row);
                lines.push(line);
            }
        }
        lines
    }
}
