//! The assistant, puzzles, practice and the course, with no other activity.

mod assistant;
mod course;
mod daily_puzzle;
mod mastery;
mod practice;
mod puzzles;
mod rush;

use mm_codegame::{Setup, Source};
use mm_session::testing::classic;
use mm_session::{Context, Play, Start};

/// A classic game on `secret`, after `guesses`.
fn played(context: &Context, secret: &str, guesses: &str) -> Play {
    let secret = Source::Given(classic().read_code(secret).unwrap());
    let game = Setup::new(classic()).source(secret).start(context);
    game.unwrap().after_codes(guesses)
}
