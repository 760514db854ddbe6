//! The form that opens a room.

use std::time::Duration;

use mm_gridgame::{ask_for_a_rule, ask_for_a_shape, usual_gomoku};
use mm_rows::ask_for_rules;
use mm_screen::{Choice, FieldId, Icon};
use mm_session::{Asker, Context};
use mm_tictactoe::Shape;
use mm_words::{Text, say};

use crate::{Contest, Plan};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Game {
    Race,
    Rush,
    Duel,
    Gomoku,
    TicTacToe,
}

impl Game {
    fn choice(self) -> Choice {
        let (keyword, name, about, icon) = match self {
            Self::Race => ("race", say!("race"), say!("room-for-all"), Icon::Flag),
            Self::Rush => ("rush", say!("rush"), say!("room-rush-about"), Icon::Piece),
            Self::Duel => ("duel", say!("duel"), say!("room-for-two"), Icon::Target),
            Self::Gomoku => ("gomoku", say!("gomoku"), say!("room-for-two"), Icon::Board),
            Self::TicTacToe => (
                "tictactoe",
                say!("tictactoe"),
                say!("room-for-two"),
                Icon::Grid,
            ),
        };
        Choice::new(keyword, name, about).with_icon(icon)
    }
}

pub(crate) fn ask_for_a_plan(context: &Context, ask: &mut Asker) -> Result<Plan, Text> {
    let games = [
        Game::Race,
        Game::Rush,
        Game::Duel,
        Game::Gomoku,
        Game::TicTacToe,
    ];
    let game = ask.choice(
        FieldId("game"),
        say!("which-game"),
        &games,
        Game::choice,
        Game::Race,
    );
    ask.resets(&[FieldId("size")]);
    let contest = match game {
        Game::Race => ask_for_rules(context, ask).map(Contest::Race),
        Game::Rush => return Ok(Plan::new(Contest::rush(ask_for_rules(context, ask)?)?)),
        Game::Duel => ask_for_rules(context, ask).map(Contest::Duel),
        Game::Gomoku => Ok(Contest::Grid(ask_for_a_rule(ask, usual_gomoku(context)))),
        Game::TicTacToe => Ok(Contest::Grid(ask_for_a_shape(ask, Shape::CLASSIC))),
    };
    let is_a_race = game == Game::Race;
    let rounds = match is_a_race {
        true => {
            let describe = |rounds: u8| {
                Choice::new(&rounds.to_string(), Text::verbatim(rounds), Text::NOTHING)
            };
            ask.choice(
                FieldId("rounds"),
                say!("room-rounds"),
                &Vec::from_iter(1..=Plan::MOST_ROUNDS),
                describe,
                1,
            )
        }
        false => 1,
    };
    let describe = |seconds: u64| {
        let name = say!(
            "room-time",
            seconds,
            minutes = seconds / 60,
            is_short = seconds < 120
        );
        Choice::new(&seconds.to_string(), name, Text::NOTHING)
    };
    let times = [0, 10, 30, 60, 120, 180, 300, 600];
    let seconds = ask.choice(
        FieldId("seconds"),
        say!("room-time-for", is_a_race),
        &times,
        describe,
        0,
    );
    let allows_help = ask.switch(FieldId("hints"), say!("allow-hints"), false);
    let time = (seconds > 0).then(|| Duration::from_secs(seconds));
    Ok(Plan {
        rounds,
        time,
        allows_help,
        ..Plan::new(contest?)
    })
}
