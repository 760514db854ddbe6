//! The menu.

use std::ops::ControlFlow;

use mm_coach::Adviser;
use mm_io::{Line, Stop};
use mm_play::{Lobby, Offer};
use mm_records::{Durability, Filter};

use crate::questions::{Choice, backs_out, listing, pick};
use crate::records::LastPage;
use crate::{Failure, Host, Style};

/// Opens the other front end for a lobby, and returns when the player leaves it.
pub type FullScreen<'a> = &'a dyn Fn(&Lobby) -> Result<(), Failure>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Mastermind,
    Baseball,
    TicTacToe,
    Custom,
    Daily,
    Resume,
    Assistant,
    FullScreen,
    Records,
    Statistics,
    Leaderboard,
    Player,
    Help,
    Exit,
}

const HELP: &[&str] = &[
    "Choose from the menu by number or by name; the first letters will do.",
    "",
    "Mastermind: find a hidden row of colours. Each guess earns a black peg for a right colour in the right place, and a white one for a right colour in a wrong place.",
    "Number Baseball: the same with three different digits, scored in strikes and balls.",
    "Tic-Tac-Toe: three in a row wins.",
    "",
    "In any game, type help for its rules, hint for a nudge, or quit to give up.",
    "Run mastermind --help for the options, the solver and more.",
];

impl Host {
    /// Offers the games until the player exits.
    pub fn menu(&self, full_screen: FullScreen<'_>) -> Result<(), Failure> {
        let mut host = self.clone();
        loop {
            match host.serve(full_screen) {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => return Ok(()),
                Err(stop) => return host.farewell(Err(stop.into())),
            }
        }
    }

    /// Serves one choice, and breaks to exit.
    fn serve(&mut self, full_screen: FullScreen<'_>) -> Result<ControlFlow<()>, Stop> {
        match self.ask_item()? {
            Item::Exit => {
                self.count_records()?;
                if self.lobby.store().durability() == Durability::Kept || self.confirm("Exit?")? {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Item::Player => self.change_player()?,
            Item::FullScreen => self.forgiving(full_screen(&self.lobby))?,
            item => self.forgiving(self.open(item))?,
        }
        Ok(ControlFlow::Continue(()))
    }

    fn change_player(&mut self) -> Result<(), Stop> {
        let Some(player) = self.ask_player()? else {
            return Ok(());
        };
        if player != *self.lobby.player() {
            self.console.say(format!("Hello, {player}. To start as you next time, use --player or set player in settings.toml."))?;
        }
        self.lobby = self.lobby.clone().with_player(player);
        Ok(())
    }

    /// Turns a failure into a warning, unless the console itself has stopped.
    pub(crate) fn forgiving(&self, result: Result<(), Failure>) -> Result<(), Stop> {
        match result {
            Err(Failure::Stop(stop)) => return Err(stop),
            Err(failure) => self.console.warn(&failure.to_string()),
            Ok(()) => {}
        }
        Ok(())
    }

    fn ask_item(&self) -> Result<Item, Stop> {
        let choices = [
            Choice::new(Item::Mastermind, "Mastermind", "break a code of colours"),
            Choice::new(
                Item::Baseball,
                "Number Baseball",
                "three digits, strikes and balls",
            ),
            Choice::new(Item::TicTacToe, "Tic-Tac-Toe", "three in a row"),
            Choice::new(
                Item::Custom,
                "Custom game",
                "any preset, pegs, colours and seats",
            ),
            Choice::new(
                Item::Daily,
                "Daily code",
                (self.lobby.daily_result()).map_or_else(
                    || "one secret a day, the same for everyone".to_owned(),
                    |game| format!("today's is {}", game.result()),
                ),
            ),
            Choice::new(
                Item::Resume,
                "Resume",
                self.lobby
                    .unfinished()
                    .unwrap_or_else(|| "no unfinished game".to_owned()),
            ),
            Choice::new(
                Item::Assistant,
                "Assistant",
                "what to play next on a real board",
            ),
            Choice::new(
                Item::FullScreen,
                "Full screen",
                "the board, with keys and mouse",
            ),
            Choice::new(Item::Records, "Records", "every game so far"),
            Choice::new(
                Item::Statistics,
                "Statistics",
                "your wins, streaks and progress",
            ),
            Choice::new(Item::Leaderboard, "Leaderboard", ""),
            Choice::new(
                Item::Player,
                "Player",
                format!("now {}", self.lobby.player()),
            ),
            Choice::new(Item::Help, "Help", ""),
            Choice::new(Item::Exit, "Exit", ""),
        ];
        self.console.say_all(
            [
                vec![Line::new(), Line::new().strong("M A S T E R M I N D")],
                listing(&choices),
            ]
            .concat(),
        )?;
        loop {
            let text = self.console.ask("Choose: ")?;
            match (pick(&choices, &text), text.trim()) {
                _ if backs_out(&text) => return Ok(Item::Exit),
                (Ok(item), _) => return Ok(item),
                (_, "?") => return Ok(Item::Help),
                (_, "tui") => return Ok(Item::FullScreen),
                (_, "stats") => return Ok(Item::Statistics),
                (_, "play") => return Ok(Item::Mastermind),
                (Err(reason), _) => self.console.say(reason)?,
            }
        }
    }

    fn open(&self, item: Item) -> Result<(), Failure> {
        let play = |offer: Offer| {
            self.play(
                offer
                    .setup(&self.lobby)
                    .map_err(|error| Failure::Refused(error.to_string()))?,
            )
        };
        match item {
            Item::Mastermind => return play(Offer::Mastermind),
            Item::Baseball => return play(Offer::Baseball),
            Item::Daily => {
                return (self.lobby.daily_result())
                    .map_or_else(|| play(Offer::Daily), |game| self.code_series(game));
            }
            Item::TicTacToe => {
                return self
                    .ask_grid_setup()?
                    .map_or(Ok(()), |setup| self.tictactoe(setup, None, Style::Text));
            }
            Item::Custom => return self.ask_setup()?.map_or(Ok(()), |setup| self.play(setup)),
            Item::Resume => return self.resume(),
            Item::Assistant => {
                return self
                    .ask_variant()?
                    .map_or(Ok(()), |variant| self.assist_by(variant, Adviser::Usual));
            }
            Item::Records => return self.browse(&Filter::all(), LastPage::Waits),
            Item::Statistics => self.statistics(&self.lobby.own(), Style::Text)?,
            Item::Leaderboard => self.leaderboards(&Filter::all(), Style::Text)?,
            Item::Help => self.console.say_all(HELP.iter().copied())?,
            Item::FullScreen | Item::Player | Item::Exit => {}
        }
        Ok(self.console.wait()?)
    }
}
