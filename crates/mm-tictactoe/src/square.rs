use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;
use std::{array, fmt};

use mm_words::ToText;

use crate::Shape;

/// A square, by its number from 1 in reading order. Those past 9 come from a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u16);

/// Why some text is not a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum SquareError {
    /// The text is written like a square, but there is no such square.
    OffBoard,
    /// The text is not written like a square.
    Unreadable,
}

impl Square {
    /// The middle square of 3 × 3.
    pub const CENTRE: Self = Self(5);

    /// The number of the square, from 1.
    pub const fn number(self) -> u16 {
        self.0
    }

    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u16 + 1)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// Reads a square of 3 × 3, as [`Shape::read_square`] does.
impl FromStr for Square {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, SquareError> {
        Shape::CLASSIC.read_square(text)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The squares of the largest board.
pub(crate) const MOST_SQUARES: usize = 400;

/// A set of squares, which yields them in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares([u64; MOST_SQUARES.div_ceil(64)]);

impl Squares {
    /// Whether `square` is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0[square.index() / 64] >> (square.index() % 64) & 1 == 1
    }

    /// Whether the set has no square.
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub(crate) fn first(count: usize) -> Self {
        let word = |word: usize| (1_u128 << count.saturating_sub(64 * word).min(64)) - 1;
        Self(array::from_fn(|index| word(index) as u64))
    }

    pub(crate) const fn with(mut self, square: Square) -> Self {
        self.0[square.index() / 64] |= 1 << (square.index() % 64);
        self
    }

    pub(crate) const fn without(mut self, square: Square) -> Self {
        self.0[square.index() / 64] &= !(1 << (square.index() % 64));
        self
    }

    /// If it `is_wanted`, puts `square` in or takes it out.
    pub(crate) const fn toggle_if(&mut self, square: Square, is_wanted: bool) {
        self.0[square.index() / 64] ^= (is_wanted as u64) << (square.index() % 64);
    }

    pub(crate) fn union(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().fold(Self::default(), Self::bitor)
    }

    fn merged(self, other: Self, merge: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|word| merge(self.0[word], other.0[word])))
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        Self::default().with(square)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.merged(other, |own, other| own | other)
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.merged(other, |own, other| own & other)
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.merged(other, |own, other| own & !other)
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let place = self.0.iter().position(|&word| word != 0)?;
        let word = &mut self.0[place];
        let square = Square::at(64 * place + word.trailing_zeros() as usize);
        *word &= *word - 1;
        Some(square)
    }

    /// This takes a word at a time, where `next` must look for the first word each time.
    fn fold<B, F: FnMut(B, Square) -> B>(self, mut folded: B, mut step: F) -> B {
        for (place, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                folded = step(
                    folded,
                    Square::at(64 * place + word.trailing_zeros() as usize),
                );
                word &= word - 1;
            }
        }
        folded
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.iter().map(|word| word.count_ones() as usize).sum();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Squares {}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::default(), Self::with)
    }
}
