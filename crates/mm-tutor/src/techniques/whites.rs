//! The argument from a row's white marks: once they are accounted for, each other colour of the
//! row is in place or not in the code.

use mm_core::Peg;

use super::Position;
use crate::Technique::InPlaceOrOut;
use crate::claim::{Claim, copies};
use crate::deduction::Deduction;
use crate::group::{Colours, Group, Places};
use crate::knowledge::Knowledge;
use crate::rows::Cited;
use crate::words::{Words, capital};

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

fn opening(words: &Words<'_>, cited: Cited, why: &[Claim]) -> String {
    let white = cited.row.feedback.white();
    let earned = format!(
        "{} earned {}",
        capital(&words.row(cited)),
        words.whites(white)
    );
    let (colour, them) = (words.colour_word(), if white == 1 { "it" } else { "them" });
    match white {
        0 => format!("{earned}, so each {colour} in it is either in place or not in the code"),
        _ => format!(
            "{earned}. {}, which accounts for {them}. So nothing else in that row is a right {colour} in a wrong place",
            capital(&words.claims(why))
        ),
    }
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
            move |words, step| {
                let (opening, so) = (opening(words, cited, &[]), words.claims(&step.conclusions));
                match &step.premises[..] {
                    [] => format!("{opening}. So {so}."),
                    limits => format!(
 "{} earned {}. {}, and one in a place where the row has another {} would bring {}, so {so}.",
 capital(&words.row(cited)), words.whites(0), capital(&words.claims(limits)), words.colour_word(), words.whites(1)),
                }
            },
        )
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
            let conclusions = if share.marks >= share.most_black
                && share.places.known(known) < share.most_black
            {
                own.push(Claim::AtLeast(colour, share.marks));
                share.places.filled(known)
            } else {
                Vec::from_iter(
                    (most_marks < share.most_marks).then_some(Claim::AtMost(colour, most_marks)),
                )
            };
            let (premises, why) = ([&why[..], &own].concat(), why.clone());
            own.retain(|claim| !why.contains(claim));
            Deduction::new(
                InPlaceOrOut,
                &[cited],
                conclusions,
                || premises,
                move |words, step| {
                    let (opening, so) =
                        (opening(words, cited, &why), words.claims(&step.conclusions));
                    match &own[..] {
                        [] => format!("{opening}, and so {so}."),
                        _ => format!("{opening}. {}, so {so}.", capital(&words.claims(&own))),
                    }
                },
            )
        }))
    })
}
