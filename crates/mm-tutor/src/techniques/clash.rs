//! Seeing at a glance that what is known cannot be so.

use super::Position;
use super::counting::Unmatched;
use super::grid::{bars, exclusions};
use super::whites::known_whites;
use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::group::{Colours, Group, Places};
use crate::knowledge::Knowledge;
use crate::rows::Cited;
use crate::words::{Words, capital, number};

pub(super) fn find(position: Position<'_>) -> Option<Deduction> {
    let known = position.known;
    position
        .first([in_grid(known)].into_iter())
        .or_else(|| position.by_row(|cited| with_row(known, cited)))
}

pub(super) fn in_grid(known: &Knowledge) -> Option<Deduction> {
    if let Some(hole) = known
        .holes()
        .find(|&hole| known.colours_of(hole).next().is_none())
    {
        return Some(Deduction::clash(
            &[],
            exclusions(known, hole),
            move |words, _| {
                format!(
                    "No {} is left for {}.",
                    words.colour_word(),
                    words.hole(hole)
                )
            },
        ));
    }
    for colour in known.rules.palette() {
        let (least, most) = (known.least(colour), known.most(colour));
        let limits = match known.holes_for(colour).count() as u8 {
            _ if most < least => vec![Claim::AtMost(colour, most)],
            room if room < least => bars(known, colour),
            _ => continue,
        };
        let present = Claim::AtLeast(colour, least);
        return Some(Deduction::clash(
            &[],
            [&[present], &limits[..]].concat(),
            move |words, _| {
                let (present, limits) = (capital(&words.claims(&[present])), words.claims(&limits));
                match limits.is_empty() {
                    true => format!("{present}, which is more than a code can hold."),
                    false => format!("{present}, yet {limits}."),
                }
            },
        ));
    }
    let code = Unmatched::new(known, &[])?;
    let (group, count) = (code.group, code.count);
    miscount(known, &[], group, (count, " in all"), move |words| {
        code.opening(words)
    })
}

pub(super) fn with_row(known: &Knowledge, cited: Cited) -> Option<Deduction> {
    let (guess, rows) = (cited.row.guess, &[cited]);
    let too_many_whites = || {
        let ((whites, why), earned) = (known_whites(known, cited), cited.row.feedback.white());
        (whites > earned).then(|| {
            Deduction::clash(rows, why, move |words, step| {
                let (row, earned) = (capital(&words.row(cited)), words.whites(earned));
                format!(
                    "{row} earned {earned}, yet {}, which would earn it {}.",
                    words.claims(&step.premises),
                    words.whites(whites)
                )
            })
        })
    };
    let leftovers = || {
        let unmatched = Unmatched::new(known, rows)?;
        let (group, count) = (unmatched.group, unmatched.count);
        miscount(
            known,
            rows,
            group,
            (count, " with no match"),
            move |words| unmatched.opening(words),
        )
    };
    miscount(
        known,
        rows,
        Places::of(guess),
        (cited.black(), " in place"),
        move |words| capital(&words.in_place(cited)),
    )
    .or_else(|| {
        miscount(
            known,
            rows,
            Colours::of(guess),
            (cited.marks(), " with a match"),
            move |words| capital(&words.earned(cited)),
        )
    })
    .or_else(too_many_whites)
    .or_else(leftovers)
}

/// The clash if `group` cannot come to `count`, as `opening` says that it does. `which` says
/// what is counted.
fn miscount(
    known: &Knowledge,
    rows: &[Cited],
    group: impl Group,
    (count, which): (u8, &'static str),
    opening: impl Fn(&Words<'_>) -> String + 'static,
) -> Option<Deduction> {
    let (premises, comes_to) = match (group.known(known), group.possible(known)) {
        (least, _) if least > count => (group.why_known(known), format!("makes {}", number(least))),
        (_, 0) if count > 0 => (group.why_no_more(known), "leaves none".to_owned()),
        (_, most) if most < count => (
            group.why_no_more(known),
            format!("leaves only {}", number(most)),
        ),
        _ => return None,
    };
    Some(Deduction::clash(
        rows,
        premises,
        move |words, step| match &step.premises[..] {
            [] => format!("{}, which the rules do not allow.", opening(words)),
            premises => format!(
                "{}, yet {}, which {comes_to}{which}.",
                opening(words),
                words.claims(premises)
            ),
        },
    ))
}
