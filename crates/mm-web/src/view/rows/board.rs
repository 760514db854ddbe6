//! The board itself: the shield, and the rows under it.

use maud::{Markup, html};
use mm_config::Terms;
use mm_core::{Feedback, Row, RowNumber, Scoring};
use mm_screen::{Count, Icon, RowsView, Turn, marks_by_place};
use mm_session::{Hole, Tool};
use mm_tutor::Light;
use mm_words::{Text, say};

use super::RowsPage;
use super::shield::shield;
use crate::open_board::{INPUT, Input};
use crate::view::icon::icon;
use crate::view::pegs;
use crate::view::prose::prose;

pub(super) fn board(page: &RowsPage<'_>) -> Markup {
    let board = page.board;
    let is_finished = matches!(board.turn, Turn::Over(_));
    let room = board.room.max(board.rows.len());
    html! {
        div class={
            "board " (pegs::width_class(&board.variant))
            @if board.variant.terms() != Terms::Pegs && board.variant.rules().scoring() != Scoring::Places { " worded" }
            @if board.is_supposing() { " supposing" }
        } {
            @if !board.scores.is_empty() {
                p.scores { @for (name, points) in &board.scores { span { (prose(page.language, name)) " " b { (points) } } " " } }
            }
            @if let Some(rivals) = &board.rivals { p.scores { span.strong { (prose(page.language, &rivals.own().title)) } } }
            (shield(page))
            ol.rows tabindex="0" aria-label=(say!(page.language => "board-rows")) {
                @for number in (0..room).map(RowNumber::from_index) {
                    @match board.rows.get(number.index()) {
                        Some(&row) => (played(page, number, row)),
                        None if number == board.next_row() && !is_finished && board.turn != Turn::Hide => (current(page, number)),
                        None if number == board.next_row() && let Some(trial) = board.trial => li.row.current {
                            span.number { (number) } (pegs::code(page.language, &board.variant, trial.code)) (margin(board))
                        },
                        None => li.row.unplayed aria-hidden="true" { span.number { (number) } (empty_holes(board)) },
                    }
                }
            }
        }
    }
}

fn empty_holes(board: &RowsView) -> Markup {
    html! {
        span.code { @for _ in 0..board.variant.rules().pegs() { span.hole {} } }
        (unscored(board, Feedback::NOTHING))
    }
}

/// The marks of a row that has no words for them yet.
fn unscored(board: &RowsView, feedback: Feedback) -> Markup {
    html! { (pegs::keyholes(&board.variant, feedback)) span.words {} }
}

/// The room that marks take, for a line that has none.
pub(super) fn margin(board: &RowsView) -> Markup {
    html! { span.margin { (unscored(board, Feedback::NOTHING)) } }
}

fn look(board: &RowsView, row: RowNumber, place: usize) -> &'static str {
    match (board.mark_of(row, place), board.light(row, place)) {
        (mark @ Some(_), _) | (mark, None) => pegs::earned(mark),
        (_, Some(Light::Out)) => "out",
        (_, Some(Light::NotHere)) => "not-here",
        (_, Some(_)) => "lit",
    }
}

fn played(page: &RowsPage<'_>, number: RowNumber, row: Row) -> Markup {
    let board = page.board;
    let is_being_fixed = page.tool.is_some() && page.editor.focus(board) == number;
    let (is_cited, is_suspect) = (
        page.controller.speaks_of(number),
        board.suspects.contains(&number),
    );
    let is_newest = number.get() == board.rows.len() && board.news().is_some();
    let feedback = if is_being_fixed {
        page.editor.marking().feedback()
    } else {
        row.feedback
    };
    html! {
        li.row.played.cited[is_cited].suspect[is_suspect].current[is_being_fixed].newest[is_newest].winning[row.wins()]
            .counts-black[board.counts(number, Count::Black)].counts-white[board.counts(number, Count::White)] id={ "played-" (number) } {
            @match page.tool {
                _ if is_being_fixed && page.tool == Some(Tool::Draft) => span.number { (number) },
                Some(Tool::Draft) => (number_button(number, Input::CopyRow(number.index()), &say!(page.language => "copy-row", row = number), Icon::Copy)),
                Some(Tool::Marking) => (number_button(number, Input::FixRow(number.index()), &say!(page.language => "fix-row", row = number), Icon::Pen)),
                None => span.number { (number) },
            }
            @if is_being_fixed && page.tool == Some(Tool::Draft) { (draft(page)) } @else if is_being_fixed { (being_marked(page, Row { feedback, ..row })) } @else { (pegs::code_with(page.language, &board.variant, row.guess, |place| look(board, number, place))) }
            (pegs::feedback(page.language, &board.variant, feedback))
            @if let Some(would) = board.trial.and_then(|trial| trial.would_earn(number)) {
                span.would aria-hidden="true" { "≠" (pegs::keyholes(&board.variant, would)) }
            }
            @if is_cited { span.unseen { " " (say!(page.language => "row-is-cited")) } }
            @if is_suspect { span.unseen { " " (say!(page.language => "row-is-suspect")) } }
        }
    }
}

