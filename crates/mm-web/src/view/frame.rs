//! What stands around every page.

use maud::{DOCTYPE, Markup, html};
use mm_config::PlayerName;
use mm_play::{Item, Link};

use super::icon::{Icon, logo};
use crate::route::{self, href};
use crate::{Page, Status};

/// The name of the button that puts a warning away.
pub(crate) const DISMISS: &str = "dismiss";

/// A page without its frame.
#[must_use]
pub(crate) struct View {
    title: String,
    /// Pages with one id are one step of the browser's history, and change in place.
    id: String,
    address: Link,
    status: Status,
    /// A board's heading and buttons, which go in the top bar to leave it room.
    bar: Option<Markup>,
    main: Markup,
}

impl View {
    pub(super) fn new(title: &str, main: Markup) -> Self {
        Self {
            title: title.to_owned(),
            id: title.to_owned(),
            address: route::home(),
            status: Status::Found,
            bar: None,
            main,
        }
    }

    /// A page to read or to fill in, under its title.
    pub(super) fn sheet(title: &str, body: Markup) -> Self {
        let main = html! { .sheet { h1 tabindex="-1" { (title) } (body) } };
        Self::new(title, main)
    }

    pub(crate) fn at(self, address: Link) -> Self {
        Self { address, ..self }
    }

    pub(crate) fn with_status(self, status: Status) -> Self {
        Self { status, ..self }
    }

    pub(crate) fn with_id(self, id: String) -> Self {
        Self { id, ..self }
    }

    pub(super) fn with_bar(self, bar: Markup) -> Self {
        let bar = Some(bar);
        Self { bar, ..self }
    }

    pub(crate) fn into_page(self, player: &PlayerName, warning: Option<&str>) -> Page {
        let address = href(&self.address);
        let document = html! {
            (DOCTYPE)
            html lang="en-GB" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                    meta name="color-scheme" content="light dark";
                    title { (self.title) " · mastermind" }
                    link rel="icon" href="icon.svg";
                    link rel="stylesheet" href="style.css";
                    script type="module" src="host.js" {}
                }
                body {
                    #app.playing[self.bar.is_some()] data-page=(self.id) data-address=(address) data-player=(player) {
                        header.bar {
                            a.home href=(href(&route::home())) aria-label="Home" { (logo()) }
                            @if let Some(bar) = &self.bar { (bar) }
                            (navigation(player, &self.address))
                        }
                        main {
                            form.warnings method="post" action=(address) role="none" {
                                div role="alert" { @if let Some(warning) = warning {
                                    .warning { p { (warning) } button.quiet name=(DISMISS) value="yes" { "Dismiss" } }
                                } }
                            }
                            (self.main)
                        }
                    }
                }
            }
        };
        Page {
            status: self.status,
            html: document.into_string(),
        }
    }
}

/// The home page has every entry already.
fn navigation(player: &PlayerName, here: &Link) -> Markup {
    let to = |item: Item| href(&route::entry(item.name()));
    html! {
        nav aria-label="Shortcuts" {
            @if *here != route::home() {
                @for item in [Item::Puzzles, Item::Records, Item::Statistics] { a.shortcut href=(to(item)) { (item.name()) } }
            }
            a.player href=(to(Item::Player)) {
                (Icon::Person) span.unseen { "Playing as " } span.name { (player) }
            }
        }
    }
}

/// A sentence in place of a list, and a way on.
pub(super) fn empty_state(text: &str) -> Markup {
    html! {
        .empty {
            (logo())
            p { (text) }
            a.button.primary href=(href(&route::entry(Item::Mastermind.name()))) { "Play a game" }
        }
    }
}

pub(crate) fn refusal(title: &str, reason: &str) -> View {
    View::sheet(title, empty_state(reason))
}

pub(crate) fn no_such_page() -> View {
    let reason = "There is no page at this address. The home page has every game.";
    refusal("No such page", reason).with_status(Status::NotFound)
}
