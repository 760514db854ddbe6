//! Whole games through the mid-end.

mod boards;
mod code;
mod controller;
mod course;
mod daily;
mod friends;
mod help;
mod links;
mod menu;
mod progress;
mod saving;
mod session;
mod tictactoe;
mod tutor;

use std::sync::Arc;

use mm_play::{Action, AnyGame, Clock, CodeBoard, CodeGame, Lobby, Setup, Source, Topic};
use mm_records::{Filter, Page, Record, SqliteStore};

struct Stopped(&'static str);

impl Clock for Stopped {
    fn now(&self) -> jiff::ZonedDateTime {
        self.0.parse().unwrap()
    }
}

fn lobby() -> Lobby {
    Lobby::new(Arc::new(SqliteStore::in_memory()))
        .with_clock(Arc::new(Stopped("2026-12-25T09:00[+00:00]")))
}

fn classic() -> Setup {
    Setup::new(lobby().variant(None).unwrap())
}

fn with_secret(lobby: &Lobby, secret: &str) -> CodeGame {
    lobby
        .start(classic().source(Source::Given(classic().variant.read_code(secret).unwrap())))
        .unwrap()
}

fn guess(game: &CodeGame, text: &str) -> CodeGame {
    game.act(Action::Guess(game.variant().read_code(text).unwrap()))
        .unwrap()
}

fn said(board: &CodeBoard, topic: Topic) -> String {
    board.scene().on(topic).collect::<Vec<_>>().join(" ")
}

fn records(lobby: &Lobby) -> Vec<Record> {
    lobby
        .store()
        .select(
            &Filter::all(),
            Page::Oldest {
                past: None,
                size: 99,
            },
        )
        .unwrap()
        .into_iter()
        .map(|stored| stored.record)
        .collect()
}

fn resumed(lobby: &Lobby) -> CodeGame {
    let Ok(Some(AnyGame::Code(game))) = lobby.resume() else {
        panic!("a game is unfinished")
    };
    *game
}
