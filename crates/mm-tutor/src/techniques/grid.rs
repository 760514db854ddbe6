//! Arguments from the grid of what each place can hold, with no row.

use mm_core::{Peg, Repeats};
use mm_words::{Place, say};

use super::Position;
use crate::Findings;
use crate::Technique::{NoRoom, OnlyColour, OnlyPlace};
use crate::claim::Claim;
use crate::deduction::Deduction;

/// A place has one colour left, and the rest of the grid does not show that yet.
pub(super) fn only_colour(position: Position<'_>) -> Option<Deduction> {
    let known = position.known;
    position.first(known.places().map(|place| {
        let claim = Claim::Is(place, known.settled(place)?);
        (known.with(&[claim]) != *known).then_some(())?;
        let step = Deduction::new(OnlyColour, &[], vec![claim])?;
        Some(step.given(known.exclusions(place)).because(move |words| {
            say!(
                "others-ruled-out",
                kind = words.kind(),
                place = Place(place)
            )
        }))
    }))
}

/// A colour has only as many places left as it has pegs, so it is in them all.
pub(super) fn only_place(position: Position<'_>) -> Option<Deduction> {
    position.by_colour(|known, colour| {
        let count = known.least(colour);
        (count > 0 && known.places_for(colour).count() == count.into()).then_some(())?;
        let conclusions = known
            .open_places(colour)
            .map(|place| Claim::Is(place, colour));
        let step = Deduction::new(OnlyPlace, &[], conclusions.collect())?;
        let step = step.given([vec![Claim::AtLeast(colour, count)], known.bars(colour)].concat());
        Some(step.because(move |words| say!("places-left", count, colour = words.colour(colour))))
    })
}

/// A colour can have no more pegs than it has places left.
fn room_in_places(known: &Findings, colour: Peg) -> Option<Deduction> {
    let count = known.places_for(colour).count() as u8;
    (count < known.most(colour)).then_some(())?;
    let step = Deduction::new(NoRoom, &[], vec![Claim::AtMost(colour, count)])?;
    let step = step.given(known.bars(colour));
    Some(step.because(move |words| say!("places-left", count, colour = words.colour(colour))))
}

pub(super) fn no_place(position: Position<'_>) -> Option<Deduction> {
    position.by_colour(|known, colour| {
        known.places_for(colour).next().is_none().then_some(())?;
        room_in_places(known, colour)
    })
}

pub(super) fn few_places(position: Position<'_>) -> Option<Deduction> {
    position.by_colour(room_in_places)
}

/// Every copy that a colour can have is placed. Without repeats that goes without saying.
pub(super) fn all_placed(position: Position<'_>) -> Option<Deduction> {
    (position.known.rules.repeats() == Repeats::Allowed).then_some(())?;
    position.by_colour(|known, colour| {
        let limit = Claim::AtMost(colour, known.places_of(colour).count() as u8);
        known.knows(limit).then_some(())?;
        let conclusions = (known.open_places(colour)).map(|place| Claim::IsNot(place, colour));
        let step = Deduction::new(NoRoom, &[], conclusions.collect())?;
        let step = step.given([known.placings(colour), vec![limit]].concat());
        Some(step.because(move |words| say!("all-placed", colour = words.colour(colour))))
    })
}
