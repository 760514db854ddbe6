use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::ZonedDateTime;
use mm_config::text::counted;
use mm_config::{BuiltIn, PlayerName, Preset, Registry, Settings, UnknownPreset, Variant};
use mm_core::{CodeMaker, RandomMaker};
use mm_records::{
    Filter, GameKind, Leaderboard, Moves, Page, Stage, Statistics, Store, StoreError, Stored,
};

use crate::{Clock, CodeGame, GridGame, GridSetup, Setup, SetupError, SystemClock};

/// Whether secrets are shown during play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reveal {
    /// They are not.
    #[default]
    Hidden,
    /// They are, and such games are not ranked. A ranked or daily game is never revealed.
    Shown,
}

/// A game of any kind.
#[derive(Clone)]
#[non_exhaustive]
pub enum AnyGame {
    /// Code-breaking.
    Code(Box<CodeGame>),
    /// Tic-Tac-Toe.
    Grid(Box<GridGame>),
}

/// Where games start: who is playing, and the parts that their games need.
#[derive(Clone)]
#[must_use]
pub struct Lobby(Arc<Parts>);

#[derive(Clone)]
struct Parts {
    store: Arc<dyn Store>,
    registry: Arc<dyn Registry>,
    maker: Arc<dyn CodeMaker>,
    clock: Arc<dyn Clock>,
    settings: Settings,
    player: PlayerName,
    reveal: Reveal,
    trouble: Arc<Mutex<Trouble>>,
}

/// Whether saving has failed.
#[derive(Default)]
enum Trouble {
    #[default]
    None,
    Untold(StoreError),
    Told,
}

