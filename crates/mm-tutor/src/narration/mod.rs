//! From the deductions of a proof to lines: one for each inference, naming what it rests on.

mod cases;
mod sources;

use mm_words::{Place, Text, say};

pub(crate) use self::sources::Numbering;
use crate::claim::Claim;
use crate::deduction::{Argument, Deduction};
use crate::proof::Proof;
use crate::words::Words;
use crate::{Counted, Findings, Line, Technique};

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

/// The number of lines that `deductions` take.
pub(crate) fn length(deductions: &[Deduction]) -> usize {
    let lines = |deduction: &Deduction| match &deduction.argument {
        Argument::Direct(_) => 1,
        Argument::Supposing(proof) => 2 + proof.len(),
        Argument::Cases(cases) => 2 + cases::length(cases),
    };
    deductions.iter().map(lines).sum()
}

/// Puts one proof into lines.
#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    words: Words<'a>,
    proof: &'a Proof,
    numbering: Numbering,
    /// Under a supposition: the proof around it, and the index of the deduction that it argues for.
    outer: Option<(&'a Self, usize)>,
}

impl<'a> Narrator<'a> {
    pub(crate) fn new(words: Words<'a>, proof: &'a Proof, numbering: Numbering) -> Self {
        Self {
            words,
            proof,
            numbering,
            outer: None,
        }
    }

    /// The lines of every deduction.
    pub(crate) fn all(&self) -> Vec<Line> {
        Vec::from_iter((0..self.proof.len()).flat_map(|index| self.lines(index)))
    }

    /// The lines of the deduction at `index`.
    pub(crate) fn lines(&self, index: usize) -> Vec<Line> {
        let (deduction, before) = (&self.proof.deductions()[index], self.proof.before(index));
        let supposition = || deduction.conclusions[0].opposite();
        let mut lines = match &deduction.argument {
            Argument::Direct(_) => vec![self.direct(index)],
            Argument::Supposing(proof) => {
                let inner = Narrator {
                    proof,
                    outer: Some((self, index)),
                    ..*self
                };
                let settled = inner.newly_settled(&before.with_only(supposition()), 0, 0);
                self.supposing(index, settled, inner.all())
            }
            Argument::Cases(cases) => {
                let lines = cases::lines(self.words, cases, &before.with(&[supposition()]));
                let opening = cases::opening(cases);
                let opening = self.resting_on(opening, &deduction.premises, index);
                self.supposing(index, opening.then(cases::key(self.words, cases)), lines)
            }
        };
        if let Some(last) = lines.last_mut() {
            last.text = (last.text.clone()).then(self.newly_settled(before, index + 1, index));
        }
        lines
    }

    /// The premises, the reason and the conclusions of a direct argument.
    fn direct(&self, index: usize) -> Line {
        let deduction = &self.proof.deductions()[index];
        let reason = deduction.reason(self.words);
        let mut sentences: Vec<Text> = match deduction.technique {
            // Its reason is a clause that sums up its premises.
            Technique::OnlyColour => Vec::from_iter(
                (reason.into_iter()).map(|it| self.resting_on(it, &deduction.premises, index)),
            ),
            _ => (Claim::grouped(&deduction.premises).iter())
                .map(|group| self.resting_on(self.premise(group), group, index))
                .chain(reason)
                .collect(),
        };
        let mut conclusions = self.words.clauses(&deduction.conclusions).into_iter();
        let is_another = matches!(deduction.conclusions[..], [Claim::Is(place, colour)]
            if self.proof.before(index).places_of(colour).any(|other| other != place));
        sentences.extend(conclusions.next().map(|clause| match is_another {
            true => say!("so-as-well", clause),
            false => say!("so", clause),
        }));
        sentences.extend(conclusions.map(Text::into_sentence));
        Line {
            rows: deduction.rows.iter().collect(),
            counted: deduction.counted,
            premises: deduction.premises.clone(),
            conclusions: deduction.conclusions.clone(),
            ..Line::plain(Text::join(sentences, " "), self.proof.before(index + 1))
        }
    }

    /// The clause for a group of premises. A colour that is present only because it is supposed
    /// to be in a place is said to be there, as that is what was supposed.
    fn premise(&self, group: &[Claim]) -> Text {
        match (group, self.supposition()) {
            (&[claim @ Claim::AtLeast(colour, 1)], Some((Claim::Is(place, own), known)))
                if own == colour && !known.knows(claim) =>
            {
                say!(
                    "in-the-code-at",
                    colour = self.words.colour(colour),
                    place = Place(place)
                )
            }
            _ => self.words.clause(group),
        }
    }

    /// What is supposed, and what is known without it.
    fn supposition(&self) -> Option<(Claim, &Findings)> {
        let (outer, index) = self.outer?;
        let claim = outer.proof.deductions()[index].conclusions[0];
        Some((claim.opposite(), outer.proof.before(index)))
    }

    /// The supposition with what it means `at_once`, the `consequences` that end in a clash, and
    /// the conclusion.
    fn supposing(&self, index: usize, at_once: Text, consequences: Vec<Line>) -> Vec<Line> {
        let claim = self.proof.deductions()[index].conclusions[0];
        let supposed = self.proof.before(index).with(&[claim.opposite()]);
        let opening = say!("suppose", clause = self.words.clause(&[claim.opposite()]));
        let mut lines = [
            vec![Line::plain(opening.then(at_once), &supposed)],
            consequences,
        ]
        .concat();
        lines.iter_mut().for_each(|line| line.is_supposed = true);
        let closing = say!("that-cannot-be", clause = self.words.clause(&[claim]));
        lines.push(Line::plain(closing, self.proof.before(index + 1)));
        lines
    }

    /// A sentence for each place that is open in `before` and has one colour left before the
    /// deduction at `now`, unless one from `since` on says so before any relies on it.
    fn newly_settled(&self, before: &Findings, now: usize, since: usize) -> Text {
        let (after, later) = (self.proof.before(now), &self.proof.deductions()[since..]);
        let is_stated = |claim: Claim| {
            let mut unaided = later.iter().take_while(|it| !it.premises.contains(&claim));
            unaided.any(|it| it.conclusions.contains(&claim))
        };
        let sentences = (after.newly_settled(before))
            .filter(|&(place, colour)| !is_stated(Claim::Is(place, colour)))
            .map(|(place, colour)| {
                let (grounds, place) = (before.exclusions(place), Place(place));
                let clause = say!(
                    "that-leaves-only",
                    colour = self.words.colour(colour),
                    place
                );
                self.resting_on(clause, &grounds, since)
            });
        sentences.fold(Text::NOTHING, Text::then)
    }
}
