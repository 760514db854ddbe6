//! Arguments from the marks of one row.

use super::Position;
use crate::Technique::{AccountedFor, EmptyRow, NothingInPlace, OnlyOnesLeft};
use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::group::{Colours, Group, Places};
use crate::knowledge::Knowledge;
use crate::rows::Cited;
use crate::words::{Words, capital, number};

fn them(count: u8) -> &'static str {
    if count == 1 { "it" } else { "them" }
}

pub(super) fn empty_row(position: Position<'_>) -> Option<Deduction> {
    position.by_row(|cited| {
        (cited.marks() == 0).then_some(())?;
        let conclusions = Colours::of(cited.row.guess).capped(position.known, 0);
        Deduction::new(
            EmptyRow,
            &[cited],
            conclusions,
            Vec::new,
            move |words, step| {
                format!(
                    "{}, so {}.",
                    capital(&words.earned(cited)),
                    words.claims(&step.conclusions)
                )
            },
        )
    })
}

/// `, but there is no Red`, or nothing.
fn but_premises(words: &Words<'_>, step: &Deduction) -> String {
    match &step.premises[..] {
        [] => String::new(),
        premises => format!(", but {}", words.claims(premises)),
    }
}

pub(super) fn only_colours_left(position: Position<'_>) -> Option<Deduction> {
    let known = position.known;
    position.by_row(|cited| {
        let (group, marks) = (Colours::of(cited.row.guess), cited.marks());
        if group.possible(known) == marks {
            let premises = || group.why_no_more(known);
            return Deduction::new(
                OnlyOnesLeft,
                &[cited],
                group.filled(known),
                premises,
                move |words, step| {
                    let (earned, so) = (
                        capital(&words.earned(cited)),
                        words.claims(&step.conclusions),
                    );
                    match &step.premises[..] {
                        [] => format!("{earned}, one for each {}, so {so}.", words.peg_word()),
                        _ => format!(
                            "{earned}{}. The rest of the row must have earned {}, so {so}.",
                            but_premises(words, step),
                            them(marks)
                        ),
                    }
                },
            );
        }
        let (colour, count) = group.needed(known, marks)?;
        let (others, mut conclusions) = (group.but(colour), vec![Claim::AtLeast(colour, count)]);
        let is_alone = others.members(known.rules).next().is_none();
        if is_alone && known.most(colour) > count {
            conclusions.push(Claim::AtMost(colour, count));
        }
        let most = match others.possible(known) {
            0 => "nothing".to_owned(),
            most => format!("only {}", number(most)),
        };
        Deduction::new(
            OnlyOnesLeft,
            &[cited],
            conclusions,
            || others.why_no_more(known),
            move |words, step| {
                let opening = capital(&words.earned(cited)) + &but_premises(words, step);
                let (name, so) = (words.the(colour), words.claims(&step.conclusions));
                match is_alone {
                    true => format!("{opening}, so {so}."),
                    false => {
                        format!("{opening}. Without {name} it could earn {most}, so {so}.")
                    }
                }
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
            move |words, step| {
                let opening = capital(&words.in_place(cited)) + &but_premises(words, step);
                match &step.premises[..] {
                    [] => format!("{opening}, so {}.", words.claims(&step.conclusions)),
                    _ => format!(
                        "{opening}. The rest of the row must be in place, so {}.",
                        words.claims(&step.conclusions)
                    ),
                }
            },
        )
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
        move |words, step| {
            let (earned, so) = (
                capital(&words.earned(cited)),
                words.claims(&step.conclusions),
            );
            let present = capital(&words.claims(&step.premises));
            match (spare, marks - spare) {
                (_, 0) => format!("{earned}, so {so}: any more would have earned more marks."),
                (0, _) => format!(
                    "{earned}. {present}, which accounts for {}. Nothing else in that row scored, so {so}.",
                    them(marks)
                ),
                (_, taken) => format!(
                    "{earned}. {present}, which accounts for {} and leaves only {}, so {so}.",
                    number(taken),
                    number(spare)
                ),
            }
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
            move |words, step| {
                let (in_place, so) = (
                    capital(&words.in_place(cited)),
                    words.claims(&step.conclusions),
                );
                match black {
                    0 => format!("{in_place}, so {so}."),
                    _ => format!(
                        "{in_place}, and {}. Nothing else in that row is in place, so {so}.",
                        words.claims(&step.premises)
                    ),
                }
            },
        )
    })
}
