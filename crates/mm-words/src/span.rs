use mm_core::{Feedback, RowNumber};

use crate::Text;

/// All that is needed to draw one peg.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Swatch {
    /// Its letter or digit.
    pub symbol: char,
    /// Its red, green and blue, if it has a colour.
    pub shade: Option<[u8; 3]>,
    /// What it is called.
    pub name: Text,
}

impl Swatch {
    /// The peg that has these.
    pub fn new(symbol: char, shade: Option<[u8; 3]>, name: Text) -> Self {
        Self {
            symbol,
            shade,
            name,
        }
    }
}

/// What some words stand for, so that a front end can draw it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// A row of pegs.
    Code(Vec<Swatch>),
    /// A colour or a digit.
    Colour(Swatch),
    /// The marks of a row that has so many places.
    Feedback(Feedback, usize),
    /// A row of the board.
    Row(RowNumber),
    /// A place of the code, counted from 0.
    Place(usize),
    /// A person's name, which may be in any script.
    Name,
}

/// A stretch of a [`Text`] in one language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// The words, which serve wherever nothing can be drawn.
    pub words: String,
    /// What they stand for, if that can be drawn.
    pub subject: Option<Subject>,
}
