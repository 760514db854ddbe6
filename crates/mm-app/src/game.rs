use std::sync::Arc;

use mm_config::PlayerName;
use mm_console::{Failure, Host};
use mm_io::{Console, Look, Stop};
use mm_play::{Lobby, activities_with};
use mm_session::{Context, Reveal, Session};
use mm_tui::TuiError;
use mm_words::Language;
use shaku::HasComponent;

use crate::module::SpokenLanguage;
use crate::rooms::BackgroundHost;
use crate::{ClockPart, CoachPart, GameModule, MakerPart, RegistryPart, SettingsFile, StorePart};
use mm_session::Play;

/// The whole game, wired together.
///
/// Its [`GameModule`] holds a [`Console`], a [`Look`], a [`SettingsFile`], and a
/// [`RegistryPart`], [`ClockPart`], [`StorePart`], [`MakerPart`] and [`CoachPart`].
pub struct Game {
    module: GameModule,
    reveal: Reveal,
    player: Option<PlayerName>,
    /// The language that was asked for, and the one to use if the settings name none either.
    language: Option<Language>,
    usual_language: Language,
}

impl Game {
    /// The game on the real terminal, with the player's own settings and records. With `reveal`,
    /// secrets are shown throughout.
    pub fn new(reveal: bool) -> Self {
        Self::with_module(GameModule::builder().build()).with_reveal(if reveal {
            Reveal::Shown
        } else {
            Reveal::Hidden
        })
    }

    /// The game with the parts of `module`, and secrets hidden.
    pub fn with_module(module: GameModule) -> Self {
        Self {
            module,
            reveal: Reveal::Hidden,
            player: None,
            language: None,
            usual_language: Language::english(),
        }
    }

    /// The same with secrets shown or hidden.
    #[must_use]
    pub fn with_reveal(self, reveal: Reveal) -> Self {
        Self { reveal, ..self }
    }

    /// The same for `player`; `None` is whoever the settings name, or else the login name.
    #[must_use]
    pub fn with_player(self, player: impl Into<Option<PlayerName>>) -> Self {
        Self {
            player: player.into(),
            ..self
        }
    }

    /// The same in `language`; `None` is the one that the settings name, or else English.
    #[must_use]
    pub fn with_language(self, language: impl Into<Option<Language>>) -> Self {
        Self {
            language: language.into(),
            ..self
        }
    }

    /// The same in `language`, unless another is asked for or is in the settings.
    pub(crate) fn with_usual_language(self, usual_language: Language) -> Self {
        Self {
            usual_language,
            ..self
        }
    }

    /// Offers the menu until the player exits or the input ends.
    ///
    /// # Errors
    /// The settings are bad, the console fails, or the player presses Ctrl-C.
    pub fn run_games(&self) -> Result<(), Failure> {
        let result = Host::new(self.console(), self.lobby()?)
            .menu(&|session| self.full_screen(session, None));
        match result {
            Err(Failure::Stop(Stop::EndOfInput | Stop::Closed)) => Ok(()),
            other => other,
        }
    }

    pub(crate) fn console(&self) -> Console {
        HasComponent::<Console>::resolve_ref(&self.module).clone()
    }

    pub(crate) fn lobby(&self) -> Result<Lobby, Failure> {
        let registry: Arc<dyn RegistryPart> = self.module.resolve();
        let store: Arc<dyn StorePart> = self.module.resolve();
        let maker: Arc<dyn MakerPart> = self.module.resolve();
        let clock: Arc<dyn ClockPart> = self.module.resolve();
        let coach: Arc<dyn CoachPart> = self.module.resolve();
        let file: &SettingsFile = self.module.resolve_ref();
        let settings = file.load(&*registry).map_err(Failure::refused)?;
        let language = self
            .language
            .or(settings.language())
            .unwrap_or(self.usual_language);

        let _ = HasComponent::<SpokenLanguage>::resolve_ref(&self.module).set(language);
        let context = Context::new(store)
            .with_registry(registry)
            .with_maker(maker)
            .with_coach(coach)
            .with_clock(clock)
            .with_language(language)
            .with_settings(settings)
            .with_reveal(self.reveal);
        let lobby = Lobby::with(
            self.for_its_player(&context),
            activities_with(Some(Arc::new(BackgroundHost::default()))),
        );
        lobby.session().upgrade_older_records();
        Ok(lobby)
    }

    /// A player who is not named outright is found under their new name, if they have been renamed.
    fn for_its_player(&self, context: &Context) -> Context {
        if let Some(named) = &self.player {
            return context.with_player(named.clone());
        }
        let usual = match context.settings().player() {
            Some(name) => context.with_player(name.clone()),
            None => context.with_login_name(login_name().unwrap_or_default()),
        };
        usual.with_player(usual.people().now_called(usual.player()))
    }

    pub(crate) fn full_screen(
        &self,
        session: &Session,
        board: Option<Play>,
    ) -> Result<(), Failure> {
        let look: &Look = self.module.resolve_ref();
        mm_tui::run(session, *look, board).map_err(|error| match error {
            TuiError::Interrupted => Stop::Interrupted.into(),
            other => Failure::refused(other),
        })
    }
}

fn login_name() -> Option<PlayerName> {
    let told = ["LOGNAME", "USER"]
        .into_iter()
        .find_map(|variable| std::env::var(variable).ok()?.parse().ok());
    told.or_else(|| whoami::username().ok()?.parse().ok())
}
