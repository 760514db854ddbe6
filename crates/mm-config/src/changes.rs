use std::convert::Infallible;
use std::str::FromStr;

use mm_core::{LeadingZero, Mode, Repeats, RulesError, Scoring};
use mm_notation::text::tidy;
use mm_notation::{Blanks, Colour, Palette, PaletteKind, Variant};
use mm_words::{Text, ToText, say};

use crate::registry::{Registry, known_colours, named_palette};

/// The colours that a player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ColourChoice {
    /// The first N colours of the registry, or the first N digits of the preset.
    First(usize),
    /// The colours with these names, in this order.
    Named(Vec<String>),
}

/// Reads `8`, `Blue,Red,Black=K`, or names with only spaces between them.
impl FromStr for ColourChoice {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        let text = tidy(text);
        if let Ok(count) = text.parse() {
            return Ok(Self::First(count));
        }
        let commas = [',', '、', ';'];
        let list = if text.contains(commas) {
            text
        } else {
            let parts: Vec<&str> = text.split('=').map(str::trim).collect();
            parts.join("=").replace(' ', ",")
        };
        let names = list.split(commas).map(|name| name.trim().to_owned());
        Ok(Self::Named(names.filter(|name| !name.is_empty()).collect()))
    }
}

/// The rule that a [`ChangeError`] is about, so that a message can name its option.
/// It converts to its key in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum RuleKey {
    /// The number of pegs.
    Pegs,
    /// The choice of colours.
    Colours,
    /// An added colour.
    #[strum(serialize = "colours")]
    AddColour,
    /// The number of guesses.
    Guesses,
    /// Whether colours may repeat.
    Repeats,
    /// Whether a place may be empty.
    Blanks,
    /// Whether a code may start with 0.
    LeadingZero,
}

/// Why some [`Changes`] do not make a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct ChangeError {
    key: RuleKey,
    reason: Text,
}

impl ToText for ChangeError {
    fn to_text(&self) -> Text {
        self.reason.clone()
    }
}

impl ChangeError {
    fn new(key: RuleKey, reason: impl ToText) -> Self {
        let reason = reason.to_text();
        Self { key, reason }
    }

    /// The rule whose change caused the error.
    pub fn key(&self) -> RuleKey {
        self.key
    }
}

/// Changes to a preset, whether they come from options, a form or the settings file.
/// Passing `None` to a setter keeps the preset's value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Changes {
    pegs: Option<usize>,
    colours: Option<ColourChoice>,
    added: Vec<String>,
    guesses: Option<usize>,
    repeats: Option<Repeats>,
    mode: Option<Mode>,
    blanks: Option<Blanks>,
    leading_zero: Option<LeadingZero>,
    scoring: Option<Scoring>,
}

impl Changes {
    /// No change.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the number of pegs.
    pub fn pegs(mut self, pegs: impl Into<Option<usize>>) -> Self {
        self.pegs = pegs.into();
        self
    }

    /// Replaces the colours.
    pub fn colours(mut self, colours: impl Into<Option<ColourChoice>>) -> Self {
        self.colours = colours.into();
        self
    }

    /// Adds a colour after the others.
    pub fn add_colour(mut self, name: &str) -> Self {
        self.added.push(name.to_owned());
        self
    }

    /// Sets the number of guesses.
    pub fn guesses(mut self, guesses: impl Into<Option<usize>>) -> Self {
        self.guesses = guesses.into();
        self
    }

    /// Sets whether colours may repeat.
    pub fn repeats(mut self, repeats: impl Into<Option<Repeats>>) -> Self {
        self.repeats = repeats.into();
        self
    }

    /// Sets hard mode on or off.
    pub fn mode(mut self, mode: impl Into<Option<Mode>>) -> Self {
        self.mode = mode.into();
        self
    }

    /// Sets whether a place may be empty.
    pub fn blanks(mut self, blanks: impl Into<Option<Blanks>>) -> Self {
        self.blanks = blanks.into();
        self
    }

