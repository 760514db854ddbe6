//! The half-built row in a board's address, so that it outlives its table.

use mm_core::Peg;
use mm_play::{Count, DraftEdit, Edit, Link, MarkingEdit, Need, Role, RowEditor, Scene, Tool};

const ROW: &str = "row";
const HELD: &str = "held";
const CROSSED: &str = "crossed";
const OWN: &str = "own";
const COUNTS: [(Count, &str); 2] = [(Count::Black, "black"), (Count::White, "white")];
const EMPTY: char = '-';

pub(super) fn write(editor: &RowEditor, scene: &Scene, link: Link) -> Link {
    // A secret that is being hidden must not show in the address.
    if matches!(scene.need, Need::Secret | Need::Nothing(_)) {
        return link;
    }
    let (draft, marking) = (editor.draft(), editor.marking().feedback());
    let symbol = |peg: Peg| scene.variant.palette().colour(peg).symbol();
    let row: String = (draft.holes().iter())
        .map(|hole| hole.peg.map_or(EMPTY, symbol))
        .collect();
    let held = (draft.holes().iter().zip('0'..='9'))
        .filter_map(|(hole, digit)| hole.held.then_some(digit));
    let crossed = (scene.variant.rules().palette()).filter(|&peg| draft.is_crossed(peg));
    let is_own = scene.role == Role::Assisted
        && scene.need != Need::Guess
        && editor.tool(scene) == Tool::Draft;
    let link = link
        .with_unless(ROW, row.trim_end_matches(EMPTY), "")
        .with_unless(HELD, held.collect(), String::new())
        .with_unless(CROSSED, crossed.map(symbol).collect(), String::new())
        .with_unless(OWN, is_own, false);
    if editor.focus(scene) != scene.next_row() {
        return link;
    }
    (COUNTS.into_iter()).fold(link, |link, (count, key)| {
        link.with_unless(key, count.of(marking), 0)
    })
}

/// They are only notes, so what cannot be read is passed over.
pub(super) fn read(scene: &Scene, link: &Link) -> RowEditor {
    let symbols = |key: &str| link.get(key).unwrap_or_default().chars();
    let peg = |symbol: char| scene.variant.palette().peg(symbol);
    let placed = (symbols(ROW).enumerate())
        .filter_map(|(at, symbol)| Some(DraftEdit::Place(at, peg(symbol)?)));
    let held =
        symbols(HELD).filter_map(|digit| Some(DraftEdit::HoldAt(digit.to_digit(10)? as usize)));
    let crossed = symbols(CROSSED).filter_map(peg).map(DraftEdit::CrossOff);
    let marked = COUNTS.into_iter().filter_map(|(count, key)| {
        let number: u8 = link.optional(key).ok()??;
        let is_possible = usize::from(number) <= scene.variant.rules().pegs();
        is_possible.then_some(Edit::Marking(MarkingEdit::Set(count, number)))
    });
    (placed.chain(held).chain(crossed).map(Edit::Draft))
        .chain(marked)
        .chain(link.get(OWN).map(|_| Edit::OwnGuess))
        .fold(RowEditor::new(scene), |editor, edit| {
            editor.edited(scene, edit).0
        })
}
