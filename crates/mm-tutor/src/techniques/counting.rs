//! Arguments from the number of pegs in a code: those that some rows did not match have to be
//! something else.

use mm_core::Feedback;
use mm_words::{Text, say};

use super::Position;
use crate::Technique;
use crate::claim::Claim;
use crate::deduction::{Argument, Deduction};
use crate::group::{Colours, Group};
use crate::knowledge::Knowledge;
use crate::rows::Cited;
use crate::words::Words;

/// The pegs of the secret that some rows, with no colour in common, did not match.
#[derive(Clone)]
pub(super) struct Unmatched {
    rows: Vec<Cited>,
    pub(super) group: Colours,
    pub(super) count: u8,
}

impl Unmatched {
    /// `None` if the rows have more marks than there are pegs.
    pub(super) fn new(known: &Knowledge, rows: &[Cited]) -> Option<Self> {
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
        match self.rows[..] {
            [] => None,
            [cited] => Some(say!("row-missed", row = cited.number, found, kind, count)),
            _ => Some(say!(
                "rows-missed",
                rows = Text::all_of(self.rows.iter().map(|cited| cited.number)),
                found,
                kind,
                count
            )),
        }
    }

    /// The sentence that says why a limit on what was missed is one on the colours of `step`.
    fn lack(&self, words: Words<'_>, step: &Deduction) -> Option<Text> {
        let colours = || step.conclusions.iter().map(|claim| claim.colour());
        let is_played = |colour| {
            self.rows
                .iter()
                .any(|cited| cited.row.guess.pegs().contains(&colour))
        };
        (self.count > 0 && !colours().any(is_played)).then(|| {
            say!(
                "rows-lack",
                rows = self.rows.len(),
                colours = Text::none_of(words.colours(colours()))
            )
        })
    }

    /// What a row has missed is hard to picture, unless that is nothing.
    fn strain(&self) -> u8 {
        2 * u8::from(self.count > 0 && !self.rows.is_empty())
    }

    /// The deduction that these pegs leave no room for more of some colours.
    fn capped(&self, known: &Knowledge, technique: Technique) -> Option<Deduction> {
        let spare = self.count.checked_sub(self.group.known(known))?;
        let conclusions = self.group.capped(known, spare);
        Deduction::new(
            technique,
            &self.rows,
            conclusions,
            || self.group.why_known(known),
            || {
                let (this, missed) = (self.clone(), self.group.known_part(known));
                Argument::direct(move |words, step| match this.opening(words) {
                    None => vec![say!("places-to-spare", count = spare)],
                    Some(opening) if step.premises.is_empty() => [opening]
                        .into_iter()
                        .chain(this.lack(words, step))
                        .collect(),
                    Some(opening) => vec![
                        opening,
                        say!(
                            "missed-is-known",
                            copies = words.copies(&missed),
                            count = spare
                        ),
                    ],
                })
            },
        )
        .map(|it| it.straining(self.strain()))
    }

    /// The deduction that these pegs cannot be made up without some colours.
    fn filled(&self, known: &Knowledge, technique: Technique) -> Option<Deduction> {
        let (colour, count) = self.group.needed(known, self.count)?;
        let (limited, conclusions) = match self.group.possible(known) == self.count {
            true => (self.group, self.group.filled(known)),
            false => (self.group.but(colour), vec![Claim::AtLeast(colour, count)]),
        };
        Deduction::new(
            technique,
            &self.rows,
            conclusions,
            || limited.why_no_more(known),
            || {
                let (this, left) = (self.clone(), self.group.possible_part(known));
                Argument::direct(move |words, step| {
                    let colours =
                        Text::all_of(words.colours(step.conclusions.iter().map(|it| it.colour())));
                    match this.opening(words) {
                        None => vec![say!("cannot-fill-without", colours)],
                        Some(opening) => vec![
                            opening,
                            say!("missed-can-only-be", copies = words.copies(&left)),
                        ],
                    }
                })
            },
        )
        .map(|it| it.straining(self.strain()))
    }

    fn argue(position: Position<'_>, rows: &[Cited], technique: Technique) -> Option<Deduction> {
        let (known, unmatched) = (position.known, Self::new(position.known, rows)?);
        position.first(
            [Self::filled, Self::capped]
                .iter()
                .map(|argue| argue(&unmatched, known, technique)),
        )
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
pub(super) fn separate_sets(rows: &[Cited]) -> Vec<Vec<Cited>> {
    let scored: Vec<Cited> = rows
        .iter()
        .copied()
        .filter(|cited| cited.marks() > 0)
        .collect();
    let apart = |a: &Cited, b: &Cited| {
        a.number < b.number && a.row.guess.score(b.row.guess) == Feedback::NOTHING
    };
    let (mut pairs, mut triples) = (Vec::new(), Vec::new());
    for a in &scored {
        for b in scored.iter().filter(|b| apart(a, b)) {
            pairs.push(vec![*a, *b]);
            triples.extend(
                (scored.iter().filter(|c| apart(a, c) && apart(b, c))).map(|c| vec![*a, *b, *c]),
            );
        }
    }
    [pairs, triples].concat()
}

pub(super) fn separate_rows(position: Position<'_>) -> Option<Deduction> {
    (separate_sets(position.rows).iter())
        .find_map(|rows| Unmatched::argue(position, rows, Technique::SeparateRows))
}
