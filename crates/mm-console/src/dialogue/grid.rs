//! The dialogue of Tic-Tac-Toe, for any seats.

use std::num::NonZeroU64;

use mm_config::text::fold;
use mm_io::{Console, Echo, Line, Stop};
use mm_play::{GRID_RULES, GridAction, GridGame, GridTurn, Phase, Playable, Sides, Topic};
use mm_tictactoe::{Mark, Square};

use super::board_help::POINTER;
use super::prompter::{Answer, Prompter, Typed, commands};
use crate::reports::Printer;
use crate::{Failure, Style, json};

/// In a longer series between computers, only the results are shown.
const MOST_WATCHED: u64 = 10;

pub(super) struct GridDialogue<'a> {
    console: &'a Console,
    prompter: Prompter<'a>,
}

impl<'a> GridDialogue<'a> {
    pub(super) fn new(console: &'a Console) -> Self {
        Self {
            console,
            prompter: Prompter(console),
        }
    }

    pub(super) fn run(
        &self,
        game: GridGame,
        games: Option<NonZeroU64>,
        style: Style,
    ) -> Result<(), Failure> {
        let count = games.map_or(1, NonZeroU64::get);
        match (game.setup().player(), style) {
            (Some(_), Style::Json) => Err(Failure::Refused(
                "--json needs two computers. Name both --x and --o.".to_owned(),
            )),
            (None, Style::Json) => {
                let last = unwatched(game, count, |_, _| Ok(()))?;
                Printer(self.console).json(&json::Series::from(&last))
            }
            (None, Style::Text) if count > MOST_WATCHED => {
                let report = |number, game: &GridGame| {
                    (self.console).say(format!("Game {number}: {}", game.conclusion().concat()))
                };
                Ok(self.show_tally(&unwatched(game, count, report)?)?)
            }
            (_, Style::Text) => self.series(game, games),
        }
    }

    fn series(&self, mut game: GridGame, games: Option<NonZeroU64>) -> Result<(), Failure> {
        for played in 1.. {
            game = self.play(game)?;
            let answer = match games {
                _ if game.board().outcome().is_none() => Answer::No,
                Some(games) if played < games.get() => Answer::Yes,
                Some(_) => Answer::No,
                None => (self.prompter).go_on("Play again?", &[("swap sides", Sides::Swapped)])?,
            };
            game = match answer {
                Answer::Yes => game.again(Sides::Kept),
                Answer::Other(sides) => game.again(sides),
                Answer::No => break,
            };
        }
        Ok(())
    }

    fn play(&self, mut game: GridGame) -> Result<GridGame, Failure> {
        let seats = format!(": {} against {}", game.label(Mark::X), game.label(Mark::O));
        self.prompter
            .paragraph([Line::new().strong("Tic-Tac-Toe").plain(seats)])?;
        (self.console).say_all(game.setup().player().map(|_| Line::new().faint(POINTER)))?;
        self.show_grid(&game)?;
        while game.phase() != Phase::Over {
            let Some(action) = self.ask_action(&game)? else {
                continue;
            };
            let Some(next) = self.prompter.accept(game.lobby(), game.perform(action))? else {
                continue;
            };
            game = next;
            match action {
                GridAction::Hint => self.say(&game, Topic::Reply)?,
                GridAction::GiveUp => {}
                _ => self
                    .say(&game, Topic::Turn)
                    .and_then(|()| self.show_grid(&game))?,
            }
        }
        self.say(&game, Topic::Ending)?;
        (self.console).say_all(
            game.final_record()
                .map(|ended| mm_view::summary(ended.id, &ended.record)),
        )?;
        self.show_tally(&game)?;
        Ok(game)
    }

    fn say(&self, game: &GridGame, topic: Topic) -> Result<(), Stop> {
        let messages = game.messages();
        let wanted = messages.iter().filter(|message| message.topic == topic);
        self.console.say_all(wanted.map(mm_view::message))
    }

    /// Shows the board, unless the computer is about to answer a person.
    fn show_grid(&self, game: &GridGame) -> Result<(), Stop> {
        if game.phase() == Phase::ComputerToReply {
            return Ok(());
        }
        let grid = mm_view::grid(game.board(), game.squares().last().copied());
        self.prompter
            .paragraph(grid.into_iter().chain([Line::new()]))
    }

    fn show_tally(&self, game: &GridGame) -> Result<(), Stop> {
        self.console.say(format!("Tally: {}.", game.score_line()))
    }

    /// The next action, or `None` if what was typed asks for none.
    fn ask_action(&self, game: &GridGame) -> Result<Option<GridAction>, Stop> {
        let GridTurn::Move(mark) = game.turn() else {
            self.console.pause(game.phase().pause());
            return Ok(Some(GridAction::Think));
        };
        match self
            .prompter
            .turn(&format!("{mark} to move: "), Echo::Shown, &help)?
        {
            Typed::GiveUp => Ok(Some(GridAction::GiveUp)),
            Typed::Hint => Ok(Some(GridAction::Hint)),
            Typed::Board => self.show_grid(game).map(|()| None),
            Typed::Text(text) => {
                let square = self
                    .prompter
                    .understood(&text, fold(&text).parse::<Square>())?;
                Ok(square.map(GridAction::Play))
            }
        }
    }
}

/// Has two computers play `count` games, and gives the last.
fn unwatched(
    mut game: GridGame,
    count: u64,
    report: impl Fn(u64, &GridGame) -> Result<(), Stop>,
) -> Result<GridGame, Failure> {
    for number in 1..=count {
        if number > 1 {
            game = game.again(Sides::Kept);
        }
        while game.phase() != Phase::Over {
            game = (game.step(GridAction::Think))
                .map_err(|refusal| Failure::NoAnswer(refusal.to_string()))?;
        }
        report(number, &game)?;
    }
    Ok(game)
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
