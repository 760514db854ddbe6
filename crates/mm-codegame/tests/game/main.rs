//! Whole code-breaking games, with no activity and no front end around them.

mod controller;
mod daily;
mod help;
mod playing;
mod saving;

use std::sync::Arc;

use mm_coach::{MockCoaching, OutOfTime};
use mm_codegame::{CodeGame, Setup, Source};
use mm_config::{BuiltIn, Changes};
use mm_screen::{Action, Topic};
use mm_session::testing::classic;
use mm_session::{Context, Play, Slot};

fn usual() -> Setup {
    Setup::new(classic())
}

fn changed(changes: Changes) -> Setup {
    Setup::new(changes.apply(&classic(), &BuiltIn).unwrap())
}

fn start(context: &Context, setup: Setup) -> CodeGame {
    CodeGame::start(context, setup).unwrap()
}

fn with_secret(context: &Context, secret: &str) -> CodeGame {
    start(
        context,
        usual().source(Source::Given(classic().read_code(secret).unwrap())),
    )
}

/// The game after `codes`, which are parted by spaces.
fn guess(game: &CodeGame, codes: &str) -> CodeGame {
    codes.split(' ').fold(game.clone(), |game, code| {
        game.act(Action::Guess(game.variant().read_code(code).unwrap()))
            .unwrap()
    })
}

/// The last game as the records have it.
fn resumed(context: &Context) -> CodeGame {
    let stored = context
        .archive()
        .last_played(&context.own_filter())
        .unwrap()
        .unwrap();
    CodeGame::restore(Slot::of(context, stored.into())).unwrap()
}

fn conclusion(game: CodeGame) -> String {
    let play = Play::from(game);
    play.said(Topic::Win) + &play.said(Topic::Ending)
}

/// A context whose coach always runs out of time.
fn slow() -> Context {
    let mut coach = MockCoaching::new();
    coach.expect_ponder().return_const(());
    coach.expect_survey().returning(|_, _| Err(OutOfTime));
    coach.expect_review().returning(|_, _| Err(OutOfTime));
    coach.expect_find().returning(|_, _| Err(OutOfTime));
    coach.expect_play().return_const(None);
    mm_session::testing::context().with_coach(Arc::new(coach))
}
