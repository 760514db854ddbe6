use std::sync::Arc;

use jiff::ZonedDateTime;
use mm_coach::{Coach, Coaching, OutOfTime};
use mm_config::{BuiltIn, PlayerName, Preset, Registry, Settings, UnknownPreset, Variant};
use mm_core::{Code, CodeMaker, RandomMaker, Row};
use mm_records::{Seat, Store};
use mm_words::{Language, Text};

use crate::archive::Backlog;
use crate::reviewer::Reviewer;
use crate::saving::SaveWarning;
use crate::{
    Clock, CodeGame, GameReview, Link, Setup, SetupError, Surface, SystemClock, TicTacToe,
    TicTacToeSetup,
};

/// Whether secrets are shown during play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reveal {
    /// A secret is shown only when its game ends.
    #[default]
    Hidden,
    /// Secrets are shown, and such games are not ranked. A ranked or daily game is never revealed.
    Shown,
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
    reviewer: Arc<Reviewer>,
    settings: Settings,
    player: PlayerName,
    reveal: Reveal,
    language: Language,
    surface: Surface,
    site: Option<String>,
    save_warning: Arc<SaveWarning>,
    backlog: Arc<Backlog>,
}

impl Lobby {
    /// A lobby that saves to `store`, with the built-in registry, the random maker, the system's
    /// clock, the usual coach and empty settings.
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self(Arc::new(Parts {
            store,
            registry: Arc::new(BuiltIn),
            maker: Arc::new(RandomMaker::new()),
            clock: Arc::new(SystemClock),
            reviewer: Reviewer::new(Arc::new(Coach::default())),
            settings: Settings::default(),
            player: PlayerName::default(),
            reveal: Reveal::Hidden,
            language: Language::english(),
            surface: Surface::Lines,
            site: None,
            save_warning: Arc::default(),
            backlog: Arc::default(),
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

    /// The same with another coach.
    pub fn with_coach(self, coach: Arc<dyn Coaching>) -> Self {
        self.with(|parts| parts.reviewer = Reviewer::new(coach))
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

    /// The same for front ends that speak `language`. The store is told too.
    pub fn with_language(self, language: Language) -> Self {
        self.store().set_language(language);
        self.with(|parts| parts.language = language)
    }

    /// The same for a front end of this kind. On a screen, games start as they were last played, forms
    /// open with plain choices, and a lost game keeps its secret until the player asks for it.
    pub fn with_surface(self, surface: Surface) -> Self {
        self.with(|parts| parts.surface = surface)
    }

    pub(crate) fn surface(&self) -> Surface {
        self.0.surface
    }

    pub(crate) fn is_on_a_screen(&self) -> bool {
        self.0.surface != Surface::Lines
    }

    /// The same for a site that is served at `address`, which then comes before that of the settings.
    pub fn with_site(self, address: &str) -> Self {
        self.with(|parts| parts.site = Some(address.to_owned()))
    }

    /// The address at which anyone can play, if one is known.
    pub fn site(&self) -> Option<&str> {
        self.0.site.as_deref().or(self.settings().site())
    }

    /// `link` as it is sent to someone: after the site's address, or else bare.
    pub fn address_of(&self, link: &Link) -> String {
        self.site()
            .map_or_else(|| link.to_string(), |site| format!("{site}?{link}"))
    }

    /// The language in which a front end is to say things.
    pub fn language(&self) -> Language {
        self.0.language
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

    pub(crate) fn coach(&self) -> &dyn Coaching {
        &*self.0.reviewer.coach
    }

    pub(crate) fn reviewer(&self) -> &Reviewer {
        &self.0.reviewer
    }

    /// The store and the coach, for work that may outlast the lobby.
    pub(crate) fn detached(&self) -> (Arc<dyn Store>, Arc<Reviewer>) {
        (self.0.store.clone(), self.0.reviewer.clone())
    }

    pub(crate) fn backlog(&self) -> &Backlog {
        &self.0.backlog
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

    /// Starts a code-breaking game. Nothing is saved before something happens in it.
    ///
    /// A daily code that the player has left unfinished is resumed, as a second game would give
    /// away the secret of the first.
    ///
    /// # Errors
    /// The parts of `setup` do not go together.
    pub fn start(&self, setup: Setup) -> Result<CodeGame, SetupError> {
        setup.check()?;
        Ok(CodeGame::start(self, setup))
    }

    /// Starts a series of Tic-Tac-Toe.
    pub fn start_tictactoe(&self, setup: TicTacToeSetup) -> TicTacToe {
        TicTacToe::start(self, setup)
    }

    /// The review of `rows`, as the player's own guesses.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn review(
        &self,
        variant: &Variant,
        secret: Option<Code>,
        rows: &[Row],
    ) -> Result<GameReview, OutOfTime> {
        let review = self.reviewer().review(variant.rules(), rows)?;
        Ok(GameReview {
            secret,
            ..GameReview::new(variant.clone(), review, Some(Seat::Breaker))
        })
    }

    pub(crate) fn save_warning(&self) -> &SaveWarning {
        &self.0.save_warning
    }

    /// The warning that saving has failed. It is handed out once, until a save works again.
    pub fn take_warning_text(&self) -> Option<Text> {
        self.save_warning().take()
    }
}
