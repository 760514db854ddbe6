use std::num::NonZeroU64;

use mm_coach::Notebook;
use mm_config::Variant;
use mm_core::{Code, Row};
use mm_io::Console;
use mm_play::{GridSetup, Lobby, Setup};
use mm_records::{Filter, Format, RecordId};
use mm_solver::{Solver, Strategy, Tree};

use crate::{
    ArenaReports, CoachReports, Consent, Dialogues, Failure, FullScreen, RecordReports,
    SolverReports, Style,
};

/// A console and a lobby together. It does nothing itself, and hands out the four types that do.
#[derive(Clone)]
pub struct Host {
    console: Console,
    lobby: Lobby,
}

impl Host {
    /// A host that talks through `console`.
    pub fn new(console: Console, lobby: Lobby) -> Self {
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

    /// The arena.
    pub fn arena(&self) -> ArenaReports<'_> {
        ArenaReports::new(&self.console)
    }

    /// The solver.
    pub fn solver(&self) -> SolverReports<'_> {
        SolverReports::new(&self.console)
    }
}

/// Shorthands for the methods of those types.
impl Host {
    /// Offers the games until the player exits.
    pub fn menu(&self, full_screen: FullScreen<'_>) -> Result<(), Failure> {
        self.dialogues().menu(full_screen)
    }

    /// Plays games of `setup` until the player has had enough.
    pub fn play(&self, setup: Setup) -> Result<(), Failure> {
        self.dialogues().board(self.lobby.start(setup)?.into())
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
        setup: GridSetup,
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

    /// As [`CoachReports::score`].
    pub fn score(
        &self,
        variant: &Variant,
        secret: Code,
        guess: Code,
        style: Style,
    ) -> Result<(), Failure> {
        self.coach().score(variant, secret, guess, style)
    }

    /// As [`CoachReports::advise`].
    pub fn advise(
        &self,
        notebook: &Notebook,
        strategy: Strategy,
        style: Style,
    ) -> Result<(), Failure> {
        self.coach()
            .advise(&notebook.clone().into(), strategy.into(), style)
    }

    /// As [`CoachReports::review`].
    pub fn review(
        &self,
        variant: &Variant,
        secret: Code,
        rows: &[Row],
        style: Style,
    ) -> Result<(), Failure> {
        self.coach().review(variant, secret, rows, style)
    }

    /// As [`CoachReports::review_record`].
    pub fn review_record(
        &self,
        id: Option<RecordId>,
        among: &Filter,
        style: Style,
    ) -> Result<(), Failure> {
        self.coach().review_record(id, among, style)
    }

    /// As [`RecordReports::list`].
    pub fn list(&self, filter: &Filter, style: Style) -> Result<(), Failure> {
        self.records().list(filter, style)
    }

    /// As [`RecordReports::show`].
    pub fn show(&self, id: RecordId, filter: &Filter, style: Style) -> Result<(), Failure> {
        self.records().show(id, filter, style)
    }

    /// As [`RecordReports::statistics`].
    pub fn statistics(&self, filter: &Filter, style: Style) -> Result<(), Failure> {
        self.records().statistics(filter, style)
    }

    /// As [`RecordReports::leaderboards`].
    pub fn leaderboards(&self, filter: &Filter, style: Style) -> Result<(), Failure> {
        self.records().leaderboards(filter, style)
    }

    /// As [`RecordReports::players`].
    pub fn players(&self, filter: &Filter, style: Style) -> Result<(), Failure> {
        self.records().players(filter, style)
    }

    /// As [`RecordReports::export`].
    pub fn export(&self, filter: &Filter, format: Format) -> Result<(), Failure> {
        self.records().export(filter, format)
    }

    /// As [`RecordReports::clear`].
    pub fn clear(&self, filter: &Filter, consent: Consent) -> Result<(), Failure> {
        self.records().clear(filter, consent)
    }

    /// As [`SolverReports::solve`].
    pub fn solve(&self, solver: Solver<'_>, strategy: Strategy) -> Result<Tree, Failure> {
        self.solver().solve(solver, strategy)
    }

    /// As [`SolverReports::show_solution`].
    pub fn show_solution(
        &self,
        variant: &Variant,
        strategy: Strategy,
        tree: &Tree,
        style: Style,
    ) -> Result<(), Failure> {
        self.solver().show_solution(variant, strategy, tree, style)
    }

    /// As [`SolverReports::compare`], with no strategy named.
    pub fn compare(
        &self,
        variant: &Variant,
        solver: Solver<'_>,
        style: Style,
    ) -> Result<(), Failure> {
        self.solver().compare(&[], variant, solver, style)
    }
}