/// Where each peg has its own mark, a tap on the peg changes it. The dock has the same for keys and screen readers.
fn being_marked(page: &RowsPage<'_>, row: Row) -> Markup {
    let variant = &page.board.variant;
    if variant.rules().scoring() != Scoring::Places {
        return pegs::code(page.language, variant, row.guess);
    }
    let marked = row
        .guess
        .pegs()
        .iter()
        .zip(marks_by_place(None, row))
        .enumerate();
    html! {
        span.unseen { (pegs::names(page.language, variant, row.guess.pegs())) }
        span.code aria-hidden="true" {
            @for (place, (&peg, mark)) in marked {
                button.hole name=(INPUT) value=(Input::Mark(place).write()) tabindex="-1" data-edit { (pegs::marked(variant, peg, mark)) }
            }
        }
    }
}

fn number_button(number: RowNumber, input: Input, label: &str, picture: Icon) -> Markup {
    html! {
        button.number name=(INPUT) value=(input.write()) aria-label=(label) title=(label) data-edit { (number) (icon(picture)) }
    }
}

/// The row that comes next.
fn current(page: &RowsPage<'_>, number: RowNumber) -> Markup {
    let (board, variant) = (page.board, &page.board.variant);
    let has_focus = page.editor.focus(board) == number;
    html! {
        li.row.current[has_focus] #next-row {
            @if has_focus || board.turn == Turn::Mend || page.tool != Some(Tool::Marking) { span.number { (number) } }
            @else { (number_button(number, Input::FixRow(number.index()), &say!(page.language => "back-to-row", row = number), Icon::Undo)) }
            @match (page.tool, board.turn) {
                (Some(Tool::Draft), _) if has_focus => { (draft(page)) (unscored(board, Feedback::NOTHING)) }
                (_, Turn::Answer(guess)) => {
                    @let feedback = if has_focus { page.editor.marking().feedback() } else { Feedback::NOTHING };
                    @if has_focus && page.tool == Some(Tool::Marking) { (being_marked(page, Row { guess, feedback })) } @else { (pegs::code(page.language, variant, guess)) }
                    (unscored(board, feedback))
                }
                _ => (empty_holes(board)),
            }
        }
    }
}

/// The row being built. The script puts a peg in at once, and `data-next` tells it where the cursor then goes.
pub(super) fn draft(page: &RowsPage<'_>) -> Markup {
    let (board, draft) = (page.board, page.editor.draft());
    let is_concealed = page.editor.is_concealed(board);
    let holes = draft.holes().iter().enumerate();
    html! {
        span.code #draft role="group" aria-label=(say!(page.language => "your-row")) tabindex="-1" data-crossing[draft.is_crossing()] data-concealed[is_concealed] {
            @for (at, hole) in holes {
                button.hole.cursor[at == draft.cursor()].held[hole.held] name=(INPUT) value=(Input::MoveTo(at).write())
                    aria-label={ (say!(page.language => "hole", place = at + 1)) @if let Some(peg) = hole.peg.filter(|_| !is_concealed) { ", " (board.variant.palette().colour(peg).symbol()) } } aria-description=(page.language.write(&describe(board, *hole))) aria-current=[(at == draft.cursor()).then_some("true")]
                    data-edit data-hole=(at) data-next=(draft.hole_after(at)) data-context=(Input::HoldAt(at).write()) {
                    @match hole.peg {
                        Some(_) if is_concealed => (pegs::concealed()),
                        Some(peg) => (pegs::peg(&board.variant, peg)),
                        None => {}
                    }
                    @if hole.held { (icon(Icon::Lock)) }
                }
            }
        }
    }
}

/// What stands in `hole`, for a screen reader.
pub(super) fn describe(board: &RowsView, hole: Hole) -> Text {
    let content = match hole.peg {
        None => say!("empty"),
        Some(_) if board.turn == Turn::Hide => say!("filled"),
        Some(peg) => board.variant.colour_text(peg),
    };
    content.then(hole.held.then_some(say!("held")))
}
