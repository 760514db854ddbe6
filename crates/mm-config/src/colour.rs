use std::hash::{Hash, Hasher};

use unicode_normalization::char::is_combining_mark;

use crate::text::{fold, quoted, tidy};
use crate::{BuiltIn, PaletteError, Registry};

/// How a colour looks: red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shade(pub [u8; 3]);

/// One entry of a palette: a named colour, or a digit.
///
/// Two of one name are equal whatever their shades, so that retouching one makes no new game.
#[derive(Clone, Debug, Eq)]
pub struct Colour {
    name: String,
    symbol: char,
    shade: Option<Shade>,
}

impl PartialEq for Colour {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Hash for Colour {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl Colour {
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
        // A capital that takes two characters, as for ß, cannot be a symbol.
        let symbol = match initial.to_uppercase().collect::<Vec<_>>()[..] {
            [capital] => capital,
            _ => initial,
        };
        let name = format!("{symbol}{}", &name[initial.len_utf8()..]);
        Ok(Self {
            name,
            symbol,
            shade,
        })
    }

    /// The colour called `name` in `registry`, or else a new one, in its CSS shade if it has one.
    ///
    /// # Errors
    /// The name is not one word that starts with a letter.
    pub fn named(name: &str, registry: &dyn Registry) -> Result<Self, PaletteError> {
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

    pub(crate) fn digit(symbol: char) -> Self {
        Self {
            name: symbol.to_string(),
            symbol,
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
}
