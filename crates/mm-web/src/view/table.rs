//! The page of a table, whichever kind of board is on it.

use maud::{Markup, html};
use mm_config::PaletteKind;
use mm_play::{Command, Phase, Play, Question, Role};
use mm_words::{Language, say};

use super::board::Board;
use super::controls::{Look, button};
use super::icon::Icon;
use super::prose::prose;
use super::{View, help, tictactoe};
use crate::route::{self, href};
use crate::table::{INPUT, Input, STATE, Table};

/// The pieces of paper that fall on a win. The styles give each its own path.
const CONFETTI: usize = 24;

pub(crate) fn table(language: Language, table: &Table) -> View {
    let controller = &table.controller;
    let parts = match controller.play() {
        Play::Rows(board, editor) => Board::new(language, controller, board, editor).parts(),
        Play::TicTacToe(game) => tictactoe::parts(language, controller, game),
    };
    let question = controller.question();
    let main = html! {
        form #table.lesson[matches!(controller.play(), Play::Rows(board, _) if board.scene().role == Role::Learning)].over[controller.play().phase() == Phase::Over] method="post" action=(href(&table.address())) {
            input type="hidden" name=(STATE) value=(table.state);
            .stage inert[question.is_some()] { (parts.stage) }
            section.talk tabindex="0" aria-label=(say!(language => "messages")) inert[question.is_some()] {                 .notice role="alert" { @if let Some(notice) = table.notice() { p { (prose(language, notice)) } } }
                div aria-live="polite" { (parts.talk) } }
            .dock inert[question.is_some()] {
                (parts.dock)
            }
            (help::dialog(language, &parts))
            @if let Some(question) = &question { (dialog(language, question)) }
            @if parts.is_won { #confetti aria-hidden="true" { @for _ in 0..CONFETTI { i {} } } }
            @if let Some(pause) = controller.due() {
                button #due hidden name=(INPUT) value=(Input::Due.write()) data-pause=(pause.as_millis()) {}
            }
        }
    };
    let bar = html! {
        .title {
            h1 tabindex="-1" { (prose(language, &parts.title)) }
            p { bdi.owner { (language.write(controller.play().lobby().player())) } " · " (prose(language, &parts.subtitle)) }
        }
        @if let Some(item) = controller.sheet() {
            @let is_of_digits = matches!(controller.play(), Play::Rows(board, _) if board.scene().variant.kind() == PaletteKind::Digits);
            a.button.round href=(href(&route::entry(item).with_any("pieces", is_of_digits.then_some("digits")))) aria-label=(say!(language => "change")) title=(say!(language => "change")) { (Icon::Sliders) }
        }
        button.round type="button" popovertarget="help" aria-label=(say!(language => "how-to-play")) title=(say!(language => "how-to-play")) data-key="?" { (Icon::Help) }
        @if let Some(give_up) = controller.entry(Command::GiveUp) {
            button.round form="table" name=(INPUT) value=(Input::Command(give_up.command).write())
                aria-label=(language.write(&give_up.name)) title=(language.write(&give_up.name)) inert[question.is_some()] { (Icon::Flag) }
        }
    };
    (View::new(&parts.title, main).with_bar(bar))
        .with_id(format!("table {}", table.key))
        .at(table.address())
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