impl Lobby {
    /// A lobby that saves to `store`, with the built-in registry, the random maker, the system's
    /// clock and empty settings.
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self(Arc::new(Parts {
            store,
            registry: Arc::new(BuiltIn),
            maker: Arc::new(RandomMaker::new()),
            clock: Arc::new(SystemClock),
            settings: Settings::default(),
            player: PlayerName::default(),
            reveal: Reveal::Hidden,
            trouble: Arc::default(),
        }))
    }

    fn with(mut self, change: impl FnOnce(&mut Parts)) -> Self {
        change(Arc::make_mut(&mut self.0));
        self
    }

    /// The same with another registry.
    pub fn with_registry(self, registry: Arc<dyn Registry>) -> Self {
        self.with(|parts| parts.registry = registry)
    }

    /// The same with another maker in the `random` seat.
    pub fn with_maker(self, maker: Arc<dyn CodeMaker>) -> Self {
        self.with(|parts| parts.maker = maker)
    }

    /// The same with another clock.
    pub fn with_clock(self, clock: Arc<dyn Clock>) -> Self {
        self.with(|parts| parts.clock = clock)
    }

    /// The same with other settings.
    pub fn with_settings(self, settings: Settings) -> Self {
        self.with(|parts| parts.settings = settings)
    }

    /// The same for another player.
    pub fn with_player(self, player: PlayerName) -> Self {
        self.with(|parts| parts.player = player)
    }

    /// The same with secrets shown or hidden.
    pub fn with_reveal(self, reveal: Reveal) -> Self {
        self.with(|parts| parts.reveal = reveal)
    }

    /// Who is playing.
    pub fn player(&self) -> &PlayerName {
        &self.0.player
    }

    /// Where records are kept.
    pub fn store(&self) -> &dyn Store {
        &*self.0.store
    }

    /// Where colours and presets come from.
    pub fn registry(&self) -> &dyn Registry {
        &*self.0.registry
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.0.settings
    }

    /// The present moment.
    pub fn now(&self) -> ZonedDateTime {
        self.0.clock.now()
    }

    pub(crate) fn maker(&self) -> Arc<dyn CodeMaker> {
        self.0.maker.clone()
    }

    pub(crate) fn reveal(&self) -> Reveal {
        self.0.reveal
    }

    /// The registry's presets, then those of the settings.
    pub fn presets(&self) -> Vec<Preset> {
        self.settings().presets(self.registry())
    }

    /// The preset called `name`, or the default one.
    ///
    /// # Errors
    /// There is no such preset.
    pub fn variant(&self, name: Option<&str>) -> Result<Variant, UnknownPreset> {
        self.settings().variant(name, self.registry())
    }

    /// The default preset if it is a game of colours, or else the first that is.
    ///
    /// # Errors
    /// There is no preset at all.
    pub fn mastermind(&self) -> Result<Variant, UnknownPreset> {
        let (usual, others) = (
            self.variant(None)?,
            self.presets().into_iter().map(|preset| preset.variant),
        );
        let mut all = [usual.clone()].into_iter().chain(others);
        Ok(all
            .find(|variant| GameKind::of(variant) == GameKind::Mastermind)
            .unwrap_or(usual))
    }

    /// Starts a code-breaking game. Nothing is saved before its first move.
    ///
    /// # Errors
    /// The parts of `setup` do not go together.
    pub fn start(&self, setup: Setup) -> Result<CodeGame, SetupError> {
        setup.check()?;
        Ok(CodeGame::start(self.clone(), setup))
    }

    /// Starts a series of Tic-Tac-Toe.
    pub fn start_grid(&self, setup: GridSetup) -> GridGame {
        GridGame::start(self.clone(), setup)
    }

    /// The record that `filter` matches and that was played last.
    ///
    /// # Errors
    /// The store cannot be read.
    pub fn last_played(&self, filter: &Filter) -> Result<Option<Stored>, StoreError> {
        Ok(self.store().select(filter, Page::LastPlayed)?.pop())
    }

    /// The unfinished game that the player played last.
    ///
    /// # Errors
    /// The store cannot be read, or holds a game that this version cannot play.
    pub fn resume(&self) -> Result<Option<AnyGame>, StoreError> {
        let Some(stored) = self.last_played(&self.own().stage(Stage::Unfinished))? else {
            return Ok(None);
        };
        let game = match stored.record.moves {
            Moves::Code { .. } => {
                CodeGame::resume(self.clone(), &stored).map(|game| AnyGame::Code(game.into()))
            }
            _ => GridGame::resume(self.clone(), &stored).map(|game| AnyGame::Grid(game.into())),
        };
        let unknown = || {
            format!(
                "Game {} is against an opponent that this version does not have. Upgrade to resume it.",
                stored.receipt.id
            )
        };
        game.map(Some)
            .ok_or_else(|| StoreError::Unavailable(unknown()))
    }

    /// A few words on the game that [`Lobby::resume`] would give, if the store shows one.
    pub fn unfinished(&self) -> Option<String> {
        let Stored { receipt, record } = self
            .last_played(&self.own().stage(Stage::Unfinished))
            .ok()??;
        Some(format!(
            "game {}, {}, after {}",
            receipt.id,
            record.moves.title(),
            counted(record.moves.count(), "move")
        ))
    }

    /// The filter for the player's own records.
    pub fn own(&self) -> Filter {
        Filter::all().player(self.player().clone())
    }

    /// The figures of each player and contest that `filter` matches.
    ///
    /// # Errors
    /// The store cannot be read.
    pub fn statistics(&self, filter: &Filter) -> Result<Vec<Statistics>, StoreError> {
        let today = self.now().date();
        let mut histories = self.store().histories(filter)?;
        histories.sort_by(|a, b| a.player.key().cmp(b.player.key()));
        Ok(histories
            .iter()
            .map(|history| Statistics::of(history, today))
            .collect())
    }

    /// The boards that `filter` matches. A player that it names keeps their rank among all.
    ///
    /// # Errors
    /// The store cannot be read.
    pub fn leaderboards(&self, filter: &Filter) -> Result<Vec<Leaderboard>, StoreError> {
        let boards = Leaderboard::all(&self.store().histories(&filter.clone().player(None))?);
        Ok(match &filter.player {
            Some(player) => boards
                .into_iter()
                .filter_map(|board| board.only(player))
                .collect(),
            None => boards,
        })
    }

    fn trouble(&self) -> MutexGuard<'_, Trouble> {
        self.0
            .trouble
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn note_failed_save(&self, error: StoreError) {
        let mut trouble = self.trouble();
        if matches!(*trouble, Trouble::None) {
            *trouble = Trouble::Untold(error);
        }
    }

    /// The warning that saving failed. It is handed out once.
    pub fn take_warning(&self) -> Option<String> {
        let mut trouble = self.trouble();
        let Trouble::Untold(error) = &*trouble else {
            return None;
        };
        let warning = format!("Playing on unsaved: {error}");
        *trouble = Trouble::Told;
        Some(warning)
    }
}
