//! The dialogue of Tic-Tac-Toe, for any seats.

use std::num::NonZeroU64;
use std::time::Duration;

use mm_config::text::fold;
use mm_io::{Echo, Line, Stop};
use mm_play::{GRID_RULES, GridAction, GridGame, GridSetup, GridTurn, Sides, WATCHING_PACE};
use mm_tictactoe::{Mark, Square};

use crate::questions::{Answer, Typed, commands};
use crate::{Failure, Host, Style, json};

/// In a longer series between computers, only the results are shown.
const MOST_WATCHED: u64 = 10;

impl Host {
    /// Plays a series: `games` of them, or until the player has had enough. JSON needs two computers.
    pub fn tictactoe(
        &self,
        setup: GridSetup,
        games: Option<NonZeroU64>,
        style: Style,
    ) -> Result<(), Failure> {
        let (game, count) = (
            self.lobby.start_grid(setup),
            games.map_or(1, NonZeroU64::get),
        );
        match (setup.player(), style) {
            (Some(_), Style::Json) => Err(Failure::Refused(
                "--json needs two computers. Name both --x and --o.".to_owned(),
            )),
            (None, Style::Json) => self.json(&json::Series::from(&self.unwatched(
                game,
                count,
                |_, _| Ok(()),
            )?)),
            (None, Style::Text) if count > MOST_WATCHED => {
                let report = |number, game: &GridGame| {
                    self.console
                        .say(format!("Game {number}: {}", game.conclusion().concat()))
                };
                Ok(self.show_tally(&self.unwatched(game, count, report)?)?)
            }
            (_, Style::Text) => self.grid_series(game, games),
        }
    }

    /// Has two computers play `count` games, and gives the last.
    fn unwatched(
        &self,
        mut game: GridGame,
        count: u64,
        report: impl Fn(u64, &GridGame) -> Result<(), Stop>,
    ) -> Result<GridGame, Failure> {
        for number in 1..=count {
            if number > 1 {
                game = game.again(Sides::Kept);
            }
            while game.turn() == GridTurn::Think {
                game = game
                    .act(GridAction::Think)
                    .map_err(|refusal| Failure::NoAnswer(refusal.to_string()))?;
            }
            report(number, &game)?;
        }
        Ok(game)
    }

    pub(crate) fn grid_series(
        &self,
        mut game: GridGame,
        games: Option<NonZeroU64>,
    ) -> Result<(), Failure> {
        for played in 1.. {
            game = self.grid_game(game)?;
            let answer = match games {
                _ if game.board().outcome().is_none() => Answer::No,
                Some(games) if played < games.get() => Answer::Yes,
                Some(_) => Answer::No,
                None => self.play_again(Some("swap sides"))?,
            };
            game = match answer {
                Answer::Yes => game.again(Sides::Kept),
                Answer::Other => game.again(Sides::Swapped),
                Answer::No => break,
            };
        }
        Ok(())
    }

    fn grid_game(&self, mut game: GridGame) -> Result<GridGame, Failure> {
        let seats = format!(": {} against {}", game.label(Mark::X), game.label(Mark::O));
        self.console
            .say_all([Line::new(), Line::new().strong("Tic-Tac-Toe").plain(seats)])?;
        self.console.say_all(game.setup().player().map(|_| {
            Line::new().faint("Type help for the rules and commands, or quit to give up.")
        }))?;
        self.show_grid(&game)?;
        while game.turn() != GridTurn::Over {
            let Some(action) = self.grid_action(&game)? else {
                continue;
            };
            let Some(next) = self.accept(game.act(action))? else {
                continue;
            };
            match (action, next.squares().last()) {
                (GridAction::Hint, _) => self
                    .console
                    .say_all(next.hint().map(|advice| format!("Hint: {advice}")))?,
                (GridAction::Think, Some(square)) => {
                    self.console.say(format!(
                        "{} plays {square}.",
                        game.label(game.board().turn())
                    ))?;
                    self.show_grid(&next)?;
                }
                (GridAction::Play(_), _) => self.show_grid(&next)?,
                _ => {}
            }
            game = next;
        }
        self.console.say_all(game.conclusion())?;
        self.show_record(game.final_record())?;
        self.show_tally(&game)?;
        Ok(game)
    }

    /// Shows the board, unless the computer is about to answer a person.
    fn show_grid(&self, game: &GridGame) -> Result<(), Stop> {
        if game.turn() == GridTurn::Think && game.setup().player().is_some() {
            return Ok(());
        }
        self.console.say_all(
            [
                vec![Line::new()],
                mm_view::grid(game.board(), game.squares().last().copied()),
                vec![Line::new()],
            ]
            .concat(),
        )
    }

    fn show_tally(&self, game: &GridGame) -> Result<(), Stop> {
        self.console.say(format!("Tally: {}.", game.score_line()))
    }

    /// The next action, or `None` if what was typed asks for none.
    fn grid_action(&self, game: &GridGame) -> Result<Option<GridAction>, Failure> {
        let GridTurn::Move(mark) = game.turn() else {
            self.console.pause(if game.setup().player().is_none() {
                WATCHING_PACE
            } else {
                Duration::ZERO
            });
            return Ok(Some(GridAction::Think));
        };
        match self.turn(&format!("{mark} to move: "), Echo::Shown, &help)? {
            Typed::GiveUp => Ok(Some(GridAction::GiveUp)),
            Typed::Hint => Ok(Some(GridAction::Hint)),
            Typed::Board => Ok(self.show_grid(game).map(|()| None)?),
            Typed::Text(text) => Ok(self
                .understood(&text, fold(&text).parse::<Square>())?
                .map(GridAction::Play)),
        }
    }
}

fn help() -> Vec<Line> {
    let input = [
        "",
        "Type a free square's number, 1 to 9, or its column and row: a1 is 1, and a3 is 7.",
        "(X) marks the last move, and [X] a winning line.",
    ];
    let words = [
        ("hint", "a best move and its reason"),
        ("board", "show the board again"),
        ("help", "show this"),
        ("quit", "give up"),
    ];
    GRID_RULES
        .iter()
        .chain(&input)
        .map(|&line| line.into())
        .chain(commands(&words))
        .collect()
}
