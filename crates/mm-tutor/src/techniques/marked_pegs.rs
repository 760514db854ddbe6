//! Arguments from a row in which each peg has its own mark. Between them, they say all that it does.

use mm_core::{Mark, Peg};
use mm_words::{Place, Text, say};

use super::Position;
use crate::Counted;
use crate::Technique::{AccountedFor, OnlyOnesLeft};
use crate::claim::Claim;
use crate::deduction::{Argument, Deduction};
use crate::knowledge::Knowledge;
use crate::rows::Cited;

/// The places of a row in which `colour` has earned `mark`.
fn places(cited: Cited, colour: Peg, mark: Option<Mark>) -> Vec<usize> {
    let pegs = cited
        .row
        .guess
        .pegs()
        .iter()
        .zip(cited.row.feedback.places().into_iter().flatten());
    pegs.enumerate()
        .filter(|&(_, (&peg, earned))| (peg, earned) == (colour, mark))
        .map(|(place, _)| place)
        .collect()
}

/// What follows from the pegs of `colour` that have earned `mark`.
fn argue(known: &Knowledge, cited: Cited, colour: Peg, mark: Option<Mark>) -> Option<Deduction> {
    let own = Some(places(cited, colour, mark)).filter(|own| !own.is_empty())?;
    let marked: u8 = [Mark::Black, Mark::White]
        .map(|it| places(cited, colour, Some(it)).len() as u8)
        .iter()
        .sum();
    let elsewhere = own.iter().map(|&place| Claim::IsNot(place, colour));
    let (technique, counted, mut conclusions): (_, _, Vec<Claim>) = match mark {
        Some(Mark::Black) => (
            OnlyOnesLeft,
            Counted::Black,
            own.iter().map(|&place| Claim::Is(place, colour)).collect(),
        ),
        Some(Mark::White) => (
            OnlyOnesLeft,
            Counted::White,
            elsewhere.chain([Claim::AtLeast(colour, marked)]).collect(),
        ),
        None if marked == 0 => (AccountedFor, Counted::All, vec![Claim::AtMost(colour, 0)]),
        None => (
            AccountedFor,
            Counted::All,
            elsewhere.chain([Claim::AtMost(colour, marked)]).collect(),
        ),
    };
    conclusions.retain(|&claim| !known.knows(claim));
    let reason = || {
        Argument::saying(move |words| {
            let (row, colour, count) = (cited.number, words.colour(colour), own.len());
            let (places, [black, white]) = (
                Text::all_of(own.iter().map(|&place| Place(place))),
                words.terms().marks_text(),
            );
            match mark {
                Some(Mark::Black) => {
                    say!("peg-is-marked", row, colour, count, places, mark = black)
                }
                Some(Mark::White) => {
                    say!("peg-is-marked", row, colour, count, places, mark = white).then(
                        (usize::from(marked) > count)
                            .then(|| say!("so-many-are-marked", count = marked)),
                    )
                }
                None if marked == 0 => say!("peg-is-unmarked", row, colour),
                None => say!("peg-is-spare", row, colour, count, places),
            }
        })
    };
    if let Some(denial) = conclusions
        .iter()
        .map(|claim| claim.opposite())
        .find(|&denial| known.knows(denial))
    {
        return Some(Deduction::clash(&[cited], vec![denial], reason()).counting(counted));
    }
    Deduction::new(technique, &[cited], conclusions, Vec::new, reason)
        .map(|it| it.counting(counted))
}

pub(super) fn find(position: Position<'_>) -> Option<Deduction> {
    let of_row = |cited: Cited| {
        [Some(Mark::Black), None, Some(Mark::White)]
            .into_iter()
            .flat_map(move |mark| {
                position
                    .known
                    .rules
                    .palette()
                    .map(move |colour| argue(position.known, cited, colour, mark))
            })
    };
    position.first(position.rows.iter().copied().flat_map(of_row))
}
