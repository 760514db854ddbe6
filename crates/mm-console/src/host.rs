use std::num::NonZeroU64;

use mm_coach::Notebook;
use mm_config::Variant;
use mm_io::Console;
use mm_play::{Lobby, Setup, TicTacToeSetup};
use mm_solver::Strategy;

use crate::{
    ArenaReports, CoachReports, Dialogues, Failure, FriendReports, FullScreen, RecordReports,
    SolverReports, Style,
};

/// A console and a lobby together. It does nothing itself, and hands out the types that do.
#[derive(Clone)]
pub struct Host {
    console: Console,
    lobby: Lobby,
}

impl Host {
    /// A host that talks through `console`, in the lobby's language.
    pub fn new(console: Console, lobby: Lobby) -> Self {
        let console = console.with_language(lobby.language());
        Self { console, lobby }
    }

    /// The menu and the games.
    pub fn dialogues(&self) -> Dialogues<'_> {
        Dialogues::new(&self.console, &self.lobby)
    }

    /// Scores, advice and reviews.
    pub fn coach(&self) -> CoachReports<'_> {
        CoachReports::new(&self.console, &self.lobby)
    }

    /// The records.
    pub fn records(&self) -> RecordReports<'_> {
        RecordReports::new(&self.console, &self.lobby)
    }

    /// Challenges and their tables.
    pub fn friends(&self) -> FriendReports<'_> {
        FriendReports::new(&self.console, &self.lobby)
    }

    /// The arena.
    pub fn arena(&self) -> ArenaReports<'_> {
        ArenaReports::new(&self.console)
    }

    /// The solver.
    pub fn solver(&self) -> SolverReports<'_> {
        SolverReports::new(&self.console)
    }
}

/// The dialogues that a program most often wants.
impl Host {
    /// Offers the games until the player exits.
    pub fn menu(&self, full_screen: FullScreen<'_>) -> Result<(), Failure> {
        self.dialogues().menu(full_screen)
    }

    /// Plays games of `setup` until the player has had enough.
    pub fn play(&self, setup: Setup) -> Result<(), Failure> {
        let game = self
            .lobby
            .start(setup)
            .map_err(Failure::in_language(self.lobby.language()))?;
        self.dialogues().board(game.into())
    }

    /// Advises row by row until the code is broken or the player quits.
    pub fn assist(&self, variant: Variant, strategy: Strategy) -> Result<(), Failure> {
        let assistant = self
            .lobby
            .assistant(Notebook::new(variant), strategy.into());
        self.dialogues().board(assistant.into())
    }

    /// Plays a series: `games` of them, or until the player has had enough. JSON needs two computers.
    pub fn tictactoe(
        &self,
        setup: TicTacToeSetup,
        games: Option<NonZeroU64>,
        style: Style,
    ) -> Result<(), Failure> {
        self.dialogues().tictactoe(setup, games, style)
    }

    /// Goes on with the player's last unfinished game.
    pub fn resume(&self) -> Result<(), Failure> {
        self.dialogues().resume()
    }

    /// Passes on how the last dialogue `ended`. If the player ended it, it first says what becomes
    /// of the records.
    pub fn farewell(&self, ended: Result<(), Failure>) -> Result<(), Failure> {
        self.dialogues().farewell(ended)
    }
}
