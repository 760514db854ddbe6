//! What is settled by questions and answers.

mod board;
mod command;
mod form;
mod help;
mod menu;
mod pager;
mod play;
mod prompter;
mod series;
mod tictactoe;
mod typed_rows;
mod voice;

use std::num::NonZeroU64;

use mm_io::{Console, Stop};
use mm_play::{CodeBoard, Destination, Item, Lobby, TicTacToeSetup};
use mm_words::Text;

pub use self::menu::FullScreen;
use self::menu::MenuDialogue;
pub(crate) use self::pager::{LastPage, Pager};
use self::play::PlayDialogue;
pub(crate) use self::prompter::Prompter;
use crate::{Failure, Style};

/// Holds the dialogues: the menu, and everything that is played.
#[derive(Clone, Copy)]
pub struct Dialogues<'a> {
    console: &'a Console,
    lobby: &'a Lobby,
}

impl<'a> Dialogues<'a> {
    pub(crate) fn new(console: &'a Console, lobby: &'a Lobby) -> Self {
        Self { console, lobby }
    }

    pub(crate) fn menu(self, full_screen: FullScreen<'_>) -> Result<(), Failure> {
        let mut menu = MenuDialogue::new(self.console, self.lobby.clone(), full_screen);
        menu.run()
            .or_else(|stop| Dialogues::new(self.console, menu.lobby()).farewell(Err(stop.into())))
    }

    /// Plays `board`, and those that follow it, until the player has had enough.
    pub fn board(self, board: CodeBoard) -> Result<(), Failure> {
        PlayDialogue::new(self.console, board).run(None)
    }

    pub(crate) fn tictactoe(
        self,
        setup: TicTacToeSetup,
        games: Option<NonZeroU64>,
        style: Style,
    ) -> Result<(), Failure> {
        series::play(
            self.console,
            self.lobby.start_tictactoe(setup),
            games,
            style,
        )
    }

    pub(crate) fn resume(self) -> Result<(), Failure> {
        self.open(Item::Resume)
    }

    /// Brings back the positions that are due for practice.
    pub fn practice(self) -> Result<(), Failure> {
        self.open(Item::Practice)
    }

    /// Asks who is to play a match, and under what rules, and plays it.
    pub fn match_for_two(self) -> Result<(), Failure> {
        self.open(Item::Match)
    }

    /// Asks who is to play a duel, and under what rules, and plays it.
    pub fn duel(self) -> Result<(), Failure> {
        self.open(Item::Duel)
    }

    /// Opens every link in `text`, one after another. It fails at the end if any led nowhere.
    pub fn open_links(self, text: &str) -> Result<(), Failure> {
        let (opened, prompter) = (self.lobby.open_links(text), Prompter(self.console));
        let refusal = prompter.view().words(Text::join(&opened.faults, " "));
        let shown =
            opened
                .places
                .into_iter()
                .try_for_each(|place| match Destination::from(place) {
                    Destination::Report(report) => {
                        prompter.paragraph([prompter.view().strong(&report.title_text)])?;
                        Ok(self
                            .console
                            .say_all(prompter.view().blocks(&report.content))?)
                    }
                    other => MenuDialogue::new(self.console, self.lobby.clone(), &|_| Ok(()))
                        .go_to(other),
                });
        prompter.warn_of_records(self.lobby);
        if opened.faults.is_empty() {
            shown
        } else {
            Err(Failure::Refused(refusal))
        }
    }

    fn open(self, item: Item) -> Result<(), Failure> {
        MenuDialogue::new(self.console, self.lobby.clone(), &|_| Ok(())).open(item)
    }

    pub(crate) fn farewell(self, ended: Result<(), Failure>) -> Result<(), Failure> {
        Prompter(self.console).warn_of_records(self.lobby);
        if matches!(
            ended,
            Ok(()) | Err(Failure::Stop(Stop::EndOfInput | Stop::Interrupted))
        ) {
            Prompter(self.console).say_all(self.lobby.archive().farewell_text())?;
        }
        ended
    }
}
