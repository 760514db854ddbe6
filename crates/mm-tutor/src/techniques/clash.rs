//! Spotting that what is known contradicts itself, or a row.

use mm_words::{Place, ToText, say};

use super::Position;
use super::counting::Unmatched;
use super::whites::known_whites;
use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::group::{Colours, Group, Places};
use crate::rows::CitedRow;
use crate::{Counted, Findings};

pub(super) fn find(position: Position<'_>) -> Option<Deduction> {
    without_a_row(position).or_else(|| position.by_row(with_row))
}

pub(super) fn without_a_row(position: Position<'_>) -> Option<Deduction> {
    in_grid(position.known).filter(position.accepts)
}

fn in_grid(known: &Findings) -> Option<Deduction> {
    let is_empty = |&place: &usize| known.colours_of(place).next().is_none();
    if let Some(place) = known.places().find(is_empty) {
        let clash = Deduction::clash(&[]).given(known.exclusions(place));
        let place = Place(place);
        return Some(
            clash.because(move |words| say!("no-colour-left", kind = words.kind(), place)),
        );
    }
    for colour in known.rules.palette() {
        let (least, most) = (known.least(colour), known.most(colour));
        let mut premises = match known.places_for(colour).count() as u8 {
            _ if most < least => vec![Claim::AtMost(colour, most)],
            room if room < least => known.bars(colour),
            _ => continue,
        };
        premises.push(Claim::AtLeast(colour, least));
        let clash = Deduction::clash(&[]).given(premises);
        return Some(clash.because(move |words| {
            say!(
                "too-little-room",
                colour = words.colour(colour),
                is_limited = most < least
            )
        }));
    }
    let Unmatched { group, count, .. } = Unmatched::new(known, &[])?;
    let (clash, would) = miscount(known, &[], group, count)?;
    let is_too_many = would > count;
    Some(clash.because(move |words| say!("code-miscounted", kind = words.kind(), is_too_many)))
}

pub(super) fn with_row(known: &Findings, cited: CitedRow) -> Option<Deduction> {
    let (guess, row, rows) = (cited.row.guess, cited.number, &[cited]);
    let (black, white, marks) = (cited.black(), cited.row.feedback.white(), cited.marks());
    let miscounted = |clash: Deduction, counted: Counted, count: u8, earned: u8| {
        Some(clash.counting(counted).because(move |words| {
            let [would, has] = [count, earned].map(|it| words.counted(counted, it));
            let is_too_many = count > earned;
            say!("row-miscounted", row, is_too_many, count, would, has)
        }))
    };
    if let Some((clash, would)) = miscount(known, rows, Places::of(guess), black) {
        return miscounted(clash, Counted::Black, would, black);
    }
    cited.row.feedback.misplaced()?;
    if let Some((clash, would)) = miscount(known, rows, Colours::of(guess), marks) {
        return miscounted(clash, Counted::All, would, marks);
    }
    let (would, why) = known_whites(known, cited);
    if would > white {
        let clash = Deduction::clash(rows).given(why);
        return miscounted(clash, Counted::White, would, white);
    }
    let Unmatched { group, count, .. } = Unmatched::new(known, rows)?;
    let (clash, would) = miscount(known, rows, group, count)?;
    let is_too_many = would > count;
    let missed = match is_too_many {
        true => group.known_part(known),
        false => group.possible_part(known),
    };
    Some(clash.with_load(2).because(move |words| {
        let (kind, copies) = (words.kind(), words.copies(&missed));
        let [would, has] = [would, count].map(|count| say!("so-many", count));
        let which = (!copies.is_empty()).then(|| say!("row-would-miss", row, is_too_many, copies));
        which
            .to_text()
            .then(say!("row-mismissed", row, kind, is_too_many, would, has))
    }))
}

/// If `group` cannot total `count`: the clash, and the nearest total that it can have.
fn miscount(
    known: &Findings,
    rows: &[CitedRow],
    group: impl Group,
    count: u8,
) -> Option<(Deduction, u8)> {
    let (premises, total) = match (group.known(known), group.possible(known)) {
        (least, _) if least > count => (group.why_known(known), least),
        (_, most) if most < count => (group.why_no_more(known), most),
        _ => return None,
    };
    Some((Deduction::clash(rows).given(premises), total))
}
