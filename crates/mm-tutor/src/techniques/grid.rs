//! Arguments from the grid of what each hole can hold, with no row.

use mm_core::{Peg, Repeats};
use mm_words::{Place, say};

use super::Position;
use crate::Technique::{NoRoom, OnlyColour, OnlyPlace};
use crate::claim::Claim;
use crate::deduction::{Argument, Deduction};
use crate::knowledge::Knowledge;

/// Why `colour` is in none of the holes that it is barred from.
pub(super) fn bars(known: &Knowledge, colour: Peg) -> Vec<Claim> {
    let barred = known.holes().filter(|&hole| !known.can_be(hole, colour));
    barred.map(|hole| known.why_not(hole, colour)).collect()
}

/// Why `hole` holds none of the colours that are barred from it.
pub(super) fn exclusions(known: &Knowledge, hole: usize) -> Vec<Claim> {
    let barred = known
        .rules
        .palette()
        .filter(|&colour| !known.can_be(hole, colour));
    barred.map(|colour| Claim::IsNot(hole, colour)).collect()
}

/// A hole has one colour left, and the rest of the grid does not show that yet.
pub(super) fn only_colour(position: Position<'_>) -> Option<Deduction> {
    let known = position.known;
    position.first(known.holes().map(|hole| {
        let claim = Claim::Is(hole, known.settled(hole)?);
        (known.with(&[claim]) != *known).then_some(())?;
        Deduction::new(
            OnlyColour,
            &[],
            vec![claim],
            || exclusions(known, hole),
            || {
                Argument::saying(move |words| {
                    say!("others-ruled-out", kind = words.kind(), place = Place(hole))
                })
            },
        )
    }))
}

pub(super) fn only_place(position: Position<'_>) -> Option<Deduction> {
    let known = position.known;
    position.first(known.rules.palette().map(|colour| {
        let count = known.least(colour);
        (count > 0 && known.holes_for(colour).count() == count.into()).then_some(())?;
        let open = known
            .holes_for(colour)
            .filter(|&hole| !known.is(hole, colour));
        let present = Claim::AtLeast(colour, count);
        let premises = || [vec![present], bars(known, colour)].concat();
        let conclusions = open.map(|hole| Claim::Is(hole, colour)).collect();
        Deduction::new(OnlyPlace, &[], conclusions, premises, || {
            Argument::saying(move |words| say!("places-left", count, colour = words.colour(colour)))
        })
    }))
}

fn room_in_holes(known: &Knowledge, colour: Peg) -> Option<Deduction> {
    let room = known.holes_for(colour).count() as u8;
    let conclusions = (room < known.most(colour)).then_some(Claim::AtMost(colour, room))?;
    Deduction::new(
        NoRoom,
        &[],
        vec![conclusions],
        || bars(known, colour),
        || {
            Argument::saying(move |words| {
                say!("places-left", count = room, colour = words.colour(colour))
            })
        },
    )
}

pub(super) fn no_place(position: Position<'_>) -> Option<Deduction> {
    let known = position.known;
    let placeless = known
        .rules
        .palette()
        .filter(|&colour| known.holes_for(colour).next().is_none());
    position.first(placeless.map(|colour| room_in_holes(known, colour)))
}

pub(super) fn few_places(position: Position<'_>) -> Option<Deduction> {
    let known = position.known;
    position.first(
        known
            .rules
            .palette()
            .map(|colour| room_in_holes(known, colour)),
    )
}

/// Every copy that a colour can have is placed. Without repeats that goes without saying.
pub(super) fn all_placed(position: Position<'_>) -> Option<Deduction> {
    let known = position.known;
    let colours = known
        .rules
        .palette()
        .filter(|_| known.rules.repeats() == Repeats::Allowed);
    position.first(colours.map(|colour| {
        let limit = Claim::AtMost(colour, known.holes_of(colour).count() as u8);
        known.knows(limit).then_some(())?;
        let others = known
            .holes_for(colour)
            .filter(|&hole| !known.is(hole, colour));
        let placed = known.holes_of(colour).map(|hole| Claim::Is(hole, colour));
        let conclusions = others.map(|hole| Claim::IsNot(hole, colour)).collect();
        Deduction::new(
            NoRoom,
            &[],
            conclusions,
            || placed.chain([limit]).collect(),
            || Argument::saying(move |words| say!("all-placed", colour = words.colour(colour))),
        )
    }))
}
