//! The board itself: the shield, and the rows under it.

use maud::{Markup, html};
use mm_config::Terms;
use mm_core::{Feedback, Row, RowNumber, Scoring};
use mm_play::{Count, Hole, Need, Scene, Tool, marks_by_place};
use mm_tutor::Light;
use mm_words::{Text, say};

use super::Board;
use super::shield::shield;
use crate::table::{INPUT, Input};
use crate::view::icon::Icon;
use crate::view::pegs;
use crate::view::prose::prose;

pub(super) fn board(play: &Board<'_>) -> Markup {
    let scene = play.scene;
    let is_finished = matches!(scene.need, Need::Nothing(_));
    let room = scene.room.max(scene.rows.len());
    html! {
        div class={
            "board " (pegs::width_class(&scene.variant))
            @if scene.variant.terms() != Terms::Pegs && scene.variant.rules().scoring() != Scoring::Places { " worded" }
            @if scene.is_supposing() { " supposing" }
        } {
            @if !scene.scores.is_empty() {
                p.scores { @for (name, points) in &scene.scores { span { (prose(play.language, name)) " " b { (points) } } " " } }
            }
            @if let Some(rivals) = &scene.rivals { p.scores { span.strong { (prose(play.language, &rivals.own().title)) } } }
            (shield(play))
            ol.rows tabindex="0" aria-label=(say!(play.language => "board-rows")) {
                @for number in (0..room).map(RowNumber::from_index) {
                    @match scene.rows.get(number.index()) {
                        Some(&row) => (played(play, number, row)),
                        None if number == scene.next_row() && !is_finished && scene.need != Need::Secret => (current(play, number)),
                        None if number == scene.next_row() && let Some(trial) = scene.trial => li.row.current {
                            span.number { (number) } (pegs::code(play.language, &scene.variant, trial.code)) (margin(scene))
                        },
                        None => li.row.unplayed aria-hidden="true" { span.number { (number) } (empty_holes(scene)) },
                    }
                }
            }
        }
    }
}

fn empty_holes(scene: &Scene) -> Markup {
    html! {
        span.code { @for _ in 0..scene.variant.rules().pegs() { span.hole {} } }
        (unscored(scene, Feedback::NOTHING))
    }
}

/// The marks of a row that has no words for them yet.
fn unscored(scene: &Scene, feedback: Feedback) -> Markup {
    html! { (pegs::keyholes(&scene.variant, feedback)) span.words {} }
}

/// The room that marks take, for a line that has none.
pub(super) fn margin(scene: &Scene) -> Markup {
    html! { span.margin { (unscored(scene, Feedback::NOTHING)) } }
}

fn look(scene: &Scene, row: RowNumber, place: usize) -> &'static str {
    match (scene.mark_of(row, place), scene.light(row, place)) {
        (mark @ Some(_), _) | (mark, None) => pegs::earned(mark),
        (_, Some(Light::Out)) => "out",
        (_, Some(Light::NotHere)) => "not-here",
        (_, Some(_)) => "lit",
    }
}

fn played(play: &Board<'_>, number: RowNumber, row: Row) -> Markup {
    let scene = play.scene;
    let is_being_fixed = play.tool.is_some() && play.editor.focus(scene) == number;
    let (is_cited, is_suspect) = (
        play.controller.speaks_of(number),
        scene.marked.contains(&number),
    );
    let is_newest = number.get() == scene.rows.len() && scene.news_text().is_some();
    let feedback = if is_being_fixed {
        play.editor.marking().feedback()
    } else {
        row.feedback
    };
    html! {
        li.row.played.cited[is_cited].suspect[is_suspect].current[is_being_fixed].newest[is_newest].winning[row.wins()]
            .counts-black[scene.counts(number, Count::Black)].counts-white[scene.counts(number, Count::White)] id={ "played-" (number) } {
            @match play.tool {
                _ if is_being_fixed && play.tool == Some(Tool::Draft) => span.number { (number) },
                Some(Tool::Draft) => (number_button(number, Input::CopyRow(number.index()), &say!(play.language => "copy-row", row = number), Icon::Copy)),
                Some(Tool::Marking) => (number_button(number, Input::FixRow(number.index()), &say!(play.language => "fix-row", row = number), Icon::Pen)),
                None => span.number { (number) },
            }
            @if is_being_fixed && play.tool == Some(Tool::Draft) { (draft(play)) } @else if is_being_fixed { (being_marked(play, Row { feedback, ..row })) } @else { (pegs::code_with(play.language, &scene.variant, row.guess, |place| look(scene, number, place))) }
            (pegs::feedback(play.language, &scene.variant, feedback))
            @if let Some(would) = scene.trial.and_then(|trial| trial.would_earn(number)) {
                span.would aria-hidden="true" { "≠" (pegs::keyholes(&scene.variant, would)) }
            }
            @if is_cited { span.unseen { " " (say!(play.language => "row-is-cited")) } }
            @if is_suspect { span.unseen { " " (say!(play.language => "row-is-suspect")) } }
        }
    }
}

