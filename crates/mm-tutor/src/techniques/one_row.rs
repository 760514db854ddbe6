//! Arguments from the marks of one row.

use super::Position;
use crate::Counted;
use crate::Technique::{AccountedFor, EmptyRow, NothingInPlace, OnlyOnesLeft};
use crate::claim::Claim;
use crate::deduction::{Argument, Deduction};
use crate::group::{Colours, Group, Places};
use crate::knowledge::Knowledge;
use crate::rows::Cited;
use mm_words::{Place, Text, say};

pub(super) fn empty_row(position: Position<'_>) -> Option<Deduction> {
    position.by_row(|cited| {
        (cited.marks() == 0).then_some(())?;
        let conclusions = Colours::of(cited.row.guess).capped(position.known, 0);
        Deduction::new(EmptyRow, &[cited], conclusions, Vec::new, || {
            Argument::saying(move |words| {
                say!("row-has-nothing", row = cited.number, kind = words.kind())
            })
        })
    })
}

pub(super) fn only_colours_left(position: Position<'_>) -> Option<Deduction> {
    let known = position.known;
    position.by_row(|cited| {
        let (group, marks) = (Colours::of(cited.row.guess), cited.marks());
        if group.possible(known) == marks {
            let (premises, left) = (|| group.why_no_more(known), group.possible_part(known));
            return Deduction::new(
                OnlyOnesLeft,
                &[cited],
                group.filled(known),
                premises,
                || {
                    Argument::saying(move |words| {
                        match usize::from(marks) == cited.row.guess.pegs().len() {
                            true => say!("row-all-found", row = cited.number, kind = words.kind()),
                            false => say!(
                                "row-only-left",
                                row = cited.number,
                                marks = words.marks(marks),
                                copies = words.copies(&left),
                                count = marks
                            ),
                        }
                    })
                },
            );
        }
        let (colour, count) = group.needed(known, marks)?;
        let (others, mut conclusions) = (group.but(colour), vec![Claim::AtLeast(colour, count)]);
        let is_alone = others.members(known.rules).next().is_none();
        if is_alone && known.most(colour) > count {
            conclusions.push(Claim::AtMost(colour, count));
        }
        let most = others.possible(known);
        Deduction::new(
            OnlyOnesLeft,
            &[cited],
            conclusions,
            || others.why_no_more(known),
            || {
                Argument::saying(move |words| {
                    let (row, marks, colour) =
                        (cited.number, words.marks(marks), words.colour(colour));
                    match is_alone {
                        true => say!("row-all-one-colour", row, colour, marks),
                        false => say!("row-needs-colour", row, marks, colour, count = most),
                    }
                })
            },
        )
    })
}

pub(super) fn only_places_left(position: Position<'_>) -> Option<Deduction> {
    let known = position.known;
    position.by_row(|cited| {
        let group = Places::of(cited.row.guess);
        (group.possible(known) == cited.black()).then_some(())?;
        Deduction::new(
            OnlyOnesLeft,
            &[cited],
            group.filled(known),
            || group.why_no_more(known),
            || {
                let left = group
                    .members()
                    .filter(|&(hole, peg)| known.can_be(hole, peg));
                let (places, count) = (
                    Text::all_of(left.map(|(hole, _)| Place(hole))),
                    cited.black(),
                );
                Argument::saying(move |words| {
                    say!(
                        "row-only-places-left",
                        row = cited.number,
                        blacks = words.blacks(count),
                        count,
                        places
                    )
                })
            },
        )
        .map(|it| it.counting(Counted::Black))
    })
}

fn marks_to_spare(
    known: &Knowledge,
    cited: Cited,
    wanted: impl Fn(u8) -> bool,
) -> Option<Deduction> {
    let (group, marks) = (Colours::of(cited.row.guess), cited.marks());
    let spare = marks
        .checked_sub(group.known(known))
        .filter(|&spare| wanted(spare))?;
    Deduction::new(
        AccountedFor,
        &[cited],
        group.capped(known, spare),
        || group.why_known(known),
        || {
            Argument::direct(move |words, step| {
                let (row, all) = (cited.number, words.marks(marks));
                let colours = Text::all_of(
                    words.colours(step.conclusions.iter().map(|claim| claim.colour())),
                );
                vec![match spare {
                    0 => say!("uses-up", row, marks = all),
                    _ if spare == marks => say!("row-repeats", row, colours, marks = all),
                    _ => say!("leaves-to-spare", row, count = spare, marks = all),
                }]
            })
        },
    )
}

pub(super) fn marks_accounted_for(position: Position<'_>) -> Option<Deduction> {
    position.by_row(|cited| marks_to_spare(position.known, cited, |spare| spare == 0))
}

pub(super) fn few_marks(position: Position<'_>) -> Option<Deduction> {
    position.by_row(|cited| marks_to_spare(position.known, cited, |spare| spare > 0))
}

pub(super) fn blacks_accounted_for(position: Position<'_>) -> Option<Deduction> {
    let known = position.known;
    position.by_row(|cited| {
        let (group, black) = (Places::of(cited.row.guess), cited.black());
        (group.known(known) == black).then_some(())?;
        let technique = if black == 0 {
            NothingInPlace
        } else {
            AccountedFor
        };
        Deduction::new(
            technique,
            &[cited],
            group.capped(known, 0),
            || group.why_known(known),
            || {
                Argument::saying(move |words| match black {
                    0 => say!(
                        "row-has-no-black",
                        row = cited.number,
                        terms = words.terms()
                    ),
                    _ => say!("uses-up", row = cited.number, marks = words.blacks(black)),
                })
            },
        )
        .map(|it| it.counting(Counted::Black))
    })
}
