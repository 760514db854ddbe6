use mm_core::{Feedback, RowNumber};

use crate::Text;

/// The data that a front end needs to draw one peg.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swatch {
    /// The peg's letter or digit.
    pub symbol: char,
    /// The RGB value, if the peg has a colour.
    pub shade: Option<[u8; 3]>,
    /// The colour's name.
    pub name: Text,
}

impl Swatch {
    /// Creates a swatch.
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
pub enum Subject {
    /// A row of pegs.
    Code(Vec<Swatch>),
    /// A colour or a digit.
    Colour(Swatch),
    /// The marks of a row, and the number of places in the row.
    Feedback(Feedback, usize),
    /// A row of the board.
    Row(RowNumber),
    /// A place of the code, counted from 0.
    Place(usize),
    /// A person's name, which may be in any script.
    Name,
}

/// One part of a translated [`Text`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// The plain words, for where the subject cannot be drawn.
    pub words: String,
    /// What the words stand for, if that can be drawn.
    pub subject: Option<Subject>,
}
