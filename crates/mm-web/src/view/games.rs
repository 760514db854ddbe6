//! The list of past games.

use maud::{Markup, html};
use mm_config::PlayerName;
use mm_link::Link;
use mm_records::{Filter, StoreError};
use mm_screen::Report;
use mm_session::{GameList, Session};
use mm_words::{Language, ToText, say};

use super::frame::{empty_state, tabs};
use super::prose::prose;
use super::{View, report};
use crate::route::{self, href};

/// A page of older games names the game that it comes before.
pub(crate) const BEFORE: &str = "before";

/// A page of one player's games names them.
pub(crate) const WHO: &str = "who";
pub(crate) const IMPORT_LIMIT: usize = 64 << 20;

/// What an import has just done.
type Outcome = Result<Report, StoreError>;

/// `newest` is the address of the first page.
pub(crate) fn games(
    session: &Session,
    games: &GameList,
    newest: &Link,
    imported: Option<&Outcome>,
) -> View {
    let (language, ids) = (session.language(), games.ids());
    let players = session
        .context()
        .archive()
        .players(&Filter::all())
        .unwrap_or_default();
    let who = newest.optional::<PlayerName>(WHO).ok().flatten();
    let older = ids.last().filter(|_| games.has_more());
    let body = html! {
        (tabs(session, &say!("records")))
        @if players.len() > 1 {
            nav.chips aria-label=(say!(language => "players")) {
                @for name in [None].into_iter().chain(players.iter().map(|total| Some(&total.player))) {
                    a.button href=(href(&newest.clone().with_any(WHO, name))) aria-current=[(name == who.as_ref()).then_some("true")] {
                        (prose(language, name.map_or(say!("everyone"), ToText::to_text)))
                    }
                }
            }
        }
        @match games.table() {
            Ok(table) => {
                p.aside { (say!(language => "open-a-game")) }
                (report::table(language, &table, &ids.iter().copied().map(route::game).collect::<Vec<_>>()))
            }
            Err(instead) => (empty_state(language, &instead)),
        }
        .buttons {
            @for (before, name) in [(games.newer().ok().flatten(), say!("newer-games")), (older.copied().map(Some), say!("older-games"))] {
                @if let Some(id) = before { a.button href=(href(&newest.clone().with_any(BEFORE, id))) { (prose(language, name)) } }
            }
        }
        (transfer(language, imported))
    };
    View::sheet(language, &say!("records"), body)
}

fn transfer(language: Language, imported: Option<&Outcome>) -> Markup {
    html! {
        section #transfer.panel {
            h2 { (say!(language => "keep-your-records")) }
            p.aside { (say!(language => "transfer-about")) }
            .buttons.wrapping {
                button #download type="button" { (say!(language => "download")) }
                label.button { (say!(language => "import")) input #import.unseen type="file" data-limit=(IMPORT_LIMIT); }
            }
            details {
                summary { (say!(language => "no-download")) }
                label.aside for="records-text" { (say!(language => "records-as-text")) }
                textarea #records-text rows="3" autocomplete="off" autocapitalize="off" spellcheck="false" {}
                .buttons.wrapping {
                    button #records-to-text type="button" { (say!(language => "copy")) }
                    button #records-from-text type="button" { (say!(language => "import-text")) }
                }
            }
            #imported role="status" { @match imported {
                Some(Ok(outcome)) => (report::blocks(language, &outcome.content)),
                Some(Err(error)) => .problem { p { (language.write(error)) } },
                None => {}
            } }
        }
    }
}
