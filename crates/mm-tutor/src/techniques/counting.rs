//! Arguments from the number of pegs in a code: those that some rows did not match have to be
//! something else.

use std::collections::BTreeSet;

use mm_core::Feedback;
use mm_words::{Text, say};

use super::Position;
use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::group::{Colours, Group};
use crate::rows::CitedRow;
use crate::words::Words;
use crate::{Findings, Technique};

/// The pegs of the secret that some rows, with no colour in common, did not match.
#[derive(Clone)]
pub(super) struct Unmatched {
    rows: Vec<CitedRow>,
    pub(super) group: Colours,
    pub(super) count: u8,
}

impl Unmatched {
    /// `None` if the rows have more marks than there are pegs.
    pub(super) fn new(known: &Findings, rows: &[CitedRow]) -> Option<Self> {
        let marks: u8 = rows.iter().map(|cited| cited.marks()).sum();
        Some(Self {
            rows: rows.to_vec(),
            group: Colours::outside(known.rules, rows.iter().map(|cited| cited.row.guess)),
            count: (known.rules.pegs() as u8).checked_sub(marks)?,
        })
    }

    /// The sentence that says how many they are, unless they are simply the whole code.
    fn opening(&self, words: Words<'_>) -> Option<Text> {
        let marks: u8 = self.rows.iter().map(|cited| cited.marks()).sum();
        let (found, kind, count) = (say!("so-many", count = marks), words.kind(), self.count);
        let rows = Text::all_of(self.rows.iter().map(|cited| cited.number));
        match self.rows[..] {
            [] => None,
            [cited] => Some(say!("row-missed", row = cited.number, found, kind, count)),
            _ => Some(say!("rows-missed", rows, found, kind, count)),
        }
    }

    /// The sentence that says why pegs of the colours that `step` speaks of count as missed.
    fn lack(&self, words: Words<'_>, step: &Deduction) -> Option<Text> {
        let colours = BTreeSet::from_iter(
            step.colours()
                .chain(step.premises.iter().map(|it| it.colour())),
        );
        let mut played = self.rows.iter().flat_map(|cited| cited.row.guess.pegs());
        let rows = self.rows.len();
        match played.any(|peg| colours.contains(peg)) {
            _ if self.count == 0 && step.premises.is_empty() => None,
            true => Some(say!("extras-are-missed", rows, kind = words.kind())),
            false => Some(say!(
                "rows-lack",
                kind = words.kind(),
                rows,
                colours = Text::none_of(words.colours(colours))
            )),
        }
    }

    /// What a row has missed is hard to picture, unless that is nothing.
    fn load(&self) -> u8 {
        2 * u8::from(self.count > 0 && !self.rows.is_empty())
    }

    /// The deduction that these pegs leave no room for more of some colours.
    fn capped(&self, known: &Findings, technique: Technique) -> Option<Deduction> {
        let count = self.count.checked_sub(self.group.known(known))?;
        let step = Deduction::new(technique, &self.rows, self.group.capped(known, count))?;
        let step = (step.given(self.group.why_known(known))).with_load(self.load());
        let (this, missed) = (self.clone(), self.group.known_part(known));
        Some(step.explained(move |words, step| {
            let Some(opening) = this.opening(words) else {
                return vec![say!("places-to-spare", count)];
            };
            let copies = words.copies(&missed);
            let known = (!step.premises.is_empty())
                .then(|| say!("missed-is-known", copies, count, kind = words.kind()));
            [opening]
                .into_iter()
                .chain(this.lack(words, step))
                .chain(known)
                .collect()
        }))
    }

    /// The deduction that these pegs cannot be made up without some colours.
    fn filled(&self, known: &Findings, technique: Technique) -> Option<Deduction> {
        let (colour, count) = self.group.needed(known, self.count)?;
        let (limited, conclusions) = match self.group.possible(known) == self.count {
            true => (self.group, self.group.filled(known)),
            false => (self.group.but(colour), vec![Claim::AtLeast(colour, count)]),
        };
        let step = Deduction::new(technique, &self.rows, conclusions)?;
        let step = (step.given(limited.why_no_more(known))).with_load(self.load());
        let (this, left) = (self.clone(), self.group.possible_part(known));
        Some(step.explained(move |words, step| {
            let colours = Text::all_of(words.colours(step.colours()));
            let copies = words.copies(&left);
            match this.opening(words) {
                None => vec![say!("cannot-fill-without", colours)],
                Some(opening) => vec![opening, say!("missed-can-only-be", copies)],
            }
        }))
    }

    fn argue(position: Position<'_>, rows: &[CitedRow], technique: Technique) -> Option<Deduction> {
        let (known, unmatched) = (position.known, Self::new(position.known, rows)?);
        let filled = unmatched.filled(known, technique).filter(position.accepts);
        filled.or_else(|| unmatched.capped(known, technique).filter(position.accepts))
    }
}

/// The colours that are known fill the code, or all that are possible are needed to.
pub(super) fn full_code(position: Position<'_>) -> Option<Deduction> {
    let (known, code) = (position.known, Unmatched::new(position.known, &[])?);
    let full =
        (code.group.known(known) == code.count).then(|| code.capped(known, Technique::NoRoom));
    position.first([full.flatten(), code.filled(known, Technique::OnlyOnesLeft)].into_iter())
}

pub(super) fn little_room(position: Position<'_>) -> Option<Deduction> {
    Unmatched::argue(position, &[], Technique::NoRoom)
}

pub(super) fn leftovers(position: Position<'_>) -> Option<Deduction> {
    (position.rows.iter())
        .find_map(|&cited| Unmatched::argue(position, &[cited], Technique::Leftovers))
}

/// Every two or three of `rows` that have no colour in common, and that each earned something.
fn separate_sets(rows: &[CitedRow]) -> Vec<Vec<CitedRow>> {
    let scored: Vec<CitedRow> = rows.iter().copied().filter(|it| it.marks() > 0).collect();
    let apart = |a: &CitedRow, b: &CitedRow| {
        a.number < b.number && a.row.guess.score(b.row.guess) == Feedback::NOTHING
    };
    let (mut pairs, mut triples) = (Vec::new(), Vec::new());
    for a in &scored {
        for b in scored.iter().filter(|b| apart(a, b)) {
            pairs.push(vec![*a, *b]);
            let thirds = scored.iter().filter(|c| apart(a, c) && apart(b, c));
            triples.extend(thirds.map(|c| vec![*a, *b, *c]));
        }
    }
    [pairs, triples].concat()
}

pub(super) fn separate_rows(position: Position<'_>) -> Option<Deduction> {
    (separate_sets(position.rows).iter())
        .find_map(|rows| Unmatched::argue(position, rows, Technique::SeparateRows))
}
