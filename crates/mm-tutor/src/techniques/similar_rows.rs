//! The argument from two rows that have much in common: only the rest can explain the difference
//! in their marks.

use super::Position;
use crate::Technique::SimilarRows;
use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::group::{Colours, Group, Places};
use crate::knowledge::Knowledge;
use crate::rows::Cited;
use crate::words::{Words, capital, number, some};

/// What each of two rows has that the other has not, and how far the first is ahead.
#[derive(Clone, Copy)]
struct Comparison<G> {
    rows: [Cited; 2],
    own: [G; 2],
    lead: i16,
    /// What the lead is counted in.
    unit: fn(&Words<'_>) -> &'static str,
    /// Says how they differ.
    opening: fn(&Words<'_>, &Self) -> String,
}

fn by_colours(first: Cited, second: Cited) -> Option<Comparison<Colours>> {
    let (a, b) = (first.row.guess, second.row.guess);
    (a.score(b).total() > 0).then(|| Comparison {
        rows: [first, second],
        own: [Colours::beyond(a, b), Colours::beyond(b, a)],
        lead: i16::from(first.marks()) - i16::from(second.marks()),
        unit: |_| "mark",
        opening: |words, Comparison { rows: [first, second], own, .. }| {
            let earned = format!("{}, and {}", capital(&words.earned(*first)), words.earned(*second));
            match own.map(|own| words.colours(&own)) {
                [own, _] if own.is_empty() => format!("{earned}. They have the same {}s", words.colour_word()),
                [own, others] => format!(
                    "{earned}. Order aside, they differ only in that row {} has {own} where row {} has {others}",
                    first.number, second.number
                ),
            }
        },
    })
}

fn by_places(first: Cited, second: Cited) -> Option<Comparison<Places>> {
    let (a, b) = (first.row.guess, second.row.guess);
    (a.score(b).black() > 0).then(|| Comparison {
        rows: [first, second],
        own: [Places::beyond(a, b), Places::beyond(b, a)],
        lead: i16::from(first.black()) - i16::from(second.black()),
        unit: |words| words.0.terms().marks()[0],
        opening: |words,
                  Comparison {
                      rows: [first, second],
                      own,
                      ..
                  }| {
            let in_place = format!(
                "{}, and {}",
                capital(&words.in_place(*first)),
                words.in_place(*second)
            );
            match own[0].members().next() {
                None => format!("{in_place}. They are the same guess"),
                Some(_) => format!("{in_place}. They differ only in {}", words.places(&own[0])),
            }
        },
    })
}

impl<G: Group> Comparison<G> {
    /// The most that the first can be ahead.
    fn widest_lead(&self, known: &Knowledge) -> i16 {
        i16::from(self.own[0].possible(known)) - i16::from(self.own[1].known(known))
    }

    fn premises(&self, known: &Knowledge) -> Vec<Claim> {
        [self.own[0].why_no_more(known), self.own[1].why_known(known)].concat()
    }

    /// The opening, and the most and the least that each row can earn where they differ.
    fn bounds(&self, known: &Knowledge) -> impl Fn(&Words<'_>, &Deduction) -> String + use<G> {
        let (this, [first, second]) = (*self, self.rows.map(|cited| cited.number));
        let (most, least) = (self.own[0].possible(known), self.own[1].known(known));
        move |words, step| {
            let opening = (this.opening)(words, &this);
            let first = match most {
                0 => format!("row {first} earns nothing there"),
                _ => format!("row {first} earns at most {} there", number(most)),
            };
            let second = match least {
                0 => String::new(),
                _ => format!(", and row {second} at least {}", number(least)),
            };
            match &step.premises[..] {
                [] => opening,
                premises => format!(
                    "{opening}. {}, so {first}{second}",
                    capital(&words.claims(premises))
                ),
            }
        }
    }

    fn deduce(&self, known: &Knowledge) -> Option<Deduction> {
        (self.widest_lead(known) == self.lead).then_some(())?;
        let conclusions = [self.own[0].filled(known), self.own[1].capped(known, 0)].concat();
        let (bounds, [first, second], lead) = (
            self.bounds(known),
            self.rows.map(|cited| cited.number),
            self.lead,
        );
        let (gains, stays) = (
            !self.own[0].filled(known).is_empty(),
            !self.own[1].capped(known, 0).is_empty(),
        );
        let unit = self.unit;
        let more = if self.own[1].known(known) > 0 {
            " more"
        } else {
            ""
        };
        Deduction::new(
            SimilarRows,
            &self.rows,
            conclusions,
            || self.premises(known),
            move |words, step| {
                let gap = some(lead.unsigned_abs() as u8, unit(words));
                let aim = match lead {
                    0 => "For the two to be level".to_owned(),
                    ..0 => format!("For row {first} to be only {gap} behind"),
                    _ => format!("For row {first} to be {gap} ahead"),
                };
                let means = match (gains, stays) {
                    (true, true) => format!(
                        "row {first} must score with all that it can where they differ, and row {second} with nothing{more}"
                    ),
                    (true, false) => {
                        format!("row {first} must score with all that it can where they differ")
                    }
                    (false, _) => format!("row {second} must earn nothing{more} where they differ"),
                };
                format!(
                    "{}. {aim}, {means}, so {}.",
                    bounds(words, step),
                    words.claims(&step.conclusions)
                )
            },
        )
    }

    fn clash(&self, known: &Knowledge) -> Option<Deduction> {
        (self.widest_lead(known) < self.lead).then(|| {
            let (bounds, first) = (self.bounds(known), self.rows[0].number);
            Deduction::clash(&self.rows, self.premises(known), move |words, step| {
                format!(
                    "{}. That is not enough to explain the marks of row {first}.",
                    bounds(words, step)
                )
            })
        })
    }
}

pub(super) fn find(position: Position<'_>) -> Option<Deduction> {
    let (known, rows) = (position.known, position.rows);
    let pairs = rows.iter().flat_map(|&a| {
        rows.iter()
            .filter(move |b| b.number != a.number)
            .map(move |&b| (a, b))
    });
    position.first(pairs.flat_map(|(first, second)| {
        [
            by_colours(first, second)
                .and_then(|rows| rows.clash(known).or_else(|| rows.deduce(known))),
            by_places(first, second)
                .and_then(|rows| rows.clash(known).or_else(|| rows.deduce(known))),
        ]
    }))
}
