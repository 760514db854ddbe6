use mm_core::RulesError;
use mm_words::{Text, ToText, say};

use crate::text::quoted;

/// The most characters in a colour's name.
pub(super) const MAX_NAME: usize = 32;

/// Why some colours do not make a palette.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum PaletteError {
    /// A name is not one word.
    Name(String),
    /// A colour is given twice.
    Twice(String),
    /// Two colours have the same symbol.
    Initial {
        /// The later colour.
        name: String,
        /// The earlier colour.
        holder: String,
        /// The symbol that they share.
        symbol: char,
    },
    /// The text after `=` is not one letter.
    Letter(String),
    /// A symbol of a digit palette is not a digit.
    Digit(String),
    /// There are too few colours, or too many.
    Size(RulesError),
}

impl ToText for PaletteError {
    fn to_text(&self) -> Text {
        match self {
            Self::Name(name) => say!("bad-colour-name", name = quoted(name), most = MAX_NAME),
            Self::Twice(name) => say!("colour-named-twice", name),
            Self::Initial {
                name,
                holder,
                symbol,
            } => say!("letter-taken", name, holder, symbol),
            Self::Letter(text) => say!("bad-letter", text = quoted(text)),
            Self::Digit(text) => say!("not-a-digit", text = quoted(text)),
            Self::Size(error) => error.to_text(),
        }
    }
}
