//! The list of past games.

use maud::html;
use mm_play::{GameList, Item, Link};

use super::frame::empty_state;
use super::{View, report};
use crate::route::{self, href};

/// A page of older games names the game that it comes before.
pub(crate) const BEFORE: &str = "before";

/// `newest` is the address of the first page.
pub(crate) fn games(games: &GameList, newest: &Link) -> View {
    let ids = games.ids();
    let older = ids.last().filter(|_| games.has_more());
    let body = html! {
        @match games.table() {
            Ok(table) => {
                p.aside { "Open a game to see its review." }
                (report::table(&table, &ids.iter().copied().map(route::game).collect::<Vec<_>>()))
            }
            Err(instead) => (empty_state(instead)),
        }
        @if let Some(last) = older {
            p { a.button href=(href(&newest.clone().with(BEFORE, last))) { "Older games" } }
        }
    };
    let id = format!("games {:?}", ids.first());
    View::sheet(Item::Records.name(), body).with_id(id)
}
