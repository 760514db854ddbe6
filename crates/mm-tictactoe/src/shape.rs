//! The size of a board, and the names of its squares.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use mm_words::ToText;

use crate::rule::{FIVE, Limit};
use crate::{Mark, Rule, Square, SquareError, Squares};

/// The columns and rows of a board, how many marks in a row win, and any rule of Gomoku. The
/// default is 3 × 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    columns: u8,
    rows: u8,
    line: u8,
    rule: Option<Rule>,
}

/// Why a [`Shape`] is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum ShapeError {
    /// A side is too short, too long, or no number.
    Size,
    /// The line is shorter than 3, or longer than the longer side, which is given.
    Line(usize),
    /// The side of a Gomoku board is too short or too long.
    GomokuSize,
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
        rule: None,
    };
    const SIDES: RangeInclusive<usize> = 3..=15;
    /// The sides that a board of Gomoku may have.
    pub const GOMOKU_SIDES: RangeInclusive<usize> = 5..=20;

    /// Gomoku under `rule`, on its usual board of 15 × 15.
    pub const fn gomoku(rule: Rule) -> Self {
        Self {
            columns: 15,
            rows: 15,
            line: FIVE as u8,
            rule: Some(rule),
        }
    }

    /// Gomoku under `rule`, on a board with this `side`.
    ///
    /// # Errors
    /// The side is not among [`Shape::GOMOKU_SIDES`].
    pub fn gomoku_on(side: usize, rule: Rule) -> Result<Self, ShapeError> {
        match Self::GOMOKU_SIDES.contains(&side) {
            true => Ok(Self {
                columns: side as u8,
                rows: side as u8,
                ..Self::gomoku(rule)
            }),
            false => Err(ShapeError::GomokuSize),
        }
    }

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
            rule: None,
        })
    }

    /// The same board for Tic-Tac-Toe, on which `line` marks in a row win, or more.
    ///
    /// # Errors
    /// The line is under 3, or does not fit.
    pub fn with_line(self, line: usize) -> Result<Self, ShapeError> {
        let longest = self.columns().max(self.rows());
        match (3..=longest).contains(&line) {
            true if Self::SIDES.contains(&longest) => Ok(Self {
                line: line as u8,
                rule: None,
                ..self
            }),
            true => Err(ShapeError::Size),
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

    /// The rule, if the game is Gomoku. Its squares are points, and its row 1 is at the bottom.
    pub const fn rule(self) -> Option<Rule> {
        self.rule
    }

    pub(crate) fn limit(self, mark: Mark) -> Limit {
        self.rule.map_or(Limit::None, |rule| rule.limit(mark))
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

    /// The square in this column and row, both counted from 0 at the top left.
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

    /// The number that a player gives to `row`, which is counted from 0 at the top.
    pub fn row_number(self, row: usize) -> usize {
        self.rule.map_or(row + 1, |_| self.rows() - row)
    }

    /// The square in `column`, counted from 0, and in the row that a player gives this `number`.
    pub fn at_number(self, column: usize, number: usize) -> Option<Square> {
        self.at(
            column,
            (0..self.rows()).find(|&row| self.row_number(row) == number)?,
        )
    }

    /// The points that a board of Gomoku marks with a dot.
    pub fn star_points(self) -> Squares {
        let edge = if self.columns() > 12 { 3 } else { 2 };
        let lines = [edge, self.columns() - 1 - edge];
        let corners = lines
            .into_iter()
            .flat_map(|column| lines.map(|row| self.at(column, row)))
            .flatten();
        let centre = (self.columns() % 2 == 1).then(|| self.centre());
        corners
            .filter(|_| self.columns() > 8)
            .chain(centre)
            .filter(|_| self.rule.is_some())
            .collect()
    }

    /// What a player calls `square`: its number on 3 × 3, and elsewhere its column and row, as `h8`.
    pub fn name(self, square: Square) -> String {
        match (self, self.place(square)) {
            (Self::CLASSIC, _) => square.to_string(),
            (_, (column, row)) => format!("{}{}", Self::letter(column), self.row_number(row)),
        }
    }

    /// Reads a square's column and row in either order, as `b2`. In Tic-Tac-Toe it also reads its number.
    ///
    /// # Errors
    /// The text names no square of this board.
    pub fn read_square(self, text: &str) -> Result<Square, SquareError> {
        let text = text.trim().to_ascii_lowercase();
        let is_a_number =
            |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
        if self.rule.is_none() && is_a_number(text.strip_prefix('-').unwrap_or(&text)) {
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
        row.parse()
            .ok()
            .and_then(|number| self.at_number((letter - b'a').into(), number))
            .ok_or(SquareError::OffBoard)
    }

    /// The squares that touch any of `squares`, at a side or a corner.
    pub(crate) fn beside(self, squares: Squares) -> Squares {
        let ways = DIRECTIONS.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)]);
        ways.flat_map(|way| squares.filter_map(move |it| self.ray(it, way).next()))
            .collect()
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
