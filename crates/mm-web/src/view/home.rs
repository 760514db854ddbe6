//! The home page, and the page of each group of the menu.

use maud::{Markup, html};
use mm_play::{Group, Item, Link, Lobby, MenuEntry, Surface};
use mm_words::{Language, Text, ToText, say};

use super::icon::Icon;
use super::prose::prose;
use super::{View, picture};
use crate::Keeping;
use crate::route::{self, LANGUAGE, href};

pub(crate) fn home(lobby: &Lobby, keeping: Keeping) -> View {
    let (menu, language) = (lobby.menu(None, Surface::Pages), lobby.language());
    let (mut games, mut resume, mut doors) = (Vec::new(), Vec::new(), Vec::new());
    for entry in &menu.entries {
        match (entry.item, lobby.card(entry.item)) {
            (item, Some(game)) => {
                let art = html! { (picture::of_game(lobby, item)) @if game.is_begun { span.begun { (Icon::Play) } } };
                games.push(card(
                    language,
                    item,
                    [item.to_text(), game.about],
                    &game.link,
                    art,
                ));
            }
            (Item::Resume, _) => resume.push(door(language, entry)),
            _ => doors.push(door(language, entry)),
        }
    }
    if lobby.is_new_here() {
        let words = [say!("new-here"), say!("new-here-about")];
        resume.push(card(
            language,
            Item::Lessons,
            words,
            &route::entry(Item::Course),
            html! { (Icon::Bulb) },
        ));
    }
    let main = html! {
        .lobby {
            .welcome {
                h1 tabindex="-1" { (say!(language => "welcome")) }
            }
            @for each in &resume { ul.cards.resume { (each) } }
            ul.cards.games { @for each in &games { (each) } }
            ul.cards.doors { @for each in &doors { (each) } }
            @if keeping == Keeping::AtRisk {
                #at-risk.panel {
                    p.aside { (say!(language => "records-at-risk")) }
                    button #download type="button" { (say!(language => "download-a-copy")) }
                    #imported role="status" {}
                }
            }
            p.foot {
                a href=(href(&route::entry(Item::Help))) { (prose(language, Item::Help)) }
                a href=(href(&route::paste())) { (say!(language => "open-a-link")) }
                @for other in Language::all().filter(|&other| other != language) {
                    a href=(href(&route::home().with(LANGUAGE, other))) lang=(other) { (say!(other => "language-name")) }
                }
            }
        }
    };
    View::new(&say!("home"), main)
}

pub(crate) fn group(lobby: &Lobby, group: Group) -> View {
    let (menu, language) = (lobby.menu(Some(group), Surface::Pages), lobby.language());
    let body = html! { ul.cards { @for entry in &menu.entries { (door(language, entry)) } } };
    View::sheet(language, &Item::Group(group).to_text(), body)
}

fn door(language: Language, entry: &MenuEntry) -> Markup {
    let (item, about) = (entry.item, entry.about_text.clone());
    card(
        language,
        item,
        [item.to_text(), about],
        &route::entry(item),
        html! { (picture::icon(item)) },
    )
}

/// Where the way in which `item` is played is changed.
fn sheet(item: Item) -> Option<(Link, Text, Icon)> {
    let link = match item {
        Item::Mastermind => route::entry(Item::Custom),
        Item::Baseball => route::entry(Item::Custom).with("pieces", "digits"),
        Item::TicTacToe => route::entry(Item::TicTacToe),
        Item::Puzzles => route::entry(Item::OwnPuzzle),
        Item::Course => {
            return Some((
                route::entry(Item::Lessons),
                Item::Lessons.to_text(),
                Icon::List,
            ));
        }
        Item::Daily => {
            return Some((
                route::entry(Item::Calendar),
                Item::Calendar.to_text(),
                Icon::Calendar,
            ));
        }
        _ => return None,
    };
    Some((link, say!("change-game", game = item), Icon::Sliders))
}

/// The link is only the name, and the styles stretch it over the card.
fn card(
    language: Language,
    item: Item,
    [name, about]: [Text; 2],
    link: &Link,
    art: Markup,
) -> Markup {
    let about_id = format!("about-{}", item.keyword());
    html! {
        li.card {
            .art aria-hidden="true" { (art) }
            .label {
                a href=(href(link)) aria-describedby=(about_id) { (prose(language, name)) }
                p id=(about_id) { (prose(language, about)) }
            }
            @if let Some((link, name, icon)) = sheet(item) {
                a.button.change href=(href(&link)) aria-label=(language.write(&name)) title=(language.write(&name)) { (icon) }
            }
        }
    }
}