    /// Sets whether a code of digits may start with 0.
    pub fn leading_zero(mut self, leading_zero: impl Into<Option<LeadingZero>>) -> Self {
        self.leading_zero = leading_zero.into();
        self
    }

    /// Sets how guesses are scored.
    pub fn scoring(mut self, scoring: impl Into<Option<Scoring>>) -> Self {
        self.scoring = scoring.into();
        self
    }

    /// `base` with these changes.
    ///
    /// # Errors
    /// The resulting rules are invalid. The error says which change caused that.
    pub fn apply(&self, base: &Variant, registry: &dyn Registry) -> Result<Variant, ChangeError> {
        let old = base.rules();
        let rules = (old.to_builder())
            .pegs(self.pegs.unwrap_or(old.pegs()))
            .guesses(self.guesses.unwrap_or(old.guesses()))
            .repeats(self.repeats.unwrap_or(old.repeats()))
            .leading_zero(self.leading_zero.unwrap_or(old.leading_zero()))
            .scoring(self.scoring.unwrap_or(old.scoring()))
            .mode(self.mode.unwrap_or(old.mode()));
        if self.leading_zero == Some(LeadingZero::Forbidden)
            && !base.palette().symbols().starts_with('0')
        {
            return Err(ChangeError::new(RuleKey::LeadingZero, say!("no-zero-here")));
        }
        let blanks_error = |error| ChangeError::new(RuleKey::Blanks, error);
        let solid = base.palette().with_blanks(Blanks::Forbidden);
        let mut palette = solid.map_err(blanks_error)?;
        if let Some(choice) = &self.colours {
            palette = choose(&palette, choice, registry)
                .map_err(|reason| ChangeError::new(RuleKey::Colours, reason))?;
        }
        for name in &self.added {
            palette = extend(&palette, name, registry)
                .map_err(|reason| ChangeError::new(RuleKey::AddColour, reason))?;
        }
        let blanks = self.blanks.unwrap_or(base.palette().blanks());
        let palette = palette.with_blanks(blanks).map_err(blanks_error)?;
        Variant::new(rules, palette, base.terms())
            .map_err(|error| ChangeError::new(self.blame(error), error))
    }

    fn blame(&self, error: RulesError) -> RuleKey {
        match error {
            RulesError::Pegs(_) => RuleKey::Pegs,
            RulesError::Guesses(_) => RuleKey::Guesses,
            _ if self.repeats.is_some() => RuleKey::Repeats,
            _ if self.pegs.is_some() => RuleKey::Pegs,
            _ => RuleKey::Colours,
        }
    }
}

fn choose(base: &Palette, choice: &ColourChoice, registry: &dyn Registry) -> Result<Palette, Text> {
    let kind = base.kind();
    let check = |count: usize, most: usize| match (2..=most).contains(&count) {
        true => Ok(count),
        false => Err(say!("bad-stock", kind, count, most)),
    };
    let palette = match (choice, kind) {
        (ColourChoice::Named(_), PaletteKind::Digits) => return Err(say!("digits-have-no-names")),
        (ColourChoice::Named(names), PaletteKind::Colours) => named_palette(names, registry),
        (&ColourChoice::First(count), PaletteKind::Digits) => {
            let digits = base.symbols();
            Palette::digits(&digits[..check(count, digits.len())?])
        }
        (&ColourChoice::First(count), PaletteKind::Colours) => {
            let colours = registry.colours();
            Palette::lettered(colours[..check(count, colours.len())?].to_vec())
        }
    };
    palette.map_err(|error| error.to_text())
}

fn extend(base: &Palette, name: &str, registry: &dyn Registry) -> Result<Palette, Text> {
    if base.kind() == PaletteKind::Digits {
        return Err(say!("digits-have-no-names"));
    }
    let colour = Colour::named(name, &known_colours(registry));
    colour
        .and_then(|colour| Palette::lettered([base.colours(), &[colour]].concat()))
        .map_err(|error| error.to_text())
}
