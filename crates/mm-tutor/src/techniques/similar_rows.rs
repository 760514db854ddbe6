//! The argument from two rows that have much in common: only the rest can explain the difference
//! in their marks.

use std::cmp::Ordering;

use mm_core::RowNumber;
use mm_words::{Place, Text, say};

use super::Position;
use crate::Technique::SimilarRows;
use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::group::{Colours, Group, Places};
use crate::rows::CitedRow;
use crate::words::Words;
use crate::{Counted, Findings};

/// What each of two rows has that the other has not, and how far the first is ahead.
#[derive(Clone, Copy)]
struct Comparison<G> {
    rows: [CitedRow; 2],
    own: [G; 2],
    lead: i16,
    counted: Counted,
    /// How many pegs each has of its own.
    size: u8,
    /// Names the pegs that one row has of its own.
    name: fn(Words<'_>, &G, RowNumber) -> Text,
    /// Says how they differ, given a clause on what that did to the marks.
    difference: fn(Words<'_>, &Self, Text) -> Text,
}

fn by_colours(first: CitedRow, second: CitedRow) -> Option<Comparison<Colours>> {
    first.row.feedback.misplaced()?;
    let (a, b) = (first.row.guess, second.row.guess);
    (a.score(b).total() > 0).then(|| Comparison {
        rows: [first, second],
        own: [Colours::beyond(a, b), Colours::beyond(b, a)],
        lead: i16::from(first.marks()) - i16::from(second.marks()),
        counted: Counted::All,
        size: (a.pegs().len() - a.score(b).total()) as u8,
        name: |words, own, row| say!("own-colours", row, copies = words.copies(own)),
        difference: |words, this, change| {
            let [first, second] = this.rows.map(|it| it.number);
            let [own, theirs] = this.own.map(|it| words.copies(&it));
            let kind = words.kind();
            match this.size {
                0 => say!("rows-same-colours", first, second, kind, change),
                _ => say!(
                    "rows-swap-colours",
                    first,
                    second,
                    own,
                    theirs,
                    kind,
                    change
                ),
            }
        },
    })
}

fn by_places(first: CitedRow, second: CitedRow) -> Option<Comparison<Places>> {
    let (a, b) = (first.row.guess, second.row.guess);
    (a.score(b).black() > 0).then(|| Comparison {
        rows: [first, second],
        own: [Places::beyond(a, b), Places::beyond(b, a)],
        lead: i16::from(first.black()) - i16::from(second.black()),
        counted: Counted::Black,
        size: a.pegs().len() as u8 - a.score(b).black(),
        name: |_, own, row| {
            let places = Vec::from_iter(own.members().map(|(place, _)| Place(place)));
            say!(
                "own-places",
                row,
                count = places.len(),
                places = Text::all_of(places)
            )
        },
        difference: |_, this, change| {
            let [first, second] = this.rows.map(|it| it.number);
            let places = Text::all_of(this.own[0].members().map(|(place, _)| Place(place)));
            match this.size {
                0 => say!("rows-are-one-guess", first, second, change),
                count => say!("rows-differ-in", first, second, count, places, change),
            }
        },
    })
}

impl<G: Group> Comparison<G> {
    fn reason(&self, words: Words<'_>) -> Text {
        let marks = words.counted(self.counted, self.lead.unsigned_abs() as u8);
        let way = Text::key(match self.lead {
            0 if self.counted == Counted::All => "same-total",
            0 => "same",
            ..0 => "fewer",
            _ => "more",
        });
        (self.difference)(
            words,
            self,
            say!("score-changes", way, marks, terms = words.terms()),
        )
    }

    /// The sum that leads from the difference to the conclusions of `step`, where the first row's
    /// own pegs can earn at `most` so much, and the second's earn at `least` so much.
    fn sum(&self, words: Words<'_>, step: &Deduction, (most, least): (u8, u8)) -> Vec<Text> {
        let [first, second] =
            [0, 1].map(|it| (self.name)(words, &self.own[it], self.rows[it].number));
        let [gain, loss] = [most, least].map(|count| words.counted(self.counted, count));
        let (can_gain, has_lost) = (most > 0, least > 0);
        if step.is_clash() {
            let bounds = [
                (most < self.size)
                    .then(|| say!("own-pegs-earn-at-most", pegs = &first, gain, can_gain)),
                has_lost.then(|| say!("own-pegs-earn-at-least", pegs = &second, loss)),
            ];
            let bounds = bounds.into_iter().flatten().map(Text::into_sentence);
            return Vec::from_iter(bounds.chain([say!("nothing-explains-that")]));
        }
        let is_filling = |claim: &Claim| matches!(claim, Claim::Is(..) | Claim::AtLeast(..));
        let filling = (has_lost && step.conclusions.iter().any(is_filling)).then(|| {
            let bound = say!("own-pegs-earn-at-least", pegs = &second, loss);
            say!("so-own-pegs-must-earn", bound, pegs = &first, gain)
        });
        let capping =
            (!step.premises.is_empty() && !step.conclusions.iter().all(is_filling)).then(|| {
                let bound = say!("own-pegs-earn-at-most", pegs = &first, gain, can_gain);
                say!(
                    "so-own-pegs-earn-only",
                    bound,
                    pegs = &second,
                    loss,
                    has_lost
                )
            });
        Vec::from_iter(filling.into_iter().chain(capping).map(Text::into_sentence))
    }

    fn deduce(self, known: &Findings) -> Option<Deduction> {
        let [own, theirs] = self.own;
        let bounds = (own.possible(known), theirs.known(known));
        let step = match (i16::from(bounds.0) - i16::from(bounds.1)).cmp(&self.lead) {
            Ordering::Greater => return None,
            Ordering::Equal => {
                let conclusions = [own.filled(known), theirs.capped(known, 0)].concat();
                Deduction::new(SimilarRows, &self.rows, conclusions)?
            }
            Ordering::Less => Deduction::clash(&self.rows),
        };
        let step = step.explained(move |words, step| {
            [vec![self.reason(words)], self.sum(words, step, bounds)].concat()
        });
        let premises = [own.why_no_more(known), theirs.why_known(known)].concat();
        // A lead that is all of the difference is plain to see. Any other takes some counting.
        let unexplained = (i16::from(self.size) - self.lead).unsigned_abs() as u8;
        let step = step.given(premises).counting(self.counted);
        Some(step.with_load(2 * unexplained + u8::from(self.size > 1)))
    }
}

pub(super) fn find(position: Position<'_>) -> Option<Deduction> {
    let (known, rows) = (position.known, position.rows);
    let pairs = rows.iter().flat_map(|&a| rows.iter().map(move |&b| (a, b)));
    let pairs = pairs.filter(|(first, second)| first.number != second.number);
    position.first(pairs.flat_map(|(first, second)| {
        [
            by_colours(first, second).and_then(|rows| rows.deduce(known)),
            by_places(first, second).and_then(|rows| rows.deduce(known)),
        ]
    }))
}
