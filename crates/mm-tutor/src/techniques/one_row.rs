//! Arguments from the marks of one row.

use mm_words::{Place, Text, say};

use super::Position;
use crate::Technique::{AccountedFor, EmptyRow, NothingInPlace, OnlyOnesLeft};
use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::group::{Colours, Group, Places};
use crate::rows::CitedRow;
use crate::{Counted, Findings};

/// A row with no mark rules out all of its colours.
pub(super) fn empty_row(position: Position<'_>) -> Option<Deduction> {
    position.by_row(|known, cited| {
        (cited.marks() == 0).then_some(())?;
        let (row, group) = (cited.number, Colours::of(cited.row.guess));
        let step = Deduction::new(EmptyRow, &[cited], group.capped(known, 0))?;
        Some(step.because(move |words| say!("row-has-nothing", row, kind = words.kind())))
    })
}

/// A row cannot earn its marks without all of its possible colours, or without one of them.
pub(super) fn only_colours_left(position: Position<'_>) -> Option<Deduction> {
    position.by_row(|known, cited| {
        let group = Colours::of(cited.row.guess);
        match group.possible(known) == cited.marks() {
            true => all_colours_needed(known, cited, group),
            false => one_colour_needed(known, cited, group),
        }
    })
}

fn all_colours_needed(known: &Findings, cited: CitedRow, group: Colours) -> Option<Deduction> {
    let step = Deduction::new(OnlyOnesLeft, &[cited], group.filled(known))?;
    let (row, count, left) = (cited.number, cited.marks(), group.possible_part(known));
    Some(step.given(group.why_no_more(known)).because(move |words| {
        if usize::from(count) == cited.row.guess.pegs().len() {
            return say!("row-all-found", row, kind = words.kind());
        }
        let (marks, copies) = (words.marks(count), words.copies(&left));
        say!("row-only-left", row, marks, copies, count)
    }))
}

fn one_colour_needed(known: &Findings, cited: CitedRow, group: Colours) -> Option<Deduction> {
    let (colour, count) = group.needed(known, cited.marks())?;
    let (others, mut conclusions) = (group.but(colour), vec![Claim::AtLeast(colour, count)]);
    let is_alone = others.members(known.rules).next().is_none();
    if is_alone && known.most(colour) > count {
        conclusions.push(Claim::AtMost(colour, count));
    }
    let step = Deduction::new(OnlyOnesLeft, &[cited], conclusions)?;
    let (row, most) = (cited.number, others.possible(known));
    Some(step.given(others.why_no_more(known)).because(move |words| {
        let (marks, colour) = (words.marks(cited.marks()), words.colour(colour));
        match is_alone {
            true => say!("row-all-one-colour", row, colour, marks),
            false => say!("row-needs-colour", row, marks, colour, count = most),
        }
    }))
}

/// Only as many pegs of a row can be in place as it has blacks, so they all are.
pub(super) fn only_places_left(position: Position<'_>) -> Option<Deduction> {
    position.by_row(|known, cited| {
        let (group, count) = (Places::of(cited.row.guess), cited.black());
        (group.possible(known) == count).then_some(())?;
        let step = Deduction::new(OnlyOnesLeft, &[cited], group.filled(known))?;
        let left = (group.members()).filter(|&(place, peg)| known.can_be(place, peg));
        let places = Text::all_of(left.map(|(place, _)| Place(place)));
        let step = step.given(group.why_no_more(known)).because(move |words| {
            let (row, blacks) = (cited.number, words.blacks(count));
            say!("row-only-places-left", row, blacks, count, places)
        });
        Some(step.counting(Counted::Black))
    })
}

/// The marks that the known colours leave over limit the other colours of a row.
fn marks_to_spare(known: &Findings, cited: CitedRow, wanted: fn(u8) -> bool) -> Option<Deduction> {
    let group = Colours::of(cited.row.guess);
    let spare = cited.marks().checked_sub(group.known(known))?;
    wanted(spare).then_some(())?;
    let step = Deduction::new(AccountedFor, &[cited], group.capped(known, spare))?;
    let step = step.given(group.why_known(known));
    Some(step.explained(move |words, step| {
        let (row, marks) = (cited.number, words.marks(cited.marks()));
        let limited = step.conclusions.iter().filter(|it| it.is_limit());
        let colours = Text::all_of(words.colours(limited.map(|it| it.colour())));
        if spare > 0 && spare == cited.marks() {
            return vec![say!("row-repeats", row, colours, marks)];
        }
        let left = match spare {
            0 => say!("uses-up", row, marks),
            _ => say!("leaves-to-spare", row, count = spare, marks),
        };
        let repeats = step.conclusions.iter().filter_map(|&claim| match claim {
            Claim::AtMost(colour, most @ 1..) => Some(say!(
                "repeats-would-earn",
                colour = words.colour(colour),
                count = most + 1
            )),
            _ => None,
        });
        Vec::from_iter([left].into_iter().chain(repeats))
    }))
}

pub(super) fn marks_accounted_for(position: Position<'_>) -> Option<Deduction> {
    position.by_row(|known, cited| marks_to_spare(known, cited, |spare| spare == 0))
}

pub(super) fn few_marks(position: Position<'_>) -> Option<Deduction> {
    position.by_row(|known, cited| marks_to_spare(known, cited, |spare| spare > 0))
}

/// The pegs known to be in place use up a row's blacks, so no other peg of it is in place.
pub(super) fn blacks_accounted_for(position: Position<'_>) -> Option<Deduction> {
    position.by_row(|known, cited| {
        let (row, group, black) = (cited.number, Places::of(cited.row.guess), cited.black());
        (group.known(known) == black).then_some(())?;
        let technique = match black {
            // Where whites are given, an empty row shows more than that.
            0 if cited.row.feedback.misplaced() == Some(0) => return None,
            0 => NothingInPlace,
            _ => AccountedFor,
        };
        let conclusions = match cited.row.guess.pegs() {
            [first, rest @ ..] if black == 0 && rest.iter().all(|peg| peg == first) => {
                Colours::of(cited.row.guess).capped(known, 0)
            }
            _ => group.capped(known, 0),
        };
        let step = Deduction::new(technique, &[cited], conclusions)?;
        let step = step.given(group.why_known(known)).counting(Counted::Black);
        Some(step.because(move |words| match black {
            0 => say!("row-has-no-black", row, terms = words.terms()),
            _ => say!("uses-up", row, marks = words.blacks(black)),
        }))
    })
}
