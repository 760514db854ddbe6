//! The settings file.

mod document;
mod file;
mod presets;

use mm_words::{Language, Text, ToText, say};
use std::path::{Path, PathBuf};

use self::document::{Document, Fault};
use crate::text::{fold, quoted, suggestion};
use crate::{PlayerName, Preset, Registry, Variant};

/// Whether a digit game opens with a countdown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Countdown {
    /// A game on a terminal starts with the count.
    #[default]
    On,
    /// Every game starts at once.
    Off,
}

/// What a settings file says. The default is what an empty one says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    player: Option<PlayerName>,
    rules: Option<String>,
    countdown: Countdown,
    language: Option<Language>,
    site: Option<String>,
    presets: Vec<Preset>,
}

/// Why a settings file cannot be used. It names the file and, where they apply, the line and key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub struct SettingsError {
    path: PathBuf,
    fault: Fault,
}

impl ToText for SettingsError {
    fn to_text(&self) -> Text {
        self.fault.in_file(Text::verbatim(self.path.display()))
    }
}

/// No preset has the name that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownPreset(Text);

impl ToText for UnknownPreset {
    fn to_text(&self) -> Text {
        self.0.clone()
    }
}

impl UnknownPreset {
    fn new<'a>(name: &str, known: impl Iterator<Item = &'a str> + Clone) -> Self {
        let (slip, choices) = (
            suggestion(name, known.clone()),
            Text::any_of(known.take(20)),
        );
        Self(
            say!("no-such-preset", name = quoted(name))
                .then(slip)
                .then(say!("use-one-of", choices)),
        )
    }
}

/// The form in which preset names are compared: `Bulls and Cows` is `bulls-and-cows`.
fn preset_key(name: &str) -> String {
    fold(name).replace([' ', '_'], "-")
}

impl Settings {
    /// Reads the file at `path`: UTF-8 or UTF-16, of at most 1 MiB.
    ///
    /// # Errors
    /// The file cannot be read, is not TOML, or has an unknown key or a bad value.
    pub fn load(path: &Path, registry: &dyn Registry) -> Result<Self, SettingsError> {
        file::read(path)
            .and_then(|text| Self::parse(&text, registry))
            .map_err(|fault| SettingsError {
                path: path.to_owned(),
                fault,
            })
    }

    fn parse(text: &str, registry: &dyn Registry) -> Result<Self, Fault> {
        let document = Document::parse(text)?;
        let top = document.top().fields(&[
            "player",
            "rules",
            "countdown",
            "language",
            "site",
            "presets",
        ])?;
        let mut settings = Self::default();
        if let Some(player) = top.get("player") {
            settings.player = Some(
                player
                    .text()?
                    .parse()
                    .map_err(|error| player.fault(error))?,
            );
        }
        if let Some(countdown) = top.get("countdown") {
            settings.countdown = countdown.switch(Countdown::On, Countdown::Off)?;
        }
        if let Some(language) = top.get("language") {
            settings.language = Some(
                language
                    .text()?
                    .parse()
                    .map_err(|error| language.fault(error))?,
            );
        }
        if let Some(site) = top.get("site") {
            let address = site.text()?.trim();
            let is_plain = !address
                .contains(|c: char| c.is_whitespace() || c.is_control() || matches!(c, '?' | '#'));
            if !is_plain
                || !["https://", "http://"]
                    .iter()
                    .any(|scheme| address.starts_with(scheme))
            {
                return Err(site.fault(say!("settings-needs-address")));
            }
            settings.site = Some(address.to_owned());
        }
        if let Some(presets) = top.get("presets") {
            settings.presets = presets::read(&presets.table()?, registry)?;
        }
        if let Some(rules) = top.get("rules") {
            settings.rules = Some(rules.text()?.to_owned());
            settings
                .variant(None, registry)
                .map_err(|error| rules.fault(error))?;
        }
        Ok(settings)
    }

    /// The default player, if the file names one.
    pub fn player(&self) -> Option<&PlayerName> {
        self.player.as_ref()
    }

    /// The language, if the file names one.
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// The address at which the static site is published, if the file names one.
    pub fn site(&self) -> Option<&str> {
        self.site.as_deref()
    }

    /// Whether digit games count down.
    pub fn countdown(&self) -> Countdown {
        self.countdown
    }

    /// The registry's presets, but for those that the file replaces, and then the file's.
    pub fn presets(&self, registry: &dyn Registry) -> Vec<Preset> {
        let names = self.presets.iter().map(|preset| preset.name.as_str());
        let mut presets = registry.presets();
        presets.retain(|preset| !presets::gives_way(preset, names.clone()));
        [presets, self.presets.clone()].concat()
    }

    /// The preset called `name`; for `None`, the file's `rules`, or else the registry's first.
    ///
    /// # Errors
    /// There is no such preset.
    pub fn variant(
        &self,
        name: Option<&str>,
        registry: &dyn Registry,
    ) -> Result<Variant, UnknownPreset> {
        let presets = self.presets(registry);
        let name = name.or(self.rules.as_deref());
        let key = name.map(preset_key);
        let found = presets.iter().find(|preset| {
            key.as_ref()
                .is_none_or(|key| *key == preset_key(&preset.name))
        });
        found.map(|preset| preset.variant.clone()).ok_or_else(|| {
            UnknownPreset::new(
                name.unwrap_or_default(),
                presets.iter().map(|preset| preset.name.as_str()),
            )
        })
    }
}
