//! The argument from a row's white marks: once they are accounted for, each other colour of the
//! row is in place or not in the code.

use std::collections::BTreeSet;

use mm_core::Peg;
use mm_words::{Text, say};

use super::Position;
use crate::Counted;
use crate::Technique::InPlaceOrOut;
use crate::claim::{Claim, copies};
use crate::deduction::{Argument, Deduction};
use crate::group::{Colours, Group, Places};
use crate::knowledge::Knowledge;
use crate::rows::Cited;

/// What one colour of a row can earn.
#[derive(Clone, Copy)]
struct Share {
    colour: Peg,
    places: Places,
    /// The marks that it is known to earn, the most that it can, and the most black ones.
    marks: u8,
    most_marks: u8,
    most_black: u8,
}

fn shares(known: &Knowledge, cited: Cited) -> Vec<Share> {
    let guess = cited.row.guess;
    let share = |(colour, ..): (Peg, u8, u8)| {
        let (places, played) = (Places::of_colour(guess, colour), copies(guess, colour));
        Share {
            colour,
            places,
            marks: known.least(colour).min(played),
            most_marks: known.most(colour).min(played),
            most_black: places.possible(known),
        }
    };
    Colours::of(guess).members(known.rules).map(share).collect()
}

/// The white marks that a row is known to earn, and why.
pub(super) fn known_whites(known: &Knowledge, cited: Cited) -> (u8, Vec<Claim>) {
    let (mut whites, mut why) = (0, Vec::new());
    for share in shares(known, cited)
        .iter()
        .filter(|share| share.marks > share.most_black)
    {
        whites += share.marks - share.most_black;
        why.push(Claim::AtLeast(share.colour, share.marks));
        why.extend(share.places.why_no_more(known));
    }
    (whites, why)
}

/// In a row with no white mark, a colour that the code has no more of than the row has can only be
/// where the row has it.
pub(super) fn nowhere_else(position: Position<'_>) -> Option<Deduction> {
    let (known, start) = (position.known, Knowledge::new(position.known.rules));
    position.by_row(|cited| {
        (cited.row.feedback.white() == 0).then_some(())?;
        let (guess, mut limits, mut conclusions) = (cited.row.guess, Vec::new(), Vec::new());
        for (colour, _, played) in Colours::of(guess).members(known.rules) {
            let limit = Claim::AtMost(colour, known.most(colour));
            let elsewhere = (known.holes_for(colour)).filter(|&hole| guess.pegs()[hole] != colour);
            if known.most(colour) <= played && elsewhere.clone().next().is_some() {
                limits.extend((!start.knows(limit)).then_some(limit));
                conclusions.extend(elsewhere.map(|hole| Claim::IsNot(hole, colour)));
            }
        }
        Deduction::new(
            InPlaceOrOut,
            &[cited],
            conclusions,
            || limits,
            || {
                Argument::direct(move |words, step| {
                    let colours: BTreeSet<Peg> = step
                        .conclusions
                        .iter()
                        .map(|claim| claim.colour())
                        .collect();
                    let colours = Text::any_of(words.colours(colours));
                    vec![say!(
                        "would-be-white",
                        row = cited.number,
                        terms = words.terms(),
                        colours
                    )]
                })
            },
        )
        .map(|it| it.counting(Counted::White))
    })
}

pub(super) fn in_place_or_out(position: Position<'_>) -> Option<Deduction> {
    let known = position.known;
    position.rows.iter().find_map(|&cited| {
        let (whites, why) = known_whites(known, cited);
        (whites == cited.row.feedback.white()).then_some(())?;
        position.first(shares(known, cited).into_iter().map(|share| {
            let (colour, most_marks) = (share.colour, share.most_black.max(share.marks));
            let mut own = share.places.why_no_more(known);
            let is_in =
                share.marks >= share.most_black && share.places.known(known) < share.most_black;
            let conclusions = if is_in {
                own.push(Claim::AtLeast(colour, share.marks));
                share.places.filled(known)
            } else {
                Vec::from_iter(
                    (most_marks < share.most_marks).then_some(Claim::AtMost(colour, most_marks)),
                )
            };
            let (premises, marks) = ([&why[..], &own].concat(), share.marks);
            Deduction::new(
                InPlaceOrOut,
                &[cited],
                conclusions,
                || premises,
                || {
                    Argument::direct(move |words, _| {
                        let (row, is_used_up) = (cited.number, whites > 0);
                        let used_up =
                            is_used_up.then(|| say!("uses-up", row, marks = words.whites(whites)));
                        let (terms, colour) = (words.terms(), words.colour(colour));
                        let rest = match is_in {
                            true => say!(
                                "must-be-black",
                                row,
                                is_used_up,
                                terms,
                                colour,
                                marks = words.marks(marks)
                            ),
                            false => say!("not-misplaced", row, is_used_up, terms, colour),
                        };
                        used_up.into_iter().chain([rest]).collect()
                    })
                },
            )
            .map(|it| it.counting(Counted::White).straining(2 * whites))
        }))
    })
}
