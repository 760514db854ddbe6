//! The pages, used by the names of their links and buttons, with no browser.

mod boards;
mod friends;
mod languages;
mod model;
mod pages;
mod phone;
mod progress;
#[path = "../../../mm-words/tests/support/pseudo.rs"]
mod pseudo;
mod requests;
mod storage;
mod tab;
mod tabs;

use std::sync::Arc;

use mm_core::{Code, CodeMaker, Rules};
use mm_play::{Clock, Lobby};
use mm_records::{Filter, Page, Record, SqliteStore, Store};

const PUZZLE: &str = "open=puzzle&rules=classic&rows=BBGG.1.0-BOPP.0.1-ORGY.1.2-BPYG.1.0";

struct Christmas;

impl Clock for Christmas {
    fn now(&self) -> jiff::ZonedDateTime {
        "2026-12-25T09:00[+00:00]".parse().unwrap()
    }
}

/// A maker that hides `OYOG` in the classic game.
struct Oyog;

impl CodeMaker for Oyog {
    fn hide(&self, rules: Rules) -> Option<Code> {
        rules.code([2, 5, 2, 1]).ok().or(rules.codes().get(0))
    }
}

fn lobby_on(store: Arc<dyn Store>) -> Lobby {
    (Lobby::new(store).with_clock(Arc::new(Christmas)))
        .with_maker(Arc::new(Oyog))
        .with_player("Ada".parse().unwrap())
}

fn lobby() -> Lobby {
    lobby_on(Arc::new(SqliteStore::in_memory()))
}

#[expect(
    clippy::disallowed_methods,
    reason = "a test may look at what was saved"
)]
fn records(lobby: &Lobby) -> Vec<Record> {
    let page = Page::Oldest {
        past: None,
        size: 99,
    };
    let stored = lobby.store().select(&Filter::all(), page).unwrap();
    stored.into_iter().map(|stored| stored.record).collect()
}
