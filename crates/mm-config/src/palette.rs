use std::sync::Arc;

use mm_core::{Peg, Rules, RulesError};
use mm_words::{Language, Text, ToText, say};

use crate::text::{fold, fold_accents, quoted};
use crate::{Colour, lettering};

/// What the pegs of a game are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PaletteKind {
    /// Named colours.
    Colours,
    /// Digits.
    Digits,
}

/// A message chooses its words by the key `colours` or `digits`.
impl ToText for PaletteKind {
    fn to_text(&self) -> Text {
        Text::key(match self {
            Self::Colours => "colours",
            Self::Digits => "digits",
        })
    }
}

/// Whether an empty hole counts as one more colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blanks {
    /// An empty hole is one more colour.
    Allowed,
    /// Every hole must be filled.
    Forbidden,
}

/// The 2 to 26 colours or digits of a game, in order, each with a symbol of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Palette {
    kind: PaletteKind,
    colours: Arc<[Colour]>,
}

/// Why some colours are not a palette. A person's text is held ready quoted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.to_text())]
pub enum PaletteError {
    /// A name is not one word.
    Name(String),
    /// A colour is given twice.
    Twice(String),
    /// Two colours would be typed the same way.
    #[non_exhaustive]
    Initial {
        /// The later colour.
        name: String,
        /// The earlier colour.
        holder: String,
        /// The initial that they share.
        symbol: char,
    },
    /// What should be a colour's letter is not one.
    Letter(String),
    /// A symbol of a digit palette is not a digit.
    Digit(String),
    /// There are too few colours, or too many.
    #[error(transparent)]
    Size(RulesError),
}

impl ToText for PaletteError {
    fn to_text(&self) -> Text {
        match self {
            Self::Name(name) => say!("bad-colour-name", name, most = Colour::MAX_NAME),
            Self::Twice(name) => say!("colour-named-twice", name),
            Self::Initial {
                name,
                holder,
                symbol,
            } => say!("letter-taken", name, holder, symbol),
            Self::Letter(text) => say!("bad-letter", text),
            Self::Digit(text) => say!("not-a-digit", text),
            Self::Size(error) => error.to_text(),
        }
    }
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
    /// Two have one name or were given one letter, or there are not 2 to 26.
    pub(crate) fn lettered(colours: Vec<Colour>) -> Result<Self, PaletteError> {
        Self::new(lettering::assign(colours))
    }

    /// The same palette with the empty hole as its last colour, or without it.
    ///
    /// # Errors
    /// There would be too many colours, or one is called Blank already.
    pub(crate) fn with_blanks(&self, blanks: Blanks) -> Result<Self, PaletteError> {
        let blank = (blanks == Blanks::Allowed).then(Colour::blank);
        Self::checked(
            self.kind,
            self.solid().iter().cloned().chain(blank).collect(),
        )
    }

    /// Whether the empty hole is one of its colours.
    pub fn blanks(&self) -> Blanks {
        match self.colours.last().is_some_and(Colour::is_blank) {
            true => Blanks::Allowed,
            false => Blanks::Forbidden,
        }
    }

    /// Its colours but for the empty hole.
    pub fn solid(&self) -> &[Colour] {
        &self.colours[..self.colours.len() - usize::from(self.blanks() == Blanks::Allowed)]
    }

    /// A palette of the digits in `symbols`.
    ///
    /// # Errors
    /// A symbol is not a digit or is there twice, or there are fewer than two.
    pub fn digits(symbols: &str) -> Result<Self, PaletteError> {
        if !symbols.chars().all(|symbol| symbol.is_ascii_digit()) {
            return Err(PaletteError::Digit(quoted(symbols)));
        }
        Self::checked(
            PaletteKind::Digits,
            symbols.chars().map(Colour::digit).collect(),
        )
    }

    pub(crate) fn checked(kind: PaletteKind, colours: Vec<Colour>) -> Result<Self, PaletteError> {
        Rules::builder()
            .colours(colours.len())
            .build()
            .map_err(PaletteError::Size)?;
        let keys: Vec<String> = colours
            .iter()
            .map(|c| fold(&c.symbol().to_string()))
            .collect();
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
        Ok(Self {
            kind,
            colours: colours.into(),
        })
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

    /// Each peg with its name, in every language but English.
    pub(crate) fn translated_names(&self) -> Vec<(Peg, String)> {
        let translations = Language::all().skip(1).flat_map(|language| {
            let names = self
                .colours
                .iter()
                .map(move |colour| fold(&language.write(colour)));
            (0..).map_while(Peg::new).zip(names)
        });
        translations.collect()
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
