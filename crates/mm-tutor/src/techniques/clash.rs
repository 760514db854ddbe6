//! Seeing at a glance that what is known cannot be so.

use super::Position;
use super::counting::Unmatched;
use super::grid::{bars, exclusions};
use super::whites::known_whites;
use crate::Counted;
use crate::claim::Claim;
use crate::deduction::{Argument, Deduction};
use crate::group::{Colours, Group, Places};
use crate::knowledge::Knowledge;
use crate::rows::Cited;
use crate::words::Words;
use mm_words::{Place, Text, say};

pub(super) fn find(position: Position<'_>) -> Option<Deduction> {
    let known = position.known;
    without_a_row(position).or_else(|| position.by_row(|cited| with_row(known, cited)))
}

pub(super) fn without_a_row(position: Position<'_>) -> Option<Deduction> {
    position.first([in_grid(position.known)].into_iter())
}

pub(super) fn in_grid(known: &Knowledge) -> Option<Deduction> {
    if let Some(hole) = known
        .holes()
        .find(|&hole| known.colours_of(hole).next().is_none())
    {
        return Some(Deduction::clash(
            &[],
            exclusions(known, hole),
            Argument::saying(move |words| {
                say!("no-colour-left", kind = words.kind(), place = Place(hole))
            }),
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
            Argument::saying(|_| say!("too-little-room")),
        ));
    }
    let code = Unmatched::new(known, &[])?;
    miscount(
        known,
        &[],
        code.group,
        code.count,
        |words, _, is_too_many| say!("code-miscounted", kind = words.kind(), is_too_many),
    )
}

pub(super) fn with_row(known: &Knowledge, cited: Cited) -> Option<Deduction> {
    let (guess, row, rows) = (cited.row.guess, cited.number, &[cited]);
    let (black, white, marks) = (cited.black(), cited.row.feedback.white(), cited.marks());
    let miscounted = move |count: u8, would: Text, has: Text, is_too_many: bool| {
        say!("row-miscounted", row, is_too_many, count, would, has)
    };
    let blacks = miscount(
        known,
        rows,
        Places::of(guess),
        black,
        move |words, would, is_too_many| {
            miscounted(would, words.blacks(would), words.blacks(black), is_too_many)
        },
    );
    let all = || {
        miscount(
            known,
            rows,
            Colours::of(guess),
            marks,
            move |words, would, is_too_many| {
                miscounted(would, words.marks(would), words.marks(marks), is_too_many)
            },
        )
    };
    let whites = || {
        let (would, why) = known_whites(known, cited);
        let reason = move |words: Words<'_>| {
            miscounted(would, words.whites(would), words.whites(white), true)
        };
        (would > white)
            .then(|| Deduction::clash(rows, why, Argument::saying(reason)).counting(Counted::White))
    };
    let leftovers = || {
        let Unmatched { group, count, .. } = Unmatched::new(known, rows)?;
        let clash = miscount(
            known,
            rows,
            group,
            count,
            move |words, would, is_too_many| {
                let [would, has] = [would, count].map(|count| say!("so-many", count));
                say!(
                    "row-mismissed",
                    row,
                    kind = words.kind(),
                    is_too_many,
                    would,
                    has
                )
            },
        );
        Some(clash?.straining(2))
    };
    (blacks.map(|it| it.counting(Counted::Black))).or_else(|| {
        cited.row.feedback.misplaced()?;
        all().or_else(whites).or_else(leftovers)
    })
}

/// The clash if `group` cannot come to `count`. Its `reason` is given what the group comes to,
/// and whether that is too many.
fn miscount(
    known: &Knowledge,
    rows: &[Cited],
    group: impl Group,
    count: u8,
    reason: impl Fn(Words<'_>, u8, bool) -> Text + 'static,
) -> Option<Deduction> {
    let (premises, comes_to) = match (group.known(known), group.possible(known)) {
        (least, _) if least > count => (group.why_known(known), least),
        (_, most) if most < count => (group.why_no_more(known), most),
        _ => return None,
    };
    let argument = Argument::saying(move |words| reason(words, comes_to, comes_to > count));
    Some(Deduction::clash(rows, premises, argument))
}
