//! Where puzzles come from.

use mm_config::Variant;
use mm_core::{Dice, Row, Seed};
use mm_tutor::{Level, Puzzle, PuzzleError};

use super::Solving;
use crate::{CodeBoard, Lobby};

/// A supply of puzzles under one set of rules.
#[derive(Clone)]
#[must_use]
pub struct Puzzles {
    pub(super) lobby: Lobby,
    pub(super) variant: Variant,
    pub(super) level: Option<Level>,
    /// That of the next puzzle.
    pub(super) seed: Seed,
}

impl Lobby {
    /// New puzzles, at the player's own level as it moves.
    pub fn puzzles(&self, variant: Variant) -> Puzzles {
        Puzzles {
            lobby: self.clone(),
            variant,
            level: None,
            seed: Seed(Dice::new().below(u64::MAX)),
        }
    }
}

#[expect(
    clippy::missing_errors_doc,
    reason = "each fails as `PuzzleError` says"
)]
impl Puzzles {
    /// The same at one level; for `None`, at the player's own.
    pub fn level(self, level: Option<Level>) -> Self {
        Self { level, ..self }
    }

    /// The same, but the puzzles of `seed`, if there is one.
    pub fn seed(self, seed: impl Into<Option<Seed>>) -> Self {
        Self {
            seed: seed.into().unwrap_or(self.seed),
            ..self
        }
    }

    /// The next `count` puzzles.
    pub fn make(mut self, count: usize) -> Result<Vec<Puzzle>, PuzzleError> {
        let level = self.wanted_level();
        (0..count).map(|_| self.draw(level)).collect()
    }

    /// The next puzzle to solve, after which more are offered.
    pub fn board(mut self) -> Result<CodeBoard, PuzzleError> {
        let wanted = self.wanted_level();
        let puzzle = self.draw(wanted)?;
        Ok(Solving::open(
            &self.lobby.clone(),
            puzzle,
            Some((self, wanted)),
        ))
    }

    /// The one puzzle that `rows` pose, to solve.
    pub fn pose(self, rows: &[Row]) -> Result<CodeBoard, PuzzleError> {
        let puzzle = Puzzle::pose(&self.variant, rows)?;
        Ok(Solving::open(&self.lobby, puzzle, None))
    }

    fn draw(&mut self, level: Level) -> Result<Puzzle, PuzzleError> {
        let mut dice = Dice::seeded(self.seed);
        self.seed = Seed(dice.below(u64::MAX));
        Puzzle::make(&self.variant, level, &mut dice)
    }

    pub(super) fn wanted_level(&self) -> Level {
        self.level.unwrap_or_else(|| self.lobby.mastery().level)
    }
}
