//! What the pages of both kinds of board are made of.

use maud::{Markup, html};
use mm_play::{Command, CommandEntry, Controller, Message, Topic};
use mm_words::{Language, Text};

use super::icon::Icon;
use super::prose::prose;
use crate::table::{INPUT, Input};

/// What one kind of board puts in each place.
pub(super) struct Parts {
    pub(super) title: Text,
    pub(super) subtitle: Text,
    /// The board itself.
    pub(super) stage: Markup,
    /// What there is to say. A screen reader speaks whatever changes in it.
    pub(super) talk: Markup,
    /// The buttons.
    pub(super) dock: Markup,
    /// The rules, with any picture of them.
    pub(super) rules: Markup,
    /// Each key or gesture, and what it does.
    pub(super) keys: Vec<(Text, Text)>,
    pub(super) is_won: bool,
}

/// How a button stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Plain,
    Primary,
    /// The main button, while there is nothing yet for it to play.
    Waiting,
    /// A switch that is on.
    Pressed,
}

/// The icon of `command`, and the key that presses it as a browser names keys.
fn trimmings(command: Command) -> (Option<Icon>, Option<&'static str>) {
    match command {
        Command::Submit => (None, Some("Enter")),
        Command::Stay => (None, Some("Escape")),
        Command::Erase => (Some(Icon::Erase), Some("Backspace")),
        Command::Hold => (Some(Icon::Lock), Some(" ")),
        Command::CrossOff => (Some(Icon::Cross), Some("-")),
        Command::OwnGuess => (Some(Icon::Pen), Some("+")),
        Command::ChangePegs => (Some(Icon::Board), Some("*")),
        Command::Cancel => (Some(Icon::Undo), Some("+")),
        Command::Check => (Some(Icon::Tick), Some("/")),
        Command::Hint => (Some(Icon::Bulb), Some("!")),
        Command::Why => (Some(Icon::Steps), Some(">")),
        Command::Grid => (Some(Icon::Grid), Some("#")),
        Command::List => (Some(Icon::List), Some("L")),
        Command::Peek => (Some(Icon::Eye), Some("+")),
        Command::ShowSecret => (Some(Icon::Eye), Some("!")),
        Command::Undo => (Some(Icon::Undo), None),
        Command::Earlier => (None, Some("ArrowLeft")),
        Command::Later => (None, Some("ArrowRight")),
        Command::SwapSides => (Some(Icon::Pair), None),
        Command::Practise => (Some(Icon::Target), None),
        _ => (None, None),
    }
}

/// The commands that have a place under the board. Giving up is in the top bar, and a tab needs no
/// way to leave.
pub(super) fn docked(controller: &Controller) -> Vec<CommandEntry> {
    let mut entries = controller.commands();
    entries.retain(|entry| !matches!(entry.command, Command::GiveUp | Command::Leave));
    entries
}

pub(super) fn button(language: Language, entry: &CommandEntry, look: Look) -> Markup {
    let (input, (icon, key)) = (Input::Command(entry.command), trimmings(entry.command));
    let is_question = matches!(
        entry.command,
        Command::Check | Command::Hint | Command::Why | Command::Grid | Command::List
    );
    let is_pressed = (entry.command == Command::CrossOff).then_some(look == Look::Pressed);
    html! {
        button.primary[matches!(look, Look::Primary | Look::Waiting)].waiting[look == Look::Waiting].question[is_question]
            name=(INPUT) value=(input.write()) title=[entry.cost.as_ref().map(|cost| language.write(cost))] aria-pressed=[is_pressed] data-key=[key] data-edit[input.is_an_edit()] {
            @if let Some(icon) = icon { (icon) }
            span { (prose(language, &entry.name)) }
        }
    }
}

/// An input that has a key and no button.
pub(super) fn key_only(key: &str, input: Input) -> Markup {
    html! { button hidden name=(INPUT) value=(input.write()) data-key=(key) data-edit {} }
}

pub(super) fn message(language: Language, message: &Message) -> Markup {
    let class = match message.topic {
        Topic::Win => "result win",
        Topic::Ending => "result",
        Topic::Reply => "reply",
        Topic::Briefing => "aside",
        _ => "plain",
    };
    html! { p class=(class) { (prose(language, &message.said)) } }
}
