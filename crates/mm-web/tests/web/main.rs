//! The pages, used by the names of their links and buttons, with no browser.

mod boards;
mod friends;
mod languages;
mod model;
mod new_activity;
mod pages;
mod phone;
mod progress;
#[path = "../../../mm-words/tests/support/pseudo.rs"]
mod pseudo;
mod requests;
mod screens;
mod storage;
mod tab;
mod tabs;

use std::sync::Arc;

use mm_core::{Code, CodeMaker, Rules};
use mm_play::Lobby;
use mm_records::{Filter, Page, Record, SqliteStore, Store};
use mm_session::Context;
use mm_session::testing::FixedClock;

const PUZZLE: &str = "open=puzzle&rules=classic&rows=BBGG.1.0-BOPP.0.1-ORGY.1.2-BPYG.1.0";

/// A maker that hides `OYOG` in the classic game.
struct Oyog;

impl CodeMaker for Oyog {
    fn hide(&self, rules: Rules) -> Option<Code> {
        rules.code([2, 5, 2, 1]).ok().or(rules.codes().get(0))
    }
}

fn context_on(store: Arc<dyn Store>) -> Context {
    (Context::new(store).with_clock(Arc::new(FixedClock("2026-12-25T09:00[+00:00]"))))
        .with_maker(Arc::new(Oyog))
        .with_player("Ada".parse().unwrap())
}

fn lobby(context: &Context) -> Lobby {
    Lobby::with(context.clone(), mm_play::activities())
}

fn context() -> Context {
    context_on(Arc::new(SqliteStore::in_memory()))
}

#[expect(
    clippy::disallowed_methods,
    reason = "a test may look at what was saved"
)]
fn records(context: &Context) -> Vec<Record> {
    let page = Page::Oldest {
        past: None,
        size: 99,
    };
    let stored = context.store().select(&Filter::all(), page).unwrap();
    stored.into_iter().map(|stored| stored.record).collect()
}