/// Where each peg has its own mark, a tap on the peg changes it. The dock has the same for keys and screen readers.
fn being_marked(play: &Board<'_>, row: Row) -> Markup {
    let variant = &play.scene.variant;
    if variant.rules().scoring() != Scoring::Places {
        return pegs::code(play.language, variant, row.guess);
    }
    let marked = row
        .guess
        .pegs()
        .iter()
        .zip(marks_by_place(None, row))
        .enumerate();
    html! {
        span.unseen { (pegs::names(play.language, variant, row.guess.pegs())) }
        span.code aria-hidden="true" {
            @for (place, (&peg, mark)) in marked {
                button.hole name=(INPUT) value=(Input::Mark(place).write()) tabindex="-1" data-edit { (pegs::marked(variant, peg, mark)) }
            }
        }
    }
}

fn number_button(number: RowNumber, input: Input, label: &str, icon: Icon) -> Markup {
    html! {
        button.number name=(INPUT) value=(input.write()) aria-label=(label) title=(label) data-edit { (number) (icon) }
    }
}

/// The row that comes next.
fn current(play: &Board<'_>, number: RowNumber) -> Markup {
    let (scene, variant) = (play.scene, &play.scene.variant);
    let has_focus = play.editor.focus(scene) == number;
    html! {
        li.row.current[has_focus] #next-row {
            @if has_focus || scene.need == Need::Mending || play.tool != Some(Tool::Marking) { span.number { (number) } }
            @else { (number_button(number, Input::FixRow(number.index()), &say!(play.language => "back-to-row", row = number), Icon::Undo)) }
            @match (play.tool, scene.need) {
                (Some(Tool::Draft), _) if has_focus => { (draft(play)) (unscored(scene, Feedback::NOTHING)) }
                (_, Need::Feedback(guess)) => {
                    @let feedback = if has_focus { play.editor.marking().feedback() } else { Feedback::NOTHING };
                    @if has_focus && play.tool == Some(Tool::Marking) { (being_marked(play, Row { guess, feedback })) } @else { (pegs::code(play.language, variant, guess)) }
                    (unscored(scene, feedback))
                }
                _ => (empty_holes(scene)),
            }
        }
    }
}

/// The row being built. The script puts a peg in at once, and `data-next` tells it where the cursor then goes.
pub(super) fn draft(play: &Board<'_>) -> Markup {
    let (scene, draft) = (play.scene, play.editor.draft());
    let is_concealed = play.editor.is_concealed(scene);
    let holes = draft.holes().iter().enumerate();
    html! {
        span.code #draft role="group" aria-label=(say!(play.language => "your-row")) tabindex="-1" data-crossing[draft.is_crossing()] data-concealed[is_concealed] {
            @for (at, hole) in holes {
                button.hole.cursor[at == draft.cursor()].held[hole.held] name=(INPUT) value=(Input::MoveTo(at).write())
                    aria-label={ (say!(play.language => "hole", place = at + 1)) @if let Some(peg) = hole.peg.filter(|_| !is_concealed) { ", " (scene.variant.palette().colour(peg).symbol()) } } aria-description=(play.language.write(&describe(scene, *hole))) aria-current=[(at == draft.cursor()).then_some("true")]
                    data-edit data-hole=(at) data-next=(draft.hole_after(at)) data-context=(Input::HoldAt(at).write()) {
                    @match hole.peg {
                        Some(_) if is_concealed => (pegs::concealed()),
                        Some(peg) => (pegs::peg(&scene.variant, peg)),
                        None => {}
                    }
                    @if hole.held { (Icon::Lock) }
                }
            }
        }
    }
}

/// What stands in `hole`, for a screen reader.
pub(super) fn describe(scene: &Scene, hole: Hole) -> Text {
    let content = match hole.peg {
        None => say!("empty"),
        Some(_) if scene.need == Need::Secret => say!("filled"),
        Some(peg) => scene.variant.colour_text(peg),
    };
    content.then(hole.held.then_some(say!("held")))
}
