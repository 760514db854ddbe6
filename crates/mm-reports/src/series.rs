//! A series on a grid, which two computers may play unwatched.

use std::num::NonZeroU64;

use mm_console::{Failure, Host};
use mm_gridgame::{GridGame, GridSetup, Sides};
use mm_screen::Action;
use mm_words::{Text, ToText, say};

use crate::json;
use crate::printer::{Printer, Style};

/// In a longer series between computers, only the results are shown.
const MOST_WATCHED: u64 = 10;

/// Plays so many `games`, or else until the player has had enough. JSON needs two computers.
pub fn play_grid_series(
    host: &Host,
    setup: GridSetup,
    games: Option<NonZeroU64>,
    style: Style,
) -> Result<(), Failure> {
    let (count, prompter) = (games.map_or(1, NonZeroU64::get), host.prompter());
    match (setup.player(), style) {
        (Some(_), Style::Json) => return Err(Failure::Refused(say!("json-needs-computers"))),
        (None, _) if style == Style::Json || count > MOST_WATCHED => {}
        (Some(_), _) => return host.farewell(host.play_series(setup, games)),
        (None, _) => return host.play_series(setup, games),
    }
    let (mut game, mut has_warned) = (GridGame::start(host.context(), setup), false);
    for number in 1..=count {
        if number > 1 {
            game = game.again(Sides::Kept);
        }
        while !game.turn().is_over() {
            game = (game.step(Action::Think)).map_err(|it| Failure::NoAnswer(it.to_text()))?;
            if let Some(warning) = game.stand_in_remark().filter(|_| !has_warned) {
                prompter.warn(warning);
                has_warned = true;
            }
        }
        if style == Style::Text {
            let label = say!("game-number", id = Text::verbatim(number));
            let text = Text::join(game.conclusion(), " ");
            prompter.say(say!("labelled", label, text))?;
        }
    }
    Printer::of(host).report(style, &json::Series::from(&game), || {
        let tally = say!("sentence", text = game.view().tally_line());
        vec![prompter.view().plain(tally)]
    })
}
