use std::fmt;
use std::hash::{Hash, Hasher};

use mm_words::{Subject, Swatch, Text, ToText, say};
use unicode_normalization::char::is_combining_mark;

use crate::text::{fold, quoted, tidy};
use crate::{BuiltIn, PaletteError, Registry};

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
/// Two of one name and symbol are equal whatever their shades, so that retouching one makes no new game.
#[derive(Clone, Debug, Eq)]
pub struct Colour {
    name: String,
    symbol: char,
    /// Whether it keeps its symbol whatever colours stand beside it.
    pub(crate) is_lettered: bool,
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

/// A capital that takes two characters, as for ß, cannot be a symbol.
pub(crate) fn capital(letter: char) -> char {
    match letter.to_uppercase().collect::<Vec<_>>()[..] {
        [capital] => capital,
        _ => letter,
    }
}

impl Colour {
    /// The symbol of an empty hole.
    pub const BLANK: char = '_';

    /// The most characters in a name.
    pub const MAX_NAME: usize = 32;

    /// A colour that is typed as the initial of `name`.
    ///
    /// # Errors
    /// The name is not one word that starts with a letter.
    pub fn new(name: &str, shade: Option<Shade>) -> Result<Self, PaletteError> {
        let name = tidy(name);
        let is_word = name
            .chars()
            .all(|c| c.is_alphanumeric() || is_combining_mark(c))
            && name.chars().count() <= Self::MAX_NAME;
        let initial = (name.chars().next())
            .filter(|initial| initial.is_alphabetic() && is_word)
            .ok_or_else(|| PaletteError::Name(quoted(&name)))?;
        // A capital may join with an accent that its small letter could not, as I does with a dot.
        let name = tidy(&format!(
            "{}{}",
            capital(initial),
            &name[initial.len_utf8()..]
        ));
        let symbol = name.chars().next().unwrap_or(initial);
        Ok(Self {
            name,
            symbol,
            is_lettered: false,
            shade,
        })
    }

    /// The colour called `name` in `registry`, or else a new one, in its CSS shade if it has one.
    /// `Black=X` also picks its letter.
    ///
    /// # Errors
    /// The name is not one word that starts with a letter, or what follows `=` is not one letter.
    pub fn named(name: &str, registry: &dyn Registry) -> Result<Self, PaletteError> {
        if let Some((name, letter)) = tidy(name).split_once('=') {
            return Self::named(name.trim(), registry)?.lettered(letter.trim());
        }
        let key = fold(name);
        let mut known = registry.colours().into_iter().chain(BuiltIn.colours());
        known
            .find(|colour| fold(&colour.name) == key)
            .map(Ok)
            .unwrap_or_else(|| {
                let css = csscolorparser::NAMED_COLORS
                    .entries()
                    .find(|(css, _)| css.as_str() == key);
                Self::new(name, css.map(|(_, &rgb)| Shade(rgb)))
            })
    }

    /// The same colour, typed as `letter`.
    ///
    /// # Errors
    /// That is not one letter.
    pub(crate) fn lettered(self, letter: &str) -> Result<Self, PaletteError> {
        match letter.chars().collect::<Vec<_>>()[..] {
            [letter] if letter.is_alphabetic() => Ok(self.with_symbol(letter)),
            _ => Err(PaletteError::Letter(quoted(letter))),
        }
    }

    pub(crate) fn with_symbol(self, letter: char) -> Self {
        Self {
            symbol: capital(letter),
            is_lettered: true,
            ..self
        }
    }

    pub(crate) fn blank() -> Self {
        Self {
            name: "Blank".to_owned(),
            ..Self::digit(Self::BLANK)
        }
    }

    /// Whether it is the empty hole.
    pub fn is_blank(&self) -> bool {
        self.symbol == Self::BLANK
    }

    pub(crate) fn digit(symbol: char) -> Self {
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

    /// How it looks, if that is known.
    pub fn shade(&self) -> Option<Shade> {
        self.shade
    }

    /// All that is needed to draw it.
    pub fn swatch(&self) -> Swatch {
        let name = say!(
            "colour-name",
            key = Text::key(&fold(&self.name)),
            name = self.name
        );
        Swatch::new(self.symbol, self.shade.map(|shade| shade.0), name)
    }
}

impl ToText for Colour {
    fn to_text(&self) -> Text {
        let swatch = self.swatch();
        swatch.name.clone().about(Subject::Colour(swatch))
    }
}
