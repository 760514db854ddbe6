//! Any text, as a game of Gomoku and as what a manager says to a brain.
#![no_main]

use std::time::Duration;

use mm_gridgame::Transcript;
use mm_tictactoe::{Brain, Rule, Whim};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = Transcript::read(text).and_then(|game| game.squares(game.shape(Rule::Renju, 15)?));
    let mut brain = Brain::new(None);
    for line in ["START 9", "INFO timeout_turn 0"]
        .into_iter()
        .chain(text.lines())
    {
        brain.take(line, Whim(0), &|| Duration::MAX / 2);
    }
});
