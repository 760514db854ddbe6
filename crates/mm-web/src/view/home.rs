//! The home page, and the page of each group of the menu.

use maud::{Markup, html};
use mm_link::Link;
use mm_screen::{Group, Icon, Item, MenuEntry, Prominence};
use mm_session::Session;
use mm_words::{Language, ToText, say};

use super::View;
use super::icon::icon;
use super::picture::picture;
use super::prose::prose;
use crate::Keeping;
use crate::route::{self, LANGUAGE, href};

pub(crate) fn home(session: &Session, keeping: Keeping) -> View {
    let (entries, language) = (session.menu(None).entries, session.language());
    let shown_as = |wanted: &'static [Prominence]| {
        let entries = entries.iter().filter(|it| wanted.contains(&it.prominence));
        entries.map(|entry| card(language, entry))
    };
    let banners = shown_as(&[Prominence::Banner, Prominence::Welcome]);
    let (games, doors) = (
        shown_as(&[Prominence::Game]),
        shown_as(&[Prominence::Plain]),
    );
    let main = html! {
        .lobby {
            .welcome {
                h1 tabindex="-1" { (say!(language => "welcome")) }
            }
            @for each in banners { ul.cards.resume { (each) } }
            ul.cards.games { @for each in games { (each) } }
            ul.cards.doors { @for each in doors { (each) } }
            @if keeping == Keeping::AtRisk {
                #at-risk.panel {
                    p.aside { (say!(language => "records-at-risk")) }
                    button #download type="button" { (say!(language => "download-a-copy")) }
                    #imported role="status" {}
                }
            }
            p.foot {
                a href=(href(&Item::HELP.link())) { (say!(language => "how-to-play")) }
                (other_languages(language, &route::home()))
            }
        }
    };
    View::new(&say!("home"), main)
}

/// A link to `address` in each language but this one.
pub fn other_languages(language: Language, address: &Link) -> Markup {
    html! {
        @for other in Language::all().filter(|&other| other != language) {
            a href=(href(&address.clone().with(LANGUAGE, other))) lang=(other) { (say!(other => "language-name")) }
        }
    }
}

pub(crate) fn group(session: &Session, group: Group) -> View {
    let (menu, language) = (session.menu(Some(group)), session.language());
    let body = html! { ul.cards { @for entry in &menu.entries { (card(language, entry)) } } };
    View::sheet(language, &menu.title.to_text(), body)
}

/// The link is only the name, and the styles stretch it over the card.
fn card(language: Language, entry: &MenuEntry) -> Markup {
    let about_id = format!("about-{}", entry.item.0);
    html! {
        li.card {
            .art aria-hidden="true" {
                (picture(language, &entry.picture))
                @if entry.is_begun { span.begun { (icon(Icon::Play)) } }
            }
            .label {
                a href=(href(&entry.link)) aria-describedby=(about_id) { (prose(language, &entry.name)) }
                p id=(about_id) { (prose(language, &entry.about)) }
            }
            @if let Some(button) = &entry.button {
                @let name = language.write(&button.name);
                @if entry.prominence == Prominence::Game {
                    a.button.change href=(href(&button.item.link())) aria-label=(name) title=(name) { (icon(button.icon)) }
                } @else {
                    a.button.second href=(href(&button.item.link())) { (icon(button.icon)) (prose(language, &button.label)) }
                }
            }
        }
    }
}
