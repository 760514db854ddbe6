use std::fmt;

use crate::Level;

/// The rating of the median classic puzzle at each level.
const TYPICAL: [u16; 5] = [850, 1150, 1350, 1650, 2000];

/// How hard a puzzle is, or how strong a player. A player cleanly solves half the puzzles of their
/// own rating, and ten in eleven of those that are 400 below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u16);

impl Rating {
    /// The lowest that there is. The easiest classic puzzles are near 550.
    pub const LOWEST: Self = Self(400);

    /// `points`, rounded, and no lower than the lowest.
    pub fn of(points: f64) -> Self {
        Self(points.round() as u16).max(Self::LOWEST)
    }

    /// Twice the work adds about 350, and each level 125. Reading a row is one unit of work, as the
    /// simplest step is.
    pub(super) fn of_work(work: f64, level: Level) -> Self {
        let for_level = 125.0 * f64::from(level.get() - 1);
        Self::of(f64::from(Self::LOWEST.0) + 500.0 * (work / 5.0).ln() + for_level)
    }

    /// That of a typical puzzle of `level`.
    pub fn typical(level: Level) -> Self {
        Self(TYPICAL[usize::from(level.get() - 1)])
    }

    /// The level whose puzzles are nearest to it.
    pub fn level(self) -> Level {
        let levels = (1..=Level::HARDEST.get()).filter_map(Level::new);
        let nearest = levels.min_by_key(|&level| self.distance(Self::typical(level)));
        nearest.unwrap_or(Level::EASIEST)
    }

    pub(super) fn distance(self, other: Self) -> u16 {
        self.0.abs_diff(other.0)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
