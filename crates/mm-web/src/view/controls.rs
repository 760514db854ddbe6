//! What the page of a board is made of, whatever its view.

use maud::{Markup, html};
use mm_link::Link;
use mm_screen::{Command, CommandEntry, Effect, Icon, Message, Topic};
use mm_session::Controller;
use mm_words::{Language, Text};

use super::icon::icon;
use super::prose::prose;
use crate::open_board::{INPUT, Input};
use crate::route::href;

/// What one kind of view puts in each place.
pub(super) struct Parts {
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

/// The key that presses `command`, as a browser names keys.
fn key(command: Command) -> Option<String> {
    let key = match command {
        Command::Own(key) => return Some(key.to_string()),
        Command::Submit => "Enter",
        Command::Stay => "Escape",
        Command::Erase => "Backspace",
        Command::Hold => " ",
        Command::CrossOff => "-",
        Command::OwnGuess | Command::Cancel | Command::Peek => "+",
        Command::ChangePegs => "*",
        Command::Check => "/",
        Command::Hint | Command::ShowSecret => "!",
        Command::Grid => "#",
        Command::List => "L",
        Command::Earlier => "ArrowLeft",
        Command::Later => "ArrowRight",
        _ => return None,
    };
    Some(key.to_owned())
}

/// The commands that have a place under the board. Giving up is in the top bar, and a tab needs no
/// way to leave.
pub(super) fn docked(controller: &Controller) -> Vec<CommandEntry> {
    let mut entries = controller.commands();
    entries.retain(|entry| !matches!(entry.command, Command::GiveUp | Command::Leave));
    entries
}

pub(super) fn button(language: Language, entry: &CommandEntry, look: Look) -> Markup {
    if let Effect::Open(link) = &entry.effect {
        return link_button(language, entry, entry.icon, link, look);
    }
    let (input, key) = (Input::Command(entry.command), key(entry.command));
    let is_question = matches!(
        entry.command,
        Command::Check | Command::Hint | Command::Why | Command::Grid | Command::List
    );
    let is_pressed = (entry.command == Command::CrossOff).then_some(look == Look::Pressed);
    html! {
        button.primary[matches!(look, Look::Primary | Look::Waiting)].waiting[look == Look::Waiting].question[is_question].tool[entry.command.is_a_tool()]
            name=(INPUT) value=(input.write()) title=[entry.cost.as_ref().map(|cost| language.write(cost))] aria-pressed=[is_pressed] data-key=[key] data-edit[input.is_an_edit()] {
            @if let Some(name) = entry.icon { (icon(name)) }
            span { (prose(language, &entry.name)) }
        }
    }
}

/// The button of a command that leads to another page.
pub(super) fn link_button(
    language: Language,
    entry: &CommandEntry,
    picture: Option<Icon>,
    link: &Link,
    look: Look,
) -> Markup {
    html! { a.button.primary[look == Look::Primary] href=(href(link)) { (picture.map(icon).unwrap_or_default()) (language.write(&entry.name)) } }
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
    html! { p class=(class) { (prose(language, &message.text)) } }
}
