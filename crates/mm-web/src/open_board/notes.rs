//! The half-built row in a board's address, so that it outlives its controller. It is no progress: the
//! player could set it out again.

use mm_core::{Peg, RowNumber};
use mm_link::Link;
use mm_screen::{Command, Count, Turn};
use mm_session::{Controller, DraftEdit, Edit, MarkingEdit};

const ROW: &str = "row";
const HELD: &str = "held";
const CROSSED: &str = "crossed";
/// The number of rows on the board when the notes below were made.
const ROWS_THEN: &str = "after";
const CHOSEN_ROW: &str = "fix";
const HAS_PEGS_IN_HAND: &str = "own";
const COUNTS: [(Count, &str); 2] = [(Count::Black, "black"), (Count::White, "white")];
/// Feedback that is not two counts.
const MARKS: &str = "marks";
const EMPTY: char = '-';

/// The board's link, with what the player has in hand.
pub(super) fn write(controller: &Controller) -> Link {
    let (link, editor) = (controller.play().link(), controller.editor());
    let Some(board) = controller.scene().rows() else {
        return link;
    };
    let (draft, marking) = (editor.draft(), editor.marking());
    // A secret that is being hidden must not show in the address.
    if matches!(board.turn, Turn::Hide | Turn::Over(_)) {
        return link;
    }
    let symbol = |peg: Peg| board.variant.palette().colour(peg).symbol();
    let row: String = (draft.holes().iter())
        .map(|hole| hole.peg.map_or(EMPTY, symbol))
        .collect();
    let held = (draft.holes().iter().zip('0'..='9'))
        .filter_map(|(hole, digit)| hole.held.then_some(digit));
    let crossed = (board.variant.rules().palette()).filter(|&peg| draft.is_crossed(peg));
    let link = link
        .with_unless(ROW, row.trim_end_matches(EMPTY), "")
        .with_unless(HELD, held.collect(), String::new())
        .with_unless(CROSSED, crossed.map(symbol).collect(), String::new());
    let mut scoring = (link
        .clone()
        .with_unless(CHOSEN_ROW, editor.focus(board), board.next_row()))
    .with_unless(HAS_PEGS_IN_HAND, editor.can_be_cancelled(), false);
    if marking.is_touched() {
        scoring = match board.variant.unusual_scoring() {
            Some(_) => scoring.with(MARKS, marking.feedback()),
            None => COUNTS.into_iter().fold(scoring, |link, (count, key)| {
                link.with(key, count.of(marking.feedback()))
            }),
        };
    }
    match scoring == link {
        true => link,
        false => scoring.with(ROWS_THEN, board.rows.len()),
    }
}

/// Puts the notes of `link` in the player's hand. What cannot be read is passed over.
pub(super) fn read(link: &Link, controller: &mut Controller) {
    let board = match controller.scene().rows() {
        // Pegs from an address were meant as a guess, and must not become a secret.
        Some(board) if board.turn != Turn::Hide => board.clone(),
        _ => return,
    };
    // Counts are for one guess, so they are void once the board has moved on.
    if link.optional(ROWS_THEN) == Ok(Some(board.rows.len())) {
        let chosen = link.optional::<usize>(CHOSEN_ROW).ok().flatten();
        let chosen = chosen.and_then(|number| number.checked_sub(1));
        let pick = chosen.map(|index| MarkingEdit::PickRow(RowNumber::from_index(index)));
        let set = |(count, key)| Some(MarkingEdit::Set(count, link.optional(key).ok()??));
        let marks = link.optional(MARKS).ok().flatten().map(MarkingEdit::Give);
        for edit in pick
            .into_iter()
            .chain(marks)
            .chain(COUNTS.into_iter().filter_map(set))
        {
            controller.take(Edit::Marking(edit));
        }
        if link.get(HAS_PEGS_IN_HAND).is_some() {
            controller.take(chosen.map_or(Command::OwnGuess, |_| Command::ChangePegs));
        }
    }
    let symbols = |key: &str| link.get(key).unwrap_or_default().chars();
    let peg = |symbol: char| board.variant.palette().peg(symbol);
    let placed = (symbols(ROW).enumerate())
        .filter_map(|(at, symbol)| Some(DraftEdit::Place(at, peg(symbol)?)));
    let held =
        symbols(HELD).filter_map(|digit| Some(DraftEdit::HoldAt(digit.to_digit(10)? as usize)));
    let crossed = symbols(CROSSED).filter_map(peg).map(DraftEdit::CrossOff);
    for edit in placed.chain(held).chain(crossed) {
        controller.take(Edit::Draft(edit));
    }
}
