//! The page of a board, whatever its view.

use std::time::Duration;

use maud::{Markup, html};
use mm_screen::{Command, Icon, clock_face};
use mm_session::Question;
use mm_words::{Language, say};

use super::controls::{Look, button};
use super::icon::icon;
use super::prose::prose;
use super::rows::RowsPage;
use super::{View, grid, help};
use crate::open_board::{INPUT, Input, OpenBoard, STATE};
use crate::route::href;

/// The pieces of paper that fall on a win. The styles give each its own path.
const CONFETTI: usize = 24;

/// The page of the board that is `open`.
pub fn open_board(language: Language, open: &OpenBoard) -> View {
    let (controller, scene) = (&open.controller, open.controller.scene());
    let parts = match &scene.view {
        mm_screen::View::Rows(board) => RowsPage::new(language, controller, board).parts(),
        mm_screen::View::Grid(view) => grid::parts(language, controller, view),
    };
    let question = controller.question();
    let main = html! {
        form #table.wordy[scene.rows().is_some_and(|board| board.is_wordy)].over[scene.turn().is_over()] data-owner=(controller.play().context().player()) method="post" action=(href(&open.address())) {
            input type="hidden" name=(STATE) value=(open.state);
            .stage inert[question.is_some()] { (parts.stage) }
            section.talk tabindex="0" aria-label=(say!(language => "messages")) inert[question.is_some()] {                 .notice role="alert" { @if let Some(notice) = open.notice() { p { (prose(language, notice)) } } }
                div aria-live="polite" { (parts.talk) } }
            .dock inert[question.is_some()] {
                (parts.dock)
            }
            (help::dialog(language, &parts))
            @if let Some(question) = &question { (dialog(language, question)) }
            @if scene.is_won() { #confetti aria-hidden="true" { @for _ in 0..CONFETTI { i {} } } }
            @if let Some(pause) = controller.due().or(controller.time_left()) {
                button #due hidden name=(INPUT) value=(Input::Due.write()) data-pause=(pause.as_nanos().div_ceil(1_000_000)) {}
            }
        }
    };
    let bar = html! {
        .title {
            h1 tabindex="-1" { (prose(language, &scene.title)) }
            p { @if let Some(owner) = controller.owner() { bdi.owner { (language.write(owner)) } " · " } (prose(language, &scene.caption)) }
        }
        @if let Some(left) = controller.time_left() { (clock(language, left)) }
        @if let Some(link) = &scene.change {
            a.button.round href=(href(link)) aria-label=(say!(language => "change")) title=(say!(language => "change")) { (icon(Icon::Sliders)) }
        }
        button.round type="button" popovertarget="help" aria-label=(say!(language => "how-to-play")) title=(say!(language => "how-to-play")) data-key="?" { (icon(Icon::Help)) }
        @if let Some(give_up) = controller.entry(Command::GiveUp) {
            button.round form="table" name=(INPUT) value=(Input::Command(give_up.command).write())
                aria-label=(language.write(&give_up.name)) title=(language.write(&give_up.name)) inert[question.is_some()] { (icon(Icon::Flag)) }
        }
    };
    (View::new(&scene.title, main).with_bar(bar))
        .with_id(format!("table {}", open.key))
        .at(open.address())
}

/// A clock with this much time `left`, which the page's script keeps running.
pub fn clock(language: Language, left: Duration) -> Markup {
    html! { span #clock role="timer" aria-label=(say!(language => "time-left")) data-left=(left.as_millis()) { (clock_face(left)) } }
}

/// The dimmed area round it is a button too, which plays on and lets no tap through.
fn dialog(language: Language, question: &Question) -> Markup {
    html! {
        button #veil name=(INPUT) value=(Input::Command(Command::Stay).write()) tabindex="-1" aria-hidden="true" {}
        #question.dialog role="dialog" aria-labelledby="question-title" {
            h2 #question-title { (prose(language, &question.title)) }
            p { (prose(language, &question.detail)) }
            .buttons { @for answer in &question.answers {
                (button(language, answer, if answer.command == question.yes { Look::Primary } else { Look::Plain }))
            } }
        }
    }
}
