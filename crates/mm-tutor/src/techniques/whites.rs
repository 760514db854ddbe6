//! The argument from a row's white marks: once they are accounted for, each other colour of the
//! row is in place or not in the code.

use std::collections::BTreeSet;

use mm_core::Peg;
use mm_words::{Text, say};

use super::Position;
use crate::Technique::InPlaceOrOut;
use crate::claim::{Claim, copies};
use crate::deduction::Deduction;
use crate::group::{Colours, Group, Places};
use crate::rows::CitedRow;
use crate::{Counted, Findings};

/// What one colour of a row can earn.
#[derive(Clone, Copy)]
struct ColourMarks {
    colour: Peg,
    places: Places,
    /// The marks that it is known to earn, the most that it can, and the most black ones.
    marks: u8,
    most_marks: u8,
    most_black: u8,
}

fn by_colour(known: &Findings, cited: CitedRow) -> Vec<ColourMarks> {
    let guess = cited.row.guess;
    let own = |(colour, ..): (Peg, u8, u8)| {
        let (places, played) = (Places::of_colour(guess, colour), copies(guess, colour));
        ColourMarks {
            colour,
            places,
            marks: known.least(colour).min(played),
            most_marks: known.most(colour).min(played),
            most_black: places.possible(known),
        }
    };
    Colours::of(guess).members(known.rules).map(own).collect()
}

/// The white marks that a row is known to earn, and why.
pub(super) fn known_whites(known: &Findings, cited: CitedRow) -> (u8, Vec<Claim>) {
    let (mut whites, mut why) = (0, Vec::new());
    for own in by_colour(known, cited) {
        if own.marks > own.most_black {
            whites += own.marks - own.most_black;
            why.push(Claim::AtLeast(own.colour, own.marks));
            why.extend(own.places.why_no_more(known));
        }
    }
    (whites, why)
}

/// In a row with no white mark, a colour that the code has no more of than the row has can only be
/// where the row has it.
pub(super) fn nowhere_else(position: Position<'_>) -> Option<Deduction> {
    let start = Findings::new(position.known.rules);
    position.by_row(|known, cited| {
        (cited.row.feedback.white() == 0).then_some(())?;
        let (guess, mut limits, mut conclusions) = (cited.row.guess, Vec::new(), Vec::new());
        for (colour, _, played) in Colours::of(guess).members(known.rules) {
            let limit = Claim::AtMost(colour, known.most(colour));
            let elsewhere =
                (known.places_for(colour)).filter(|&place| guess.pegs()[place] != colour);
            if known.most(colour) <= played && elsewhere.clone().next().is_some() {
                limits.extend((!start.knows(limit)).then_some(limit));
                conclusions.extend(elsewhere.map(|place| Claim::IsNot(place, colour)));
            }
        }
        let step = Deduction::new(InPlaceOrOut, &[cited], conclusions)?.given(limits);
        Some(step.counting(Counted::White).explained(move |words, step| {
            let colours = Text::any_of(words.colours(BTreeSet::from_iter(step.colours())));
            let (row, terms) = (cited.number, words.terms());
            vec![say!("would-be-white", row, terms, colours)]
        }))
    })
}

pub(super) fn in_place_or_out(position: Position<'_>) -> Option<Deduction> {
    let known = position.known;
    position.rows.iter().find_map(|&cited| {
        let (whites, why) = known_whites(known, cited);
        (whites == cited.row.feedback.white()).then_some(())?;
        let argue = |own| without_a_white(known, cited, own, &why);
        position.first(by_colour(known, cited).into_iter().map(argue))
    })
}

/// What follows for one colour of a row whose whites are all accounted for by the claims of `why`.
fn without_a_white(
    known: &Findings,
    cited: CitedRow,
    own: ColourMarks,
    why: &[Claim],
) -> Option<Deduction> {
    let ColourMarks { colour, marks, .. } = own;
    let is_in = marks >= own.most_black && own.places.known(known) < own.most_black;
    let most = own.most_black.max(marks);
    let conclusions = match is_in {
        true => own.places.filled(known),
        false => Vec::from_iter((most < own.most_marks).then_some(Claim::AtMost(colour, most))),
    };
    let step = Deduction::new(InPlaceOrOut, &[cited], conclusions)?;
    let mut premises = [why, &own.places.why_no_more(known)].concat();
    premises.extend(is_in.then_some(Claim::AtLeast(colour, marks)));
    let (row, whites) = (cited.number, cited.row.feedback.white());
    let step = step.given(premises).counting(Counted::White);
    Some(step.with_load(2 * whites).explained(move |words, _| {
        let is_used_up = whites > 0;
        let used_up = is_used_up.then(|| say!("uses-up", row, marks = words.whites(whites)));
        let (terms, colour, marks) = (words.terms(), words.colour(colour), words.marks(marks));
        let rest = match is_in {
            true => say!("must-be-black", row, is_used_up, terms, colour, marks),
            false => say!("not-misplaced", row, is_used_up, terms, colour),
        };
        used_up.into_iter().chain([rest]).collect()
    }))
}
