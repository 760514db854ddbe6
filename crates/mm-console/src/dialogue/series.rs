//! A series of Tic-Tac-Toe, which two computers may play unwatched.

use std::num::NonZeroU64;

use mm_io::{Console, Stop};
use mm_play::{Phase, Playable, Sides, TicTacToe, TicTacToeAction};
use mm_words::{Text, say};

use super::play::PlayDialogue;
use super::prompter::Prompter;
use super::tictactoe::tally;
use crate::reports::Printer;
use crate::{Failure, Style, json};

/// In a longer series between computers, only the results are shown.
const MOST_WATCHED: u64 = 10;

pub(super) fn play(
    console: &Console,
    game: TicTacToe,
    games: Option<NonZeroU64>,
    style: Style,
) -> Result<(), Failure> {
    let count = games.map_or(1, NonZeroU64::get);
    match (game.setup().player(), style) {
        (Some(_), Style::Json) => Err(Failure::Refused(
            say!(console.language() => "json-needs-computers"),
        )),
        (None, Style::Json) => {
            let last = unwatched(console, game, count, |_, _| Ok(()))?;
            Printer(console).json(&json::Series::from(&last))
        }
        (None, Style::Text) if count > MOST_WATCHED => {
            let report = |number, game: &TicTacToe| {
                Prompter(console).say(say!(
                    "labelled",
                    label = say!("game-number", id = Text::verbatim(number)),
                    text = Text::join(game.conclusion_text(), " ")
                ))
            };
            Ok(Prompter(console).say(tally(&unwatched(console, game, count, report)?))?)
        }
        (_, Style::Text) => PlayDialogue::new(console, game).run(games),
    }
}

/// Has two computers play `count` games, and gives the last.
fn unwatched(
    console: &Console,
    mut game: TicTacToe,
    count: u64,
    report: impl Fn(u64, &TicTacToe) -> Result<(), Stop>,
) -> Result<TicTacToe, Failure> {
    let mut has_warned = false;
    for number in 1..=count {
        if number > 1 {
            game = game.again(Sides::Kept);
        }
        while game.phase() != Phase::Over {
            game = (game.step(TicTacToeAction::Think))
                .map_err(|refusal| Failure::NoAnswer(refusal.to_string()))?;
            if let Some(warning) = game.stand_in_text().filter(|_| !has_warned) {
                console.warn(&console.language().write(&warning));
                has_warned = true;
            }
        }
        report(number, &game)?;
    }
    Ok(game)
}
