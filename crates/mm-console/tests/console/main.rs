//! The dialogues, on a scripted console.

mod assistant;
mod games;
mod languages;
mod menu;
mod new_activity;
mod noise;
#[path = "../../../mm-words/tests/support/pseudo.rs"]
mod pseudo;

use std::sync::Arc;

use mm_config::Variant;
use mm_console::{Failure, Host};
use mm_io::{Audience, Script, Stop};
use mm_play::Lobby;
use mm_records::SqliteStore;
use mm_session::Context;

fn context() -> Context {
    Context::new(Arc::new(SqliteStore::in_memory()))
}

fn preset(name: &str) -> Variant {
    context().variant(Some(name)).unwrap()
}

/// Runs `dialogue` on the lines of `input`, which are parted by `|`.
fn talk_as(
    audience: Audience,
    context: &Context,
    input: &str,
    dialogue: impl FnOnce(&Host) -> Result<(), Failure>,
) -> Script {
    let script = Script::new(input.replace('|', "\n") + "\n").with_audience(audience);
    let result = dialogue(&Host::new(
        script.console(),
        Lobby::with(context.clone(), mm_play::activities()),
    ));
    assert!(
        matches!(result, Ok(()) | Err(Failure::Stop(Stop::EndOfInput))),
        "{result:?}"
    );
    script
}

fn talk(input: &str, dialogue: impl FnOnce(&Host) -> Result<(), Failure>) -> String {
    talk_as(Audience::Program, &context(), input, dialogue).transcript()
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
