//! The colours or digits of a game.

mod colour;
mod error;
mod lettering;
mod names;
mod spelling;

use std::sync::Arc;

use mm_core::{Peg, Rules};
use mm_words::{Text, ToText};

pub use self::colour::{Colour, Shade};
pub use self::error::PaletteError;
use crate::text::{fold, fold_accents};

/// Whether a game is played with colours or with digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum PaletteKind {
    /// Named colours.
    Colours,
    /// Digits.
    Digits,
}

/// A message chooses its words by the key `colours` or `digits`.
impl ToText for PaletteKind {
    fn to_text(&self) -> Text {
        Text::key(self.into())
    }
}

/// Whether a place may be left empty. The blank then counts as one more colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blanks {
    /// A place may be empty.
    Allowed,
    /// Every place must have a peg.
    Forbidden,
}

/// The 2 to 26 colours or digits of a game, in order, each with a symbol of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Palette {
    kind: PaletteKind,
    colours: Arc<[Colour]>,
}

impl Palette {
    /// A palette of these colours.
    ///
    /// # Errors
    /// Two share an initial, or there are not 2 to 26.
    pub fn new(colours: Vec<Colour>) -> Result<Self, PaletteError> {
        Self::checked(PaletteKind::Colours, colours)
    }

    /// A palette of these colours, in which one whose initial is taken gets another letter.
    ///
    /// # Errors
    /// Two have the same name or were given the same letter, or there are not 2 to 26.
    pub fn lettered(colours: Vec<Colour>) -> Result<Self, PaletteError> {
        Self::new(lettering::assign(colours))
    }

    /// The same palette with the blank as its last colour, or without it.
    ///
    /// # Errors
    /// There would be too many colours, or one is called Blank already.
    pub fn with_blanks(&self, blanks: Blanks) -> Result<Self, PaletteError> {
        let blank = (blanks == Blanks::Allowed).then(Colour::blank);
        let colours = self.solid().iter().cloned().chain(blank).collect();
        Self::checked(self.kind, colours)
    }

    /// Whether the blank is one of the colours.
    pub fn blanks(&self) -> Blanks {
        match self.colours.last().is_some_and(Colour::is_blank) {
            true => Blanks::Allowed,
            false => Blanks::Forbidden,
        }
    }

    /// The colours without the blank.
    pub fn solid(&self) -> &[Colour] {
        &self.colours[..self.colours.len() - usize::from(self.blanks() == Blanks::Allowed)]
    }

    /// A palette of the digits in `symbols`.
    ///
    /// # Errors
    /// A symbol is not a digit or is there twice, or there are fewer than two.
    pub fn digits(symbols: &str) -> Result<Self, PaletteError> {
        if !symbols.chars().all(|symbol| symbol.is_ascii_digit()) {
            return Err(PaletteError::Digit(symbols.to_owned()));
        }
        let digits = symbols.chars().map(Colour::digit).collect();
        Self::checked(PaletteKind::Digits, digits)
    }

    fn checked(kind: PaletteKind, colours: Vec<Colour>) -> Result<Self, PaletteError> {
        let rules = Rules::builder().colours(colours.len());
        rules.build().map_err(PaletteError::Size)?;
        let keys: Vec<String> = colours.iter().map(lettering::key_of).collect();
        let names: Vec<String> = colours.iter().map(|colour| fold(colour.name())).collect();
        for (index, colour) in colours.iter().enumerate() {
            let name = colour.name().to_owned();
            if names[..index].contains(&names[index]) {
                return Err(PaletteError::Twice(name));
            }
            if let Some(holder) = keys[..index].iter().position(|key| *key == keys[index]) {
                return Err(PaletteError::Initial {
                    name,
                    holder: colours[holder].name().to_owned(),
                    symbol: colour.symbol(),
                });
            }
        }
        let colours = colours.into();
        Ok(Self { kind, colours })
    }

    /// Whether it holds colours or digits.
    pub fn kind(&self) -> PaletteKind {
        self.kind
    }

    /// The colours, in order.
    pub fn colours(&self) -> &[Colour] {
        &self.colours
    }

    /// The colour of `peg`. A peg from a larger palette wraps round.
    pub fn colour(&self, peg: Peg) -> &Colour {
        &self.colours[peg.index() % self.colours.len()]
    }

    /// Every symbol, in order: `BGOPRY`.
    pub fn symbols(&self) -> String {
        self.colours.iter().map(Colour::symbol).collect()
    }

    /// The peg that one typed character stands for: a symbol in either case, with or without
    /// its accent, or a colour's number from 1 to 9.
    pub fn peg(&self, typed: char) -> Option<Peg> {
        let typed = typed.to_string();
        let number = || {
            let index = fold(&typed).parse::<usize>().ok()?.checked_sub(1)?;
            Peg::new(index)
                .filter(|_| self.kind == PaletteKind::Colours && index < self.colours.len())
        };
        self.find(&typed, |colour| colour.symbol().to_string())
            .or_else(number)
    }

    /// The peg whose whole name is `typed`.
    pub(crate) fn peg_named(&self, typed: &str) -> Option<Peg> {
        let blank = || self.peg(Colour::BLANK).filter(|_| fold(typed) == "empty");
        (self.find(typed, |colour| colour.name().to_owned())).or_else(blank)
    }

    /// The one colour whose `label` is `typed`. Accents are ignored only if no exact match exists.
    fn find(&self, typed: &str, label: impl Fn(&Colour) -> String) -> Option<Peg> {
        [fold, fold_accents].into_iter().find_map(|simplify| {
            let typed = simplify(typed);
            let mut matches = (self.colours.iter().enumerate())
                .filter(|(_, colour)| simplify(&label(colour)) == typed);
            match (matches.next(), matches.next()) {
                (Some((index, _)), None) => Peg::new(index),
                _ => None,
            }
        })
    }
}
