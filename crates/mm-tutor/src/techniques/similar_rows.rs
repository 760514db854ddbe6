//! The argument from two rows that have much in common: only the rest can explain the difference
//! in their marks.

use super::Position;
use crate::Counted;
use crate::Technique::SimilarRows;
use crate::claim::Claim;
use crate::deduction::{Argument, Deduction};
use crate::group::{Colours, Group, Places};
use crate::knowledge::Knowledge;
use crate::rows::Cited;
use crate::words::Words;
use mm_words::{Place, Text, say};

/// What each of two rows has that the other has not, and how far the first is ahead.
#[derive(Clone, Copy)]
struct Comparison<G> {
    rows: [Cited; 2],
    own: [G; 2],
    lead: i16,
    counted: Counted,
    /// How many pegs each has of its own.
    size: u8,
    /// Says how they differ, given a clause on what that did to the marks.
    difference: fn(Words<'_>, &Self, Text) -> Text,
}

fn by_colours(first: Cited, second: Cited) -> Option<Comparison<Colours>> {
    first.row.feedback.misplaced()?;
    let (a, b) = (first.row.guess, second.row.guess);
    (a.score(b).total() > 0).then(|| Comparison {
        rows: [first, second],
        own: [Colours::beyond(a, b), Colours::beyond(b, a)],
        lead: i16::from(first.marks()) - i16::from(second.marks()),
        counted: Counted::All,
        size: (a.pegs().len() - a.score(b).total()) as u8,
        difference: |words, this, change| {
            let ([first, second], [own, theirs]) = (
                this.rows.map(|it| it.number),
                this.own.map(|it| words.copies(&it)),
            );
            match this.size {
                0 => say!(
                    "rows-same-colours",
                    first,
                    second,
                    kind = words.kind(),
                    change
                ),
                _ => say!("rows-swap-colours", first, second, own, theirs, change),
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
        counted: Counted::Black,
        size: a.pegs().len() as u8 - a.score(b).black(),
        difference: |_, this, change| {
            let [first, second] = this.rows.map(|it| it.number);
            let places = Text::all_of(this.own[0].members().map(|(hole, _)| Place(hole)));
            match this.size {
                0 => say!("rows-are-one-guess", first, second, change),
                count => say!("rows-differ-in", first, second, count, places, change),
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

    fn reason(&self, words: Words<'_>) -> Text {
        let gap = self.lead.unsigned_abs() as u8;
        let marks = if self.counted == Counted::Black {
            words.blacks(gap)
        } else {
            words.marks(gap)
        };
        let way = Text::key(match self.lead {
            0 => "same",
            ..0 => "fewer",
            _ => "more",
        });
        (self.difference)(words, self, say!("score-changes", way, marks))
    }

    /// A lead that is all of the difference is plain to see. Any other takes some counting.
    fn finished(&self, deduction: Deduction) -> Deduction {
        let unexplained = (i16::from(self.size) - self.lead).unsigned_abs() as u8;
        deduction
            .counting(self.counted)
            .straining(2 * unexplained + u8::from(self.size > 1))
    }

    fn deduce(&self, known: &Knowledge) -> Option<Deduction> {
        (self.widest_lead(known) == self.lead).then_some(())?;
        let (this, conclusions) = (
            *self,
            [self.own[0].filled(known), self.own[1].capped(known, 0)].concat(),
        );
        let argument = || Argument::saying(move |words| this.reason(words));
        Deduction::new(
            SimilarRows,
            &self.rows,
            conclusions,
            || self.premises(known),
            argument,
        )
        .map(|it| self.finished(it))
    }

    fn clash(&self, known: &Knowledge) -> Option<Deduction> {
        (self.widest_lead(known) < self.lead).then(|| {
            let this = *self;
            let argument = Argument::direct(move |words, _| {
                vec![this.reason(words), say!("nothing-explains-that")]
            });
            self.finished(Deduction::clash(&self.rows, self.premises(known), argument))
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
