//! What the pages of both kinds of board have in common.

use maud::{Markup, Render, html};
use mm_play::{Message, Topic};

use super::icon::Icon;
use super::{View, board, grid, pegs};
use crate::route::href;
use crate::table::{INPUT, Input, Play, STATE, Setback, Table};

/// The pieces of paper that fall on a win. The styles give each its own path.
const CONFETTI: usize = 24;

/// What one kind of board puts in each place.
pub(super) struct Parts {
    pub(super) title: String,
    pub(super) subtitle: String,
    /// The board itself.
    pub(super) stage: Markup,
    /// What there is to say. A screen reader speaks whatever changes in it.
    pub(super) talk: Markup,
    /// The buttons.
    pub(super) dock: Markup,
    pub(super) rules: Vec<String>,
    /// Each key or gesture, and what it does.
    pub(super) keys: &'static [(&'static str, &'static str)],
    /// What giving up would end, if it can be given up.
    pub(super) stake: Option<&'static str>,
    pub(super) is_won: bool,
}

pub(crate) fn table(table: &Table) -> View {
    let parts = match &table.play {
        Play::Code(play) => board::parts(play),
        Play::Grid(game) => grid::parts(game),
    };
    let is_halted = matches!(table.setback, Some(Setback::Halted(_)));
    let main = html! {
        form #table method="post" action=(href(&table.address())) {
            input type="hidden" name=(STATE) value=(table.state.0);
            .stage { (parts.stage) }
            section.talk tabindex="0" aria-label="Messages" { div aria-live="polite" { (parts.talk) } }
            .dock {
                .setback role="alert" { @if let Some(setback) = &table.setback { p { (setback.text()) } } }
                (parts.dock)
            }
            (help(&parts))
            @if let Some(stake) = parts.stake { (confirmation(stake)) }
            @if parts.is_won { #confetti aria-hidden="true" { @for _ in 0..CONFETTI { i {} } } }
            @if let Some(input) = table.play.due().filter(|_| !is_halted) {
                button #due hidden name=(INPUT) value=(input.write()) data-pause=(table.play.phase().pause().as_millis()) {}
            }
        }
    };
    let bar = html! {
        .title { h1 tabindex="-1" { (parts.title) } p { (parts.subtitle) } }
        button.round type="button" popovertarget="help" aria-label="How to play" title="How to play" data-key="?" { (Icon::Help) }
        @if parts.stake.is_some() {
            button.round type="button" popovertarget="give-up" aria-label="Give up" title="Give up" { (Icon::Flag) }
        }
    };
    (View::new(&parts.title, main).with_bar(bar))
        .with_id(format!("table {}", table.key))
        .at(table.address())
}

fn help(parts: &Parts) -> Markup {
    html! {
        #help.dialog popover role="dialog" aria-labelledby="help-title" tabindex="0" {
            h2 #help-title { "How to play" }
            @for line in &parts.rules { p { (pegs::prose(line)) } }
            dl { @for (key, meaning) in parts.keys { dt { (key) } dd { (meaning) } } }
            button type="button" popovertarget="help" popovertargetaction="hide" { "Close" }
        }
    }
}

fn confirmation(stake: &str) -> Markup {
    html! {
        #give-up.dialog popover role="dialog" aria-labelledby="give-up-title" {
            h2 #give-up-title { "Give up?" }
            p { "That ends " (stake) ", and cannot be taken back." }
            .buttons {
                button type="button" popovertarget="give-up" popovertargetaction="hide" autofocus { "Play on" }
                (Button::new(Input::GiveUp, "Yes, give up").class("primary"))
            }
        }
    }
}

/// A button that sends an input.
#[must_use]
pub(super) struct Button<'a> {
    input: Input,
    label: &'a str,
    icon: Option<Icon>,
    key: Option<&'a str>,
    class: Option<&'a str>,
    is_pressed: Option<bool>,
}

impl<'a> Button<'a> {
    pub(super) fn new(input: Input, label: &'a str) -> Self {
        Self {
            input,
            label,
            icon: None,
            key: None,
            class: None,
            is_pressed: None,
        }
    }

    pub(super) fn icon(self, icon: Icon) -> Self {
        let icon = Some(icon);
        Self { icon, ..self }
    }

    /// The key that presses it, as a browser names keys.
    pub(super) fn key(self, key: &'a str) -> Self {
        let key = Some(key);
        Self { key, ..self }
    }

    pub(super) fn class(self, class: &'a str) -> Self {
        let class = Some(class);
        Self { class, ..self }
    }

    pub(super) fn pressed(self, is_pressed: bool) -> Self {
        let is_pressed = Some(is_pressed);
        Self { is_pressed, ..self }
    }
}

impl Render for Button<'_> {
    fn render(&self) -> Markup {
        html! {
            button class=[self.class] name=(INPUT) value=(self.input.write()) data-key=[self.key] aria-pressed=[self.is_pressed] data-edit[self.input.is_an_edit()] {
                @if let Some(icon) = self.icon { (icon) }
                span { (self.label) }
            }
        }
    }
}

/// An input that has a key and no button.
pub(super) fn key_only(key: &str, input: Input) -> Markup {
    html! { button hidden name=(INPUT) value=(input.write()) data-key=(key) data-edit[input.is_an_edit()] {} }
}

pub(super) fn message(message: &Message) -> Markup {
    let class = match message.topic {
        Topic::Win => "result win",
        Topic::Ending => "result",
        Topic::Reply => "reply",
        Topic::Briefing => "aside",
        _ => "plain",
    };
    html! { p class=(class) { (pegs::prose(&message.text)) } }
}
