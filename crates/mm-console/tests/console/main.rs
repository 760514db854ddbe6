//! The dialogues, on a scripted console.

mod assistant;
mod games;
mod languages;
mod menu;
mod noise;
#[path = "../../../mm-words/tests/support/pseudo.rs"]
mod pseudo;

use std::sync::Arc;

use mm_config::Variant;
use mm_console::{Failure, Host};
use mm_io::{Audience, Script, Stop};
use mm_play::Lobby;
use mm_records::SqliteStore;

fn lobby() -> Lobby {
    Lobby::new(Arc::new(SqliteStore::in_memory()))
}

fn preset(name: &str) -> Variant {
    lobby().variant(Some(name)).unwrap()
}

/// Runs `dialogue` on the lines of `input`, which are parted by `|`.
fn talk_as(
    audience: Audience,
    lobby: &Lobby,
    input: &str,
    dialogue: impl FnOnce(&Host) -> Result<(), Failure>,
) -> Script {
    let script = Script::new(input.replace('|', "\n") + "\n").with_audience(audience);
    let result = dialogue(&Host::new(script.console(), lobby.clone()));
    assert!(
        matches!(result, Ok(()) | Err(Failure::Stop(Stop::EndOfInput))),
        "{result:?}"
    );
    script
}

fn talk(input: &str, dialogue: impl FnOnce(&Host) -> Result<(), Failure>) -> String {
    talk_as(Audience::Program, &lobby(), input, dialogue).transcript()
}

/// Checks that `transcript` has each of `phrases`, in this order.
#[track_caller]
fn assert_says(transcript: &str, phrases: &[&str]) {
    phrases.iter().fold(transcript, |rest, phrase| {
        rest.split_once(phrase)
            .unwrap_or_else(|| panic!("no {phrase:?} in its place in:\n{transcript}"))
            .1
    });
}
