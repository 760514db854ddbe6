use std::fmt;
use std::hash::{Hash, Hasher};

use color::{Rgba8, Srgb};
use mm_words::{Subject, Swatch, Text, ToText, say};
use unicode_normalization::char::is_combining_mark;

use super::error::{MAX_NAME, PaletteError};
use crate::text::{fold, tidy};

/// How a colour looks: red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shade(pub [u8; 3]);

/// `#1e5ae6`, as in CSS.
impl fmt::Display for Shade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// One entry of a palette: a named colour, or a digit.
///
/// Equality ignores the shade, so that records stay comparable when a shade is adjusted.
#[derive(Clone, Debug, Eq)]
pub struct Colour {
    name: String,
    symbol: char,
    /// Whether its symbol was chosen explicitly, and so is never reassigned.
    pub(super) is_lettered: bool,
    shade: Option<Shade>,
}

impl PartialEq for Colour {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.symbol) == (&other.name, other.symbol)
    }
}

impl Hash for Colour {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

/// The upper case of `letter`, or `letter` itself if that would be two characters, as for ß.
pub(super) fn capital(letter: char) -> char {
    match letter.to_uppercase().collect::<Vec<_>>()[..] {
        [capital] => capital,
        _ => letter,
    }
}

impl Colour {
    /// The symbol of the blank.
    pub const BLANK: char = '_';

    /// A colour that is typed as the initial of `name`.
    ///
    /// # Errors
    /// The name is not one word that starts with a letter.
    pub fn new(name: &str, shade: Option<Shade>) -> Result<Self, PaletteError> {
        let name = tidy(name);
        let in_word = |c: char| c.is_alphanumeric() || is_combining_mark(c);
        let is_word = name.chars().all(in_word) && name.chars().count() <= MAX_NAME;
        let Some(initial) = name.chars().next().filter(|c| is_word && c.is_alphabetic()) else {
            return Err(PaletteError::Name(name));
        };
        // Normalise again: a capital may compose with an accent that its small letter could not, as
        // İ does.
        let rest = &name[initial.len_utf8()..];
        let name = tidy(&format!("{}{rest}", capital(initial)));
        let symbol = name.chars().next().unwrap_or(initial);
        Ok(Self {
            name,
            symbol,
            is_lettered: false,
            shade,
        })
    }

    /// The first of `known` that is called `name`, or else a new colour, with its CSS shade if it
    /// has one. `Black=X` also chooses its letter.
    ///
    /// # Errors
    /// The name is not one word that starts with a letter, or what follows `=` is not one letter.
    pub fn named(name: &str, known: &[Self]) -> Result<Self, PaletteError> {
        if let Some((name, letter)) = tidy(name).split_once('=') {
            return Self::named(name.trim(), known)?.lettered(letter.trim());
        }
        let key = fold(name);
        if let Some(colour) = known.iter().find(|colour| fold(&colour.name) == key) {
            return Ok(colour.clone());
        }
        let css = color::parse_color(&key).map(|css| css.to_alpha_color::<Srgb>().to_rgba8());
        let opaque = css.ok().filter(|css| css.a == u8::MAX);
        Self::new(name, opaque.map(|Rgba8 { r, g, b, .. }| Shade([r, g, b])))
    }

    /// The same colour with `letter`, which must be a single letter, as its symbol.
    pub(super) fn lettered(self, letter: &str) -> Result<Self, PaletteError> {
        match letter.chars().collect::<Vec<_>>()[..] {
            [letter] if letter.is_alphabetic() => Ok(self.with_symbol(letter)),
            _ => Err(PaletteError::Letter(letter.to_owned())),
        }
    }

    pub(super) fn with_symbol(self, letter: char) -> Self {
        Self {
            symbol: capital(letter),
            is_lettered: true,
            ..self
        }
    }

    pub(super) fn blank() -> Self {
        Self {
            name: "Blank".to_owned(),
            ..Self::digit(Self::BLANK)
        }
    }

    /// Whether this is the blank, which stands for an empty place.
    pub fn is_blank(&self) -> bool {
        self.symbol == Self::BLANK
    }

    pub(super) fn digit(symbol: char) -> Self {
        Self {
            name: symbol.to_string(),
            symbol,
            is_lettered: true,
            shade: None,
        }
    }

    /// `Blue`, or `7` for a digit.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The one character that stands for it in a code.
    pub fn symbol(&self) -> char {
        self.symbol
    }

    /// The RGB value, if it has one.
    pub fn shade(&self) -> Option<Shade> {
        self.shade
    }

    /// The symbol, shade and translated name, for a front end to draw.
    pub fn swatch(&self) -> Swatch {
        let key = Text::key(&fold(&self.name));
        let name = say!("colour-name", key, name = self.name);
        Swatch::new(self.symbol, self.shade.map(|shade| shade.0), name)
    }
}

impl ToText for Colour {
    fn to_text(&self) -> Text {
        let swatch = self.swatch();
        swatch.name.clone().about(Subject::Colour(swatch))
    }
}
