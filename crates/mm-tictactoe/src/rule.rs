//! The rules of Gomoku: which lines win, and which moves are forbidden.

use crate::shape::{DIRECTIONS, Direction};
use crate::{Board, Mark, Square, Squares};

/// The stones in a row that win at Gomoku.
pub(crate) const FIVE: usize = 5;

/// A rule of Gomoku. Black is [`Mark::X`], and moves first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Rule {
    /// Five or more win.
    Freestyle,
    /// Exactly five win.
    #[default]
    Standard,
    /// Exactly five win, and neither side may make a double three.
    Omok,
    /// Black needs exactly five, and may make no foul. White wins with five or more.
    Renju,
}

/// What a rule asks of one side. Each asks all that the one before it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Limit {
    None,
    ExactLine,
    NoDoubleThree,
    NoFoul,
}

impl Rule {
    /// Every rule, the loosest first.
    pub const ALL: [Self; 4] = [Self::Freestyle, Self::Standard, Self::Omok, Self::Renju];

    /// What options, links and records call it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn limit(self, mark: Mark) -> Limit {
        match (self, mark) {
            (Self::Freestyle, _) | (Self::Renju, Mark::O) => Limit::None,
            (Self::Standard, _) => Limit::ExactLine,
            (Self::Omok, _) => Limit::NoDoubleThree,
            (Self::Renju, Mark::X) => Limit::NoFoul,
        }
    }
}

/// What a forbidden move would make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FoulKind {
    /// Two lines that could each become a straight four.
    DoubleThree,
    /// Two lines that could each become five.
    DoubleFour,
    /// Six or more in a row.
    Overline,
}

/// Why a point is forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foul {
    /// What a stone there would make.
    pub kind: FoulKind,
    /// The stones that it would make that with.
    pub stones: Squares,
}

impl Board {
    /// Why the side to move may not take the free `square`, if the rule forbids it.
    pub fn foul(self, square: Square) -> Option<Foul> {
        self.free()
            .contains(square)
            .then(|| self.foul_by(self.turn(), square))?
    }

    /// The free points that the rule forbids to the side to move.
    pub fn forbidden(self) -> Squares {
        match self.shape.limit(self.turn()) {
            Limit::NoDoubleThree | Limit::NoFoul if !self.is_won => {
                self.free().filter(|&it| self.foul(it).is_some()).collect()
            }
            _ => Squares::default(),
        }
    }

    /// The moves that make a four which the other side is forbidden to block.
    pub(crate) fn traps(self) -> Squares {
        let mark = self.turn();
        let is_a_trap = |&square: &Square| {
            let after = self.with(mark, square);
            let mut ends = DIRECTIONS
                .into_iter()
                .flat_map(|way| after.ends(square, mark, way));
            ends.any(|end| !after.lines_through(end, mark).is_empty() && after.foul(end).is_some())
        };
        match self.shape.limit(mark.other()) {
            Limit::NoDoubleThree | Limit::NoFoul => self.moves().filter(is_a_trap).collect(),
            _ => Squares::default(),
        }
    }

    pub(crate) fn foul_by(self, mark: Mark, square: Square) -> Option<Foul> {
        let limit = self.shape.limit(mark);
        if limit < Limit::NoDoubleThree {
            return None;
        }
        let after = self.with(mark, square);
        let rows = DIRECTIONS.map(|way| after.row(square, mark, way));
        if rows.iter().any(|row| row.len() == FIVE) {
            return None;
        }
        let foul = |kind, lines: &[Squares]| Foul {
            kind,
            stones: Squares::union(lines.iter().copied()).without(square),
        };
        let fours = Vec::from_iter(
            DIRECTIONS
                .into_iter()
                .flat_map(|way| after.fours(square, mark, way)),
        );
        match rows.into_iter().find(|row| row.len() > FIVE) {
            Some(row) if limit == Limit::NoFoul => return Some(foul(FoulKind::Overline, &[row])),
            _ if limit == Limit::NoFoul && fours.len() > 1 => {
                return Some(foul(FoulKind::DoubleFour, &fours));
            }
            _ => {}
        }
        // The test for a real three recurses, so it waits until there are two to test.
        let extensions = DIRECTIONS.map(|way| after.straight_fours(square, mark, way));
        extensions.iter().filter(|it| !it.is_empty()).nth(1)?;
        let is_open = |&&(point, _): &&(Square, Squares)| {
            after.lines_through(point, mark).is_empty() && after.foul_by(mark, point).is_none()
        };
        let three = |fours: &Vec<(Square, Squares)>| {
            fours
                .iter()
                .find(is_open)
                .map(|&(point, four)| four.without(point))
        };
        let threes = Vec::from_iter(extensions.iter().filter_map(three));
        (threes.len() > 1).then(|| foul(FoulKind::DoubleThree, &threes))
    }

    /// The free points next to the two ends of the row through `square`.
    fn ends(self, square: Square, mark: Mark, way: Direction) -> impl Iterator<Item = Square> {
        let end = move |way| {
            self.shape
                .ray(square, way)
                .find(|&it| !self.held(mark).contains(it))
        };
        [way, (-way.0, -way.1)]
            .into_iter()
            .filter_map(end)
            .filter(move |&it| self.mark(it).is_none())
    }

    /// The stones of each four through `square` in one direction. A straight four is one four.
    fn fours(self, square: Square, mark: Mark, way: Direction) -> Vec<Squares> {
        let four = |end: Square| {
            Some(self.row(end, mark, way).without(end)).filter(|it| it.len() == FIVE - 1)
        };
        let mut fours = Vec::from_iter(self.ends(square, mark, way).filter_map(four));
        fours.dedup();
        fours
    }

    /// Each point that would make a straight four through `square` in one direction, with that four.
    fn straight_fours(self, square: Square, mark: Mark, way: Direction) -> Vec<(Square, Squares)> {
        let straight_four = |point: Square| {
            let four = Some(self.row(point, mark, way)).filter(|it| it.len() == FIVE - 1)?;
            let after = self.with(mark, point);
            let fives = after
                .ends(square, mark, way)
                .filter(|&end| after.row(end, mark, way).len() == FIVE);
            (fives.count() == 2).then_some((point, four))
        };
        self.ends(square, mark, way)
            .filter_map(straight_four)
            .collect()
    }
}
