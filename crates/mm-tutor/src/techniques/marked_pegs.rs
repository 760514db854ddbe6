//! Arguments from a row in which each peg has its own mark. Between them, they say all that it does.

use std::collections::BTreeSet;

use mm_core::{Mark, Peg};
use mm_words::{Place, Text, say};

use super::Position;
use crate::Technique::{AccountedFor, OnlyOnesLeft};
use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::rows::CitedRow;
use crate::{Counted, Findings};

/// The places of a row in which `colour` has earned `mark`.
fn places(cited: CitedRow, colour: Peg, mark: Option<Mark>) -> Vec<usize> {
    let marks = cited.row.feedback.places().into_iter().flatten();
    let pegs = cited.row.guess.pegs().iter().copied().zip(marks);
    let matching = pegs.enumerate().filter(|&(_, it)| it == (colour, mark));
    matching.map(|(place, _)| place).collect()
}

/// What follows from the pegs of `colour` that have earned `mark`.
fn argue(known: &Findings, cited: CitedRow, colour: Peg, mark: Option<Mark>) -> Option<Deduction> {
    let own = Some(places(cited, colour, mark)).filter(|own| !own.is_empty())?;
    let count_of = |mark: Mark| places(cited, colour, Some(mark)).len() as u8;
    let marked = count_of(Mark::Black) + count_of(Mark::White);
    let elsewhere = own.iter().map(|&place| Claim::IsNot(place, colour));
    let mut conclusions: Vec<Claim> = match mark {
        Some(Mark::Black) => own.iter().map(|&place| Claim::Is(place, colour)).collect(),
        Some(Mark::White) => elsewhere.chain([Claim::AtLeast(colour, marked)]).collect(),
        None if marked == 0 => vec![Claim::AtMost(colour, 0)],
        None => elsewhere.chain([Claim::AtMost(colour, marked)]).collect(),
    };
    conclusions.retain(|&claim| !known.knows(claim));
    let (technique, counted) = match mark {
        Some(Mark::Black) => (OnlyOnesLeft, Counted::Black),
        Some(Mark::White) => (OnlyOnesLeft, Counted::White),
        None => (AccountedFor, Counted::All),
    };
    let mut denials = conclusions.iter().map(|claim| claim.opposite());
    let step = match denials.find(|&denial| known.knows(denial)) {
        Some(denial) => Deduction::clash(&[cited]).given(vec![denial]),
        None => Deduction::new(technique, &[cited], conclusions)?,
    };
    Some(step.counting(counted).because(move |words| {
        let (row, colour, count) = (cited.number, words.colour(colour), own.len());
        let places = Text::all_of(own.iter().map(|&place| Place(place)));
        let [black, white] = words.terms().marks();
        match mark {
            Some(Mark::Black) => say!("peg-is-marked", row, colour, count, places, mark = black),
            Some(Mark::White) => {
                let has_more = usize::from(marked) > count;
                say!("peg-is-marked", row, colour, count, places, mark = white)
                    .then(has_more.then(|| say!("so-many-are-marked", count = marked)))
            }
            None if marked == 0 => say!("peg-is-unmarked", row, colour),
            None => say!("peg-is-spare", row, colour, count, places),
        }
    }))
}

/// What follows from all the black pegs of a row at once, or from all its colours that have no
/// mark, if that is of several colours and clashes with nothing.
fn together(known: &Findings, cited: CitedRow, mark: Option<Mark>) -> Option<Deduction> {
    let each = known
        .rules
        .palette()
        .filter_map(|colour| argue(known, cited, colour, mark));
    let is_plain = |claim: &Claim| matches!(claim, Claim::Is(..) | Claim::AtMost(_, 0));
    let each = Vec::from_iter(each.filter(|it| it.conclusions.iter().all(is_plain)));
    (each.len() > 1 && !each.iter().any(Deduction::is_clash)).then_some(())?;
    let conclusions = Vec::from_iter(each.iter().flat_map(|it| it.conclusions.clone()));
    let step = Deduction::new(each[0].technique, &[cited], conclusions)?.counting(each[0].counted);
    Some(step.explained(move |words, step| {
        let (row, colours) = (cited.number, BTreeSet::from_iter(step.colours()));
        let colours = Text::all_of(words.colours(colours));
        vec![say!(
            "pegs-are-marked-alike",
            row,
            colours,
            is_black = mark.is_some(),
            terms = words.terms()
        )]
    }))
}

pub(super) fn find(position: Position<'_>) -> Option<Deduction> {
    position.rows.iter().find_map(|&cited| {
        let at_once = [Some(Mark::Black), None].map(|mark| together(position.known, cited, mark));
        if let Some(step) = position.first(at_once.into_iter()) {
            return Some(step);
        }
        let mut marks = [Some(Mark::Black), None, Some(Mark::White)].into_iter();
        marks.find_map(|mark| position.by_colour(|known, colour| argue(known, cited, colour, mark)))
    })
}
