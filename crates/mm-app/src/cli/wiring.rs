//! From the options that every command has to the parts of a game.

use std::cell::Cell;

use mm_config::text::for_a_shell;
use mm_console::{Failure, Host};
use mm_io::{Audience, Console, Look};
use mm_play::Lobby;
use mm_records::SqliteStore;
use mm_session::Reveal;
use mm_words::{Language, Text};

use super::locale::system_language;
use super::options::{GlobalOptions, PlayerOptions};
use crate::{Game, GameModule, SettingsFile, StorePart};

/// What the options of every command decide about the parts.
#[derive(Clone)]
pub(super) struct Wiring {
    look: Look,
    settings: SettingsFile,
    /// What `--lang` asks for.
    pub(super) asked_language: Option<Language>,
    /// The language that the options settle, if they do.
    language: Option<Language>,
    /// The language that the settings have named, once they have been read.
    settled: Cell<Option<Language>>,
}

impl Wiring {
    pub(super) fn new(options: &GlobalOptions) -> Self {
        Self {
            look: options.look(),
            asked_language: options.lang,
            // No other language can be written in ASCII.
            language: options.ascii.then(Language::english).or(options.lang),
            settled: Cell::default(),
            settings: (options.settings.clone()).map_or(SettingsFile::Usual, SettingsFile::At),
        }
    }

    /// The same for a command whose JSON has sentences, which only `--lang` translates.
    pub(super) fn for_json(&self) -> Self {
        Self {
            language: Some(self.asked_language.unwrap_or_default()),
            ..self.clone()
        }
    }

    /// A pipe gets English whatever the locale, so that a script reads the same everywhere.
    fn usual_language(&self) -> Language {
        let is_a_person = Console::standard(self.look).audience() == Audience::Person;
        is_a_person.then(system_language).unwrap_or_default()
    }

    /// The player's language, as far as it is known yet.
    pub(super) fn language(&self) -> Language {
        (self.settled.get().or(self.language)).unwrap_or_else(|| self.usual_language())
    }

    /// The option that names the settings file, if one did, as words for a shell.
    pub(super) fn settings_option(&self) -> Vec<String> {
        match &self.settings {
            SettingsFile::At(path) => vec![
                "--settings".to_owned(),
                for_a_shell(&path.to_string_lossy()),
            ],
            _ => Vec::new(),
        }
    }

    /// Says `text` on standard error.
    pub(super) fn warn(&self, text: &Text) {
        Console::standard(self.look).warn(&self.language().write(text));
    }

    pub(super) fn game(&self, who: &PlayerOptions) -> Game {
        let mut module = GameModule::builder()
            .with_component_override(Box::new(self.look))
            .with_component_override(Box::new(self.settings.clone()));
        if who.record.no_save {
            module =
                module.with_component_override::<dyn StorePart>(Box::new(SqliteStore::in_memory()));
        }
        let reveal = if who.reveal {
            Reveal::Shown
        } else {
            Reveal::Hidden
        };
        Game::with_module(module.build())
            .with_language(self.language)
            .with_usual_language(self.usual_language())
            .with_reveal(reveal)
            .with_player(who.record.player.clone())
    }

    pub(super) fn game_and_lobby(&self, who: &PlayerOptions) -> Result<(Game, Lobby), Failure> {
        let game = self.game(who);
        let lobby = game.lobby()?;
        self.settled.set(Some(lobby.session().language()));
        Ok((game, lobby))
    }

    pub(super) fn host(&self, who: &PlayerOptions) -> Result<Host, Failure> {
        let (game, lobby) = self.game_and_lobby(who)?;
        Ok(Host::new(game.console(), lobby))
    }
}
