//! The size of a board, and the names of its squares.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use mm_words::ToText;

use crate::{Square, SquareError, Squares};

/// The columns and rows of a board, and how many marks in a row win. The default is 3 × 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    columns: u8,
    rows: u8,
    line: u8,
}

/// Why a [`Shape`] is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum ShapeError {
    /// A side is too short, too long, or no number.
    Size,
    /// The line is shorter than 3, or longer than the longer side, which is given.
    Line(usize),
}

/// A step in columns and in rows.
pub(crate) type Direction = (isize, isize);

/// Across, down, and the two diagonals.
pub(crate) const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

impl Default for Shape {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl Shape {
    /// Three in a row on 3 × 3.
    pub const CLASSIC: Self = Self {
        columns: 3,
        rows: 3,
        line: 3,
    };
    const SIDES: RangeInclusive<usize> = 3..=15;

    /// A board with its usual line: 3 if the shorter side is 3, 4 if it is up to 7, and else 5.
    ///
    /// # Errors
    /// A side is not from 3 to 15.
    pub fn new(columns: usize, rows: usize) -> Result<Self, ShapeError> {
        if !Self::SIDES.contains(&columns) || !Self::SIDES.contains(&rows) {
            return Err(ShapeError::Size);
        }
        let line = match columns.min(rows) {
            3 => 3,
            4..=7 => 4,
            _ => 5,
        };
        Ok(Self {
            columns: columns as u8,
            rows: rows as u8,
            line,
        })
    }

    /// The same board, on which `line` marks in a row win, or more.
    ///
    /// # Errors
    /// The line is under 3, or does not fit.
    pub fn with_line(self, line: usize) -> Result<Self, ShapeError> {
        let longest = self.columns().max(self.rows());
        match (3..=longest).contains(&line) {
            true => Ok(Self {
                line: line as u8,
                ..self
            }),
            false => Err(ShapeError::Line(longest)),
        }
    }

    /// The number of columns.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// How many marks in a row win.
    pub const fn line(self) -> usize {
        self.line as usize
    }

    /// Every square.
    pub fn squares(self) -> Squares {
        Squares::first(self.columns() * self.rows())
    }

    /// The square with this number, counted from 1 in reading order.
    pub fn square(self, number: usize) -> Option<Square> {
        (1..=self.columns() * self.rows())
            .contains(&number)
            .then(|| Square::at(number - 1))
    }

    /// The square in this column and row, both counted from 0.
    pub fn at(self, column: usize, row: usize) -> Option<Square> {
        (column < self.columns() && row < self.rows())
            .then(|| Square::at(row * self.columns() + column))
    }

    /// The column and the row of `square`, both counted from 0.
    pub fn place(self, square: Square) -> (usize, usize) {
        let index = square.index();
        (index % self.columns(), index / self.columns())
    }

    /// The middle square, or one of them.
    pub fn centre(self) -> Square {
        Square::at(self.rows() / 2 * self.columns() + self.columns() / 2)
    }

    /// The letter of `column`, counted from 0.
    pub fn letter(column: usize) -> char {
        ('a'..='z').nth(column).unwrap_or('?')
    }

    /// What a player calls `square`: its number on 3 × 3, and elsewhere its column and row, as `h8`.
    pub fn name(self, square: Square) -> String {
        match (self, self.place(square)) {
            (Self::CLASSIC, _) => square.to_string(),
            (_, (column, row)) => format!("{}{}", Self::letter(column), row + 1),
        }
    }

    /// Reads a square's number, or its column and row in either order, as `b2`.
    ///
    /// # Errors
    /// The text names no square of this board.
    pub fn read_square(self, text: &str) -> Result<Square, SquareError> {
        let text = text.trim().to_ascii_lowercase();
        let is_a_number =
            |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
        if is_a_number(text.strip_prefix('-').unwrap_or(&text)) {
            let square = text.parse().ok().and_then(|number| self.square(number));
            return square.ok_or(SquareError::OffBoard);
        }
        let text = text.replace([' ', ',', '-'], "");
        let is_a_letter = |symbol: char| symbol.is_ascii_lowercase();
        let letter_first = text.strip_prefix(is_a_letter);
        let row = letter_first.or(text.strip_suffix(is_a_letter));
        let (row, letter) = (row.filter(|row| is_a_number(row)))
            .zip(text.bytes().find(u8::is_ascii_lowercase))
            .ok_or(SquareError::Unreadable)?;
        let row = row.parse::<usize>().ok().and_then(|row| row.checked_sub(1));
        row.and_then(|row| self.at((letter - b'a').into(), row))
            .ok_or(SquareError::OffBoard)
    }

    /// The squares that follow `square` in a direction, as far as the edge.
    pub(crate) fn ray(self, square: Square, way: Direction) -> impl Iterator<Item = Square> {
        let (column, row) = self.place(square);
        (1..).map_while(move |step| {
            let column = column.checked_add_signed(step * way.0)?;
            self.at(column, row.checked_add_signed(step * way.1)?)
        })
    }
}

/// The size alone, as `6x5`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

/// Reads a size, as `9` or `6x5`. It gets its usual line.
impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let (columns, rows) = text
            .split_once(['x', 'X', '×', '*'])
            .unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| ShapeError::Size);
        Self::new(side(columns)?, side(rows)?)
    }
}
