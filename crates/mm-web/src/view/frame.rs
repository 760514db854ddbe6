//! What stands around every page.

use maud::{DOCTYPE, Markup, html};
use mm_config::PlayerName;
use mm_link::Link;
use mm_screen::{Group, Icon, Item};
use mm_session::{Context, Session};
use mm_words::{Language, Text, say};

use super::icon::{icon, logo};
use super::prose::prose;
use crate::route::{self, href};
use crate::{Page, Status, script_words};

/// The name of the button that puts a warning away.
pub(crate) const DISMISS: &str = "dismiss";

/// A page without its frame.
#[must_use]
pub struct View {
    title: Text,
    /// Pages with one id are one step of the browser's history, and change in place.
    id: String,
    address: Link,
    status: Status,
    /// A board's heading and buttons, which go in the top bar to leave it room.
    bar: Option<Markup>,
    main: Markup,
}

impl View {
    /// `main`, with `title` on its tab.
    pub fn new(title: &Text, main: Markup) -> Self {
        Self {
            title: title.clone(),
            id: title.to_string(),
            address: route::home(),
            status: Status::Found,
            bar: None,
            main,
        }
    }

    /// A page to read or to fill in, under its title.
    pub fn sheet(language: Language, title: &Text, body: Markup) -> Self {
        let main = html! { .sheet { h1 tabindex="-1" { (prose(language, title)) } (body) } };
        Self::new(title, main)
    }

    /// The same, which `address` opens again.
    pub fn at(self, address: Link) -> Self {
        Self { address, ..self }
    }

    /// The same, as the answer to a request that went this way.
    pub fn with_status(self, status: Status) -> Self {
        Self { status, ..self }
    }

    /// The same with `news` before the title on its tab.
    pub fn announcing(self, news: Option<Text>) -> Self {
        let title = Text::join([news, Some(self.title)], " · ");
        Self { title, ..self }
    }

    /// The same as part of the step of the browser's history that has `id`.
    pub fn with_id(self, id: String) -> Self {
        Self { id, ..self }
    }

    pub(super) fn with_bar(self, bar: Markup) -> Self {
        let bar = Some(bar);
        Self { bar, ..self }
    }

    pub(crate) fn into_page(self, context: &Context, warning: Option<&Text>) -> Page {
        let (player, language) = (context.player(), context.language());
        let warnings = html! {
            form.warnings method="post" action=(href(&self.address)) role="none" {
                div role="alert" {
                    @if let Some(warning) = warning {
                        .warning {
                            p { (prose(language, warning)) }
                            button.quiet name=(DISMISS) value="yes" { (say!(language => "dismiss")) }
                        }
                    }
                }
            }
        };
        self.framed(
            language,
            Some(player),
            navigation(language, player),
            warnings,
        )
    }

    /// The page for a visitor, who is none of the records' players. `corner` ends its top bar, and
    /// `banner` stands under that.
    pub fn into_guest_page(self, language: Language, corner: Markup, banner: Markup) -> Page {
        self.framed(language, None, corner, banner)
    }

    fn framed(
        self,
        language: Language,
        player: Option<&PlayerName>,
        corner: Markup,
        banner: Markup,
    ) -> Page {
        let words = serde_json::json!(script_words(language));
        let address = href(&self.address);
        let document = html! {
            (DOCTYPE)
            html lang=(say!(language => "language-tag")) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                    meta name="color-scheme" content="light dark";
                    title { (language.write(&self.title)) " · " (say!(language => "site-name")) }
                    link rel="icon" href="icon.svg";
                    link rel="stylesheet" href="style.css";
                    script type="module" src="host.js" {}
                }
                body {
                    #app.playing[self.bar.is_some()] data-page=(self.id) data-address=(address) data-player=[player] data-words=(words) {
                        header.bar {
                            a.home href=(href(&route::home())) aria-label=(say!(language => "home")) { (logo()) }
                            @if let Some(bar) = &self.bar { (bar) }
                            (corner)
                        }
                        main { (banner) (self.main) }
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

fn navigation(language: Language, player: &PlayerName) -> Markup {
    html! {
        nav aria-label=(say!(language => "shortcuts")) {
    a.player href=(href(&Item::PLAYER.link())) {
                (icon(Icon::Person)) span.unseen { (say!(language => "playing-as")) " " } span.name { (prose(language, player)) }
            }
        }
    }
}

/// The pages of the player's progress, if the page called `title` is one of them.
pub(super) fn tabs(session: &Session, title: &Text) -> Markup {
    let (entries, language) = (
        session.menu(Some(Group::Progress)).entries,
        session.language(),
    );
    html! {
        @if entries.iter().any(|entry| entry.name == *title) {
            nav.tabs aria-label=(say!(language => "progress")) {
                @for entry in &entries {
                    a href=(href(&entry.link)) aria-current=[(entry.name == *title).then_some("page")] { (prose(language, &entry.name)) }
                }
            }
        }
    }
}

/// A sentence in place of a list, and a way on.
pub(super) fn empty_state(language: Language, text: &Text) -> Markup {
    html! {
        .empty {
            (logo())
            p { (prose(language, text)) }
            a.button.primary href=(href(&Item::PLAY.link())) { (say!(language => "play-a-game")) }
        }
    }
}

pub(crate) fn refusal(language: Language, title: &Text, reason: &Text) -> View {
    View::sheet(language, title, empty_state(language, reason))
}

pub(crate) fn no_such_page(language: Language) -> View {
    let reason = say!("no-such-page-about");
    refusal(language, &say!("no-such-page"), &reason).with_status(Status::NotFound)
}
