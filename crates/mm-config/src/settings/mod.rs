//! The settings file.

mod document;
mod file;
mod presets;

use std::path::Path;

use mm_notation::Variant;
use mm_words::{Language, Text, ToText, say};

use self::document::{Fault, Field, Table};
use crate::{PlayerName, Preset, Registry, UnknownPreset};

/// Whether a digit game opens with a countdown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Countdown {
    /// A game on a terminal starts with the count.
    #[default]
    On,
    /// Every game starts at once.
    Off,
}

/// The contents of a settings file. The default is those of an empty file.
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
#[error("{0}")]
pub struct SettingsError(Text);

impl ToText for SettingsError {
    fn to_text(&self) -> Text {
        self.0.clone()
    }
}

impl Settings {
    /// Reads the file at `path`: UTF-8 or UTF-16, of at most 1 MiB.
    ///
    /// # Errors
    /// The file cannot be read, is not TOML, or has an unknown key or a bad value.
    pub fn load(path: &Path, registry: &dyn Registry) -> Result<Self, SettingsError> {
        let settings = file::read(path).and_then(|source| Self::parse(&source, registry));
        settings.map_err(|Fault { location, reason }| {
            let label = Text::join([Text::verbatim(path.display()), location], ", ");
            SettingsError(say!("labelled", label, text = reason))
        })
    }

    fn parse(source: &str, registry: &dyn Registry) -> Result<Self, Fault> {
        let document = document::parse(source)?;
        let top = Table::new(source, "", &document);
        top.check_keys(&[
            "player",
            "rules",
            "countdown",
            "language",
            "site",
            "presets",
        ])?;
        let mut settings = Self {
            player: top.read("player", Field::parse)?,
            countdown: top
                .switch("countdown", Countdown::On, Countdown::Off)?
                .unwrap_or_default(),
            language: top.read("language", Field::parse)?,
            site: top.read("site", web_address)?,
            ..Self::default()
        };
        if let Some(sections) = top.read("presets", Field::table)? {
            settings.presets = presets::read(&sections.0, registry)?;
        }
        if let Some(rules) = top.get("rules") {
            settings.rules = Some(rules.text()?.to_owned());
            let variant = settings.variant(None, registry);
            variant.map_err(|error| rules.fault(error))?;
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

    /// The registry's presets that the file does not replace, and then the file's own.
    pub fn presets(&self, registry: &dyn Registry) -> Vec<Preset> {
        let is_redefined =
            |preset: &Preset| self.presets.iter().any(|it| preset.is_called(&it.name));
        let mut presets = registry.presets();
        presets.retain(|preset| !(preset.is_replaceable && is_redefined(preset)));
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
        let is_wanted = |preset: &&Preset| name.is_none_or(|name| preset.is_called(name));
        match presets.iter().find(is_wanted) {
            Some(preset) => Ok(preset.variant.clone()),
            None => Err(UnknownPreset::new(name, &presets)),
        }
    }
}

fn web_address(field: &Field<'_>) -> Result<String, Fault> {
    let address = field.text()?.trim();
    let is_http = address.starts_with("https://") || address.starts_with("http://");
    let is_forbidden = |c: char| c.is_whitespace() || c.is_control() || matches!(c, '?' | '#');
    if !is_http || address.contains(is_forbidden) {
        return Err(field.fault(say!("settings-needs-address")));
    }
    Ok(address.to_owned())
}
