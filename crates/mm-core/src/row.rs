use std::fmt;

use crate::{Code, Feedback};

/// A guess with the feedback that it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// What was played.
    pub guess: Code,
    /// What it earned.
    pub feedback: Feedback,
}

impl Row {
    /// The row that `guess` makes against `secret`.
    pub const fn scored(secret: Code, guess: Code) -> Self {
        Self {
            guess,
            feedback: secret.score(guess),
        }
    }

    /// Whether `code` could be the secret, going by this row alone.
    #[inline]
    pub fn admits(self, code: Code) -> bool {
        code.score(self.guess) == self.feedback
    }

    /// Whether every peg is black.
    pub fn wins(self) -> bool {
        usize::from(self.feedback.black()) == self.guess.pegs().len()
    }
}

/// The place of a row on the board. It is displayed counted from 1, as players count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RowNumber(usize);

impl RowNumber {
    /// The row at `index` in a list of rows.
    pub const fn from_index(index: usize) -> Self {
        Self(index)
    }

    /// The position in a list of rows, counted from 0.
    pub const fn index(self) -> usize {
        self.0
    }

    /// The number that players use, counted from 1.
    pub const fn get(self) -> usize {
        self.0.saturating_add(1)
    }

    /// The first of `rows` that shows that `code` is not the secret.
    #[inline]
    pub fn ruling_out(code: Code, rows: &[Row]) -> Option<Self> {
        rows.iter().position(|row| !row.admits(code)).map(Self)
    }
}

impl fmt::Display for RowNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
