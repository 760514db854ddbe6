use std::convert::Infallible;
use std::str::FromStr;

use mm_core::{LeadingZero, Mode, Repeats, Rules, RulesError, Scoring};
use mm_words::{Text, ToText, say};

use crate::text::tidy;
use crate::{Blanks, Colour, Palette, PaletteError, PaletteKind, Registry, Variant, lettering};

/// The colours that a player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColourChoice {
    /// The first so many of the registry, or of a digit preset's digits.
    First(usize),
    /// These, in this order.
    Named(Vec<String>),
}

/// Reads `8`, `Blue,Red,Black=K`, or names with only spaces between them.
impl FromStr for ColourChoice {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        let text = tidy(text);
        let commas = [',', '、', ';'];
        let listed = match text.contains(commas) {
            true => text.clone(),
            false => {
                (text.split('=').map(str::trim).collect::<Vec<_>>().join("=")).replace(' ', ",")
            }
        };
        let names = listed
            .split(commas)
            .map(str::trim)
            .filter(|name| !name.is_empty());
        Ok(text.parse().map_or_else(
            |_| Self::Named(names.map(str::to_owned).collect()),
            Self::First,
        ))
    }
}

/// The rule that a [`ChangeError`] is about, so that a message can name its option or key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleKey {
    /// The number of pegs.
    Pegs,
    /// The choice of colours.
    Colours,
    /// An added colour.
    AddColour,
    /// The number of guesses.
    Guesses,
    /// Whether colours may repeat.
    Repeats,
    /// Whether an empty hole counts as a colour.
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
        Self {
            key,
            reason: reason.to_text(),
        }
    }

    /// The change to blame.
    pub fn key(&self) -> RuleKey {
        self.key
    }
}

/// Changes to a preset, whether they come from options, a form or the settings file.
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

    /// Sets the number of pegs; `None` keeps the preset's, here and below.
    pub fn pegs(self, pegs: impl Into<Option<usize>>) -> Self {
        Self {
            pegs: pegs.into(),
            ..self
        }
    }

    /// Replaces the colours.
    pub fn colours(self, colours: impl Into<Option<ColourChoice>>) -> Self {
        Self {
            colours: colours.into(),
            ..self
        }
    }

    /// Adds a colour after the others.
    pub fn add_colour(mut self, name: &str) -> Self {
        self.added.push(name.to_owned());
        self
    }

    /// Sets the number of guesses.
    pub fn guesses(self, guesses: impl Into<Option<usize>>) -> Self {
        Self {
            guesses: guesses.into(),
            ..self
        }
    }

    /// Sets whether colours may repeat.
    pub fn repeats(self, repeats: impl Into<Option<Repeats>>) -> Self {
        Self {
            repeats: repeats.into(),
            ..self
        }
    }

    /// Sets hard mode on or off.
    pub fn mode(self, mode: impl Into<Option<Mode>>) -> Self {
        Self {
            mode: mode.into(),
            ..self
        }
    }

    /// Sets whether an empty hole counts as a colour.
    pub fn blanks(self, blanks: impl Into<Option<Blanks>>) -> Self {
        Self {
            blanks: blanks.into(),
            ..self
        }
    }

    /// Sets whether a code of digits may start with 0.
    pub fn leading_zero(self, leading_zero: impl Into<Option<LeadingZero>>) -> Self {
        Self {
            leading_zero: leading_zero.into(),
            ..self
        }
    }

    /// Sets what the answer to a guess tells.
    pub fn scoring(self, scoring: impl Into<Option<Scoring>>) -> Self {
        Self {
            scoring: scoring.into(),
            ..self
        }
    }

    /// `base` with these changes.
    ///
    /// # Errors
    /// The result would be no game; the error says which change is to blame.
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
        let with_blanks = |palette: &Palette, blanks: Blanks| {
            (palette.with_blanks(blanks)).map_err(|error| ChangeError::new(RuleKey::Blanks, error))
        };
        let solid = with_blanks(base.palette(), Blanks::Forbidden)?;
        let chosen = match &self.colours {
            Some(choice) => choose(&solid, choice, registry)
                .map_err(|reason| ChangeError::new(RuleKey::Colours, reason))?,
            None => solid,
        };
        let palette = self.added.iter().try_fold(chosen, |palette, name| {
            extend(&palette, name, registry)
                .map_err(|reason| ChangeError::new(RuleKey::AddColour, reason))
        })?;
        let palette = with_blanks(&palette, self.blanks.unwrap_or(base.palette().blanks()))?;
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

const DIGITS_HAVE_NO_NAMES: Text = say!("digits-have-no-names");

fn choose(base: &Palette, choice: &ColourChoice, registry: &dyn Registry) -> Result<Palette, Text> {
    let colours = match (choice, base.kind()) {
        (ColourChoice::Named(_), PaletteKind::Digits) => return Err(DIGITS_HAVE_NO_NAMES),
        (ColourChoice::Named(names), PaletteKind::Colours) => {
            // Counted first, so that a list of any length is refused before it is looked up.
            Rules::builder()
                .colours(names.len())
                .build()
                .map_err(|error| error.to_text())?;
            let named = names.iter().map(|name| Colour::named(name, registry));
            named
                .collect::<Result<_, _>>()
                .map_err(|error| error.to_text())?
        }
        (&ColourChoice::First(count), kind) => {
            let stock = match kind {
                PaletteKind::Colours => registry.colours(),
                PaletteKind::Digits => base.colours().to_vec(),
            };
            let first = stock.get(..count).filter(|first| first.len() >= 2);
            first
                .ok_or_else(|| say!("bad-stock", kind, count, most = stock.len()))?
                .to_vec()
        }
    };
    Palette::checked(base.kind(), lettering::assign(colours)).map_err(|error| error.to_text())
}

fn extend(base: &Palette, name: &str, registry: &dyn Registry) -> Result<Palette, Text> {
    if base.kind() == PaletteKind::Digits {
        return Err(DIGITS_HAVE_NO_NAMES);
    }
    Colour::named(name, registry)
        .and_then(|colour| Palette::lettered([base.colours(), &[colour]].concat()))
        .map_err(|error: PaletteError| error.to_text())
}
